"""The truth guard: keeps the actions that the catalogue bears out, and gives them their values."""

from collections.abc import Iterator, Sequence

from dora.dialogue import commands as c
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.control.telling import true_facts
from dora.dialogue.facts import HOURS
from dora.dialogue.frozen import replace
from dora.dialogue.narrowing import narrowing
from dora.dialogue.offers import LISTED
from dora.dialogue.queries import OPEN
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.schema import Kind

ENDINGS = (Act.ALTERNATIVE, Act.SELECT, Act.REQUEST, Act.OFFERBOOK, Act.REQMORE, Act.BYE)
"""The acts that can end a reply. It has one kind, and the first of these wins."""

_POLITE = (Act.WELCOME, Act.REQMORE, Act.BYE, Act.HANDOFF)
_MOST_REQUESTS = 2


def truthful(scene: Scene, actions: Sequence[Action], firm: Outcome) -> list[Action]:
    """Those of `actions` that are true, and that neither repeat nor contradict the firm ones."""
    if not actions:
        return []
    domain = scene.domain
    kept = [
        a for a in actions if a.domain == GENERAL and a.act in _POLITE and a not in firm.actions
    ]
    kept += _questions(scene, [action for action in actions if action.domain == domain.name], firm)
    acts = {action.act for action in kept}
    ended = any(action.act in (*ENDINGS, Act.HANDOFF, Act.COMPARE) for action in firm.actions)
    ending = None if ended else next((act for act in ENDINGS if act in acts), None)
    kept = [action for action in kept if action.act not in ENDINGS or action.act is ending]
    listed = [a for a in kept if a.act is Act.SELECT and a.slot == domain.label]
    kept += true_facts(scene, actions, replace(firm, actions=[*firm.actions, *listed]))
    said = {(action.domain, action.slot) for action in firm.actions if action.value}
    timed = {domain for domain, slot in said if slot in (*HOURS, OPEN)}
    said |= {(domain, slot) for domain in timed for slot in HOURS}  # they are told once, and whole
    return [action for action in dict.fromkeys(kept) if (action.domain, action.slot) not in said]


def _questions(scene: Scene, actions: Sequence[Action], firm: Outcome) -> Iterator[Action]:
    domain = scene.domain
    undecided = domain.name not in scene.state.focus and len(scene.candidates) > 1
    undecided = undecided and not scene.requests and not scene.defers
    ignored = {a.slot for a in scene.before.last_actions if a.act in (Act.REQUEST, Act.SELECT)}
    asked = 0
    for act, slot in dict.fromkeys((a.act, a.slot or domain.label) for a in actions):
        if act not in (Act.REQUEST, Act.SELECT) or slot not in (*domain.search, domain.label):
            # Only the desk asks for a booking's details, once the user wants one.
            if (
                act in (Act.OFFERBOOK, Act.REQUEST, Act.BOOK)
                and not firm.booking
                and is_bookable(scene)
            ):
                yield Action(domain.name, Act.OFFERBOOK)
        elif not undecided or slot in ignored or asked == _MOST_REQUESTS:
            continue
        elif act is Act.SELECT and slot == domain.label and not domain.timetabled:
            yield from (Action(domain.name, act, slot, v.label) for v in scene.candidates[:LISTED])
            asked = _MOST_REQUESTS
        elif options := narrowing(scene, slot):
            if act is Act.SELECT and domain.slots[slot] is Kind.TERM and not asked:
                yield from (Action(domain.name, act, slot, option) for option in options)
                asked = _MOST_REQUESTS
            else:
                yield Action(domain.name, Act.REQUEST, slot)
                asked += 1


def is_bookable(scene: Scene) -> bool:
    domain, venue = scene.domain, scene.venue
    declined = scene.has(c.Deny, c.Hold) and not scene.searching
    if not venue or not domain.way or not domain.search or declined:
        return False
    return all(booking.venue_id != venue.id for booking in scene.held())
