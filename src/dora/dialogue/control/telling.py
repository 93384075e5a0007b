"""The facts that the policy and the rules may add to a reply, with their values."""

from collections.abc import Iterator, Mapping, Sequence

from dora.dialogue import commands as c
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.facts import HOURS, answer, fact, wish
from dora.dialogue.opening_hours import every_row
from dora.dialogue.queries import wishes_of
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.schema import Kind, Way
from dora.dialogue.venues import Venue

_TELLING = (Act.INFORM, Act.RECOMMEND, Act.OFFERBOOK, Act.BOOK, Act.UNKNOWN)
_FIRM_TELLING = (
    Act.UNKNOWN,
    Act.NOBOOK,
    Act.RECALL,
    Act.INVALID,
    Act.AVAILABLE,
    Act.ANSWER,
    Act.NOTED,
    Act.UNDO,
)


def true_facts(scene: Scene, actions: Sequence[Action], firm: Outcome) -> Iterator[Action]:
    """`firm` is the rest of the reply, which decides how much else there is room for."""
    domain = scene.domain
    told: dict[str, Act] = {}
    for action in actions:
        if action.act in _TELLING and action.slot and action.domain == domain.name:
            told.setdefault(domain.label if action.slot == "name" else action.slot, action.act)
    # After these, "it" would not be the venue in hand.
    if not any(
        a.act in (Act.NOOFFER, Act.CANCEL, Act.COMPARE)
        or (a.act is Act.ALTERNATIVE and a.slot == domain.label)
        for a in firm.actions
    ):
        yield from _of_the_search(scene, told, firm)
    for name, slot in _open_questions(scene, firm.actions):  # about a venue of another domain
        wanted = any((a.domain, a.slot) == (name, slot) and a.act in _TELLING for a in actions)
        if wanted and name != domain.name and (venue := scene.in_focus(name)):
            yield fact(venue, scene.world.schema[name].label)
            yield from answer(scene.world.schema[name], venue, slot)


def _open_questions(scene: Scene, firm: Sequence[Action]) -> list[tuple[str, str]]:
    answered = {(a.domain, a.slot) for a in firm if a.act in (Act.INFORM, Act.UNKNOWN, Act.COMPARE)}
    if any(action.act is Act.ANSWER for action in firm):
        answered |= {(ask.domain, ask.field) for ask in scene.heard.all(c.Ask) if ask.entry}
    if scene.own and any(action.slot == "contact" for action in firm):
        answered.add((scene.state.domain, "phone"))
    hours = any(slot in HOURS for _, slot in answered)
    return [
        s
        for s in scene.requests
        if s not in answered and s[1] != "reference" and not (hours and s[1] in HOURS)
    ]


def _of_the_search(scene: Scene, told: dict[str, Act], firm: Outcome) -> Iterator[Action]:
    domain, venue, focus = scene.domain, scene.venue, scene.state.domain in scene.state.focus
    asked = [slot for owner, slot in _open_questions(scene, firm.actions) if owner == domain.name]
    told = {
        slot: act for slot, act in told.items() if slot in asked or _has_room(scene, slot, firm)
    }
    unasked = not domain.search or any(action.act is Act.UNKNOWN for action in firm.actions)
    if "phone" in told and unasked and not firm.booking and not scene.own:  # say whose
        told = {domain.label: Act.INFORM} | told
    if count := _count(scene, told):
        yield from count
        told = {
            s: act for s, act in told.items() if s not in domain.searchable or _is_own(scene, s)
        }
    listing = any(a.act is Act.SELECT and a.slot == domain.label for a in firm.actions)
    # There is no "it" while the user is still being asked which they want.
    choosing = any(a.act is Act.REQUEST and a.slot in domain.search for a in firm.actions)
    if not venue or listing or (choosing and not focus):
        return
    if "type" not in asked and _type_is_idle(venue, told):
        told.pop("type")
    for slot, act in told.items():
        if slot in asked:
            yield from answer(domain, venue, slot)
        elif (
            slot in venue.facts
            and (focus or domain.label in told)
            and _is_the_services_own(scene, slot)
        ):
            new = act is Act.RECOMMEND and slot == domain.label and scene.searching
            yield fact(
                venue, slot, Act.RECOMMEND if new and not scene.state.value(slot) else Act.INFORM
            )


