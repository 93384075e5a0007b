"""The truth guard: keeps the actions that the catalogue bears out, and gives them their values."""

from collections.abc import Iterator, Sequence

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.control.facts import true_facts
from dora.dialogue.draft import Draft
from dora.dialogue.model import Intent
from dora.dialogue.schema import DOMAINS, Kind

LISTED = 3
ENDINGS = (Act.ALTERNATIVE, Act.SELECT, Act.REQUEST, Act.OFFERBOOK, Act.REQMORE, Act.BYE)
"""The acts that can end a reply. It has one kind, and the first of these wins."""

_POLITE = (Act.WELCOME, Act.REQMORE, Act.BYE, Act.HANDOFF)
_MOST_REQUESTS = 2


def truthful(draft: Draft, actions: Sequence[Action], firm: Sequence[Action]) -> list[Action]:
    """Those of `actions` that are true, and that neither repeat nor contradict the firm ones."""
    kept = [action for action in actions if action.domain == GENERAL and action.act in _POLITE]
    kept += _questions(draft, [action for action in actions if action.domain == draft.domain])
    acts = {action.act for action in kept}
    ended = any(action.act in ENDINGS for action in firm)
    ending = None if ended else next((act for act in ENDINGS if act in acts), None)
    kept = [action for action in kept if action.act not in ENDINGS or action.act is ending]
    listed = [a for a in kept if a.act is Act.SELECT and a.slot == DOMAINS[a.domain].label]
    kept += true_facts(draft, actions, [*firm, *listed])
    said = {(action.domain, action.slot) for action in firm if action.value}
    return [action for action in dict.fromkeys(kept) if (action.domain, action.slot) not in said]


def narrowing(draft: Draft, slot: str) -> tuple[str, ...]:
    """The values among which an answer about the slot would choose, if it is worth asking for."""
    domain = DOMAINS[draft.domain]
    if slot not in domain.search or slot in draft.belief.get(domain.name, {}) or slot == "name":
        return ()
    options = draft.world.catalogue.options(draft.query(), slot, limit=LISTED)
    return options if len(options) > 1 else ()


def _questions(draft: Draft, actions: Sequence[Action]) -> Iterator[Action]:
    domain = DOMAINS[draft.domain]
    undecided = domain.name not in draft.focus and len(draft.candidates) > 1
    undecided = undecided and not draft.requests and not draft.defers
    ignored = {a.slot for a in draft.before.last_actions if a.act in (Act.REQUEST, Act.SELECT)}
    asked = 0
    for act, slot in dict.fromkeys((a.act, a.slot or domain.label) for a in actions):
        if act not in (Act.REQUEST, Act.SELECT) or slot not in (*domain.search, domain.label):
            # Only the desk asks for a booking's details, once the user wants one.
            if act in (Act.OFFERBOOK, Act.REQUEST, Act.BOOK) and is_bookable(draft):
                yield Action(domain.name, Act.OFFERBOOK)
        elif not undecided or slot in ignored or asked == _MOST_REQUESTS:
            continue
        elif act is Act.SELECT and slot == "name":
            yield from (Action(domain.name, act, slot, v.label) for v in draft.candidates[:LISTED])
            asked = _MOST_REQUESTS
        elif options := narrowing(draft, slot):
            if act is Act.SELECT and domain.slots[slot] is Kind.TERM and not asked:
                yield from (Action(domain.name, act, slot, option) for option in options)
                asked = _MOST_REQUESTS
            else:
                yield Action(domain.name, Act.REQUEST, slot)
                asked += 1


def is_bookable(draft: Draft) -> bool:
    domain, venue = DOMAINS[draft.domain], draft.venue
    declined = Intent.DECLINE in draft.intents and not draft.searching
    if not venue or not domain.booking or not domain.search or declined or draft.booking:
        return False
    return all(booking.venue_id != venue.id for booking in draft.held())