def _is_the_services_own(scene: Scene, slot: str) -> bool:
    """A business is not introduced to its own customer, nor one stylist's fact told as all's."""
    domain = scene.domain
    if scene.own and domain.name in scene.world.sole:
        return slot != domain.label
    rows = scene.candidates if domain.way is Way.APPOINTMENT else ()
    if rows and domain.kind(slot) is Kind.FLAG:  # or "we" would have what only some rooms have
        rows = every_row(scene.world, domain)
    return len({row.facts.get(slot) for row in rows}) < 2


def _type_is_idle(venue: Venue, told: Mapping[str, Act]) -> bool:
    """As in "The Toy Museum is a museum"."""
    obvious = "type" in told and venue.facts.get("type", "").lower() in venue.label.lower()
    return obvious and told.keys().isdisjoint(("stars", "pricerange"))


def _has_room(scene: Scene, slot: str, firm: Outcome) -> bool:
    """Whether a fact that nobody asked for belongs in this reply."""
    domain, actions = scene.domain, firm.actions
    if firm.booking:
        return slot not in (*domain.search, "choice")
    answered = any(action.act in (Act.INFORM, Act.COMPARE) for action in actions)
    if answered and scene.own and slot != domain.label and slot in domain.search:
        return False  # they have just said it themselves
    if domain.way is Way.RIDE:  # there is no car, and no firm to ring, until it is ordered
        return False
    if any(a.slot == "contact" and a.domain == GENERAL for a in actions) and slot == "phone":
        return False
    admissions = [
        a
        for a in actions
        if a.act is Act.UNKNOWN and a.slot in ("wish", "rank", "value", "several", "length")
    ]
    actions = [a for a in actions if a not in admissions and a.slot != "contact"]
    if actions and all(action.act is Act.UNKNOWN for action in actions) and not scene.searching:
        return slot == "phone" and scene.state.domain in scene.state.focus
    asking = {action.slot for action in actions if action.act in (Act.REQUEST, Act.SELECT)}
    if asking & {*domain.search, domain.label}:
        return slot == "choice"
    if any(
        a.act in (Act.NOBOOK, Act.RECALL, Act.INVALID, Act.AVAILABLE, Act.OFFERBOOK) and a.slot
        for a in actions
    ):
        return False
    if asking or any(action.act in (*_FIRM_TELLING, Act.INFORM) for action in actions):
        return slot != "choice" and (
            scene.searching or (slot == domain.label and bool(scene.requests))
        )
    return True


def _count(scene: Scene, told: Mapping[str, Act]) -> list[Action]:
    """The number of matches, described only by what they all share."""
    domain, shared = scene.domain, wishes_of(scene.query)
    count = scene.matches[domain.name].count
    settled = domain.label in shared or scene.accepted or scene.state.passed or scene.requests
    if (
        "choice" not in told
        or count < 2
        or settled
        or scene.invalid
        or scene.has(c.Rank)
        or not scene.searching
    ):
        return []
    slots = [
        s
        for s in shared
        if (s in told or s not in domain.slots) and domain.kind(s) is not Kind.TIME
    ]
    return [
        Action(domain.name, Act.INFORM, "choice", str(count)),
        *(wish(scene, s, Act.INFORM) for s in slots),
    ]


def _is_own(scene: Scene, slot: str) -> bool:
    """Whether a searched slot, told beside a count, is plainly about the one venue."""
    return slot == scene.domain.label or scene.domain.kind(slot) is Kind.TIME
