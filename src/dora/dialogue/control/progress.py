"""The end of action control: notes what the reply offers, and keeps a conversation from looping."""

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.control.asides import has_business, pending
from dora.dialogue.control.repair import next_question
from dora.dialogue.control.truth import ENDINGS, LISTED, is_bookable
from dora.dialogue.draft import Draft
from dora.dialogue.model import Intent
from dora.dialogue.schema import DOMAINS, Kind

MOST_STALLED = 3

_ORDER = (
    *(Act.RESTART, Act.GREET, Act.WELCOME, Act.OFFTOPIC, Act.UNAVAILABLE, Act.INVALID, Act.NOOFFER),
    *(Act.NOBOOK, Act.BOOK, Act.CHANGE, Act.CANCEL, Act.RECALL, Act.INFORM, Act.UNKNOWN),
    *(Act.HANDOFF, Act.HELP, *ENDINGS),
)
_LOST = Action(GENERAL, Act.INVALID)


def conclude(draft: Draft) -> list[Action]:
    actions = draft.actions
    if not actions or (
        draft.domain and draft.searching and _is_empty(actions) and not draft.requests
    ):
        narrower = draft.domain not in draft.focus and len(draft.candidates) > 1
        actions = (next_question(draft) if narrower else []) or [Action(GENERAL, Act.REQMORE)]
    agrees = draft.intents == {Intent.AFFIRM} and not draft.requests
    takes_to_it = agrees and draft.domain in draft.focus
    told = [action for action in actions if action.act is not Act.REQMORE]
    if takes_to_it and all(a.act is Act.INFORM for a in told) and is_bookable(draft):
        actions = [*told, Action(draft.domain, Act.OFFERBOOK)]
    if draft.domain:
        _note_offers(draft, actions)
    if not _progressed(draft, actions):
        draft.stalled = draft.before.stalled + 1
        if not _understood(draft) and actions[0].act not in (Act.INVALID, Act.UNAVAILABLE):
            draft.offered, draft.proposal = (), {}
            actions = [_LOST, *(pending(draft) or [Action(GENERAL, Act.REQUEST)])]
    if draft.stalled >= MOST_STALLED:
        draft.stalled = MOST_STALLED
        actions = [a for a in actions if a.act in (Act.INFORM, Act.UNKNOWN, Act.NOOFFER)]
        actions.append(Action(GENERAL, Act.HANDOFF))
        draft.offered, draft.proposal = (), {}
    if Intent.RESTART in draft.intents and all(a.act is not Act.RESTART for a in actions):
        actions = [Action(GENERAL, Act.RESTART), *actions]
    # What is said of another domain's venue comes first, so that "it" is the one in hand.
    actions = sorted(actions, key=lambda a: a.act is not Act.INFORM or a.domain == draft.domain)
    actions = sorted(
        actions, key=lambda a: _ORDER.index(Act.INFORM if a.act is Act.RECOMMEND else a.act)
    )
    # An apology that names no fact leads.
    return sorted(actions, key=lambda a: a.act is not Act.UNKNOWN or a.slot is not None)


def _is_empty(actions: list[Action]) -> bool:
    return all(action.act is Act.REQMORE for action in actions)


def _note_offers(draft: Draft, actions: list[Action]) -> None:
    domain, venue = DOMAINS[draft.domain], draft.venue
    options = [a for a in actions if a.act is Act.SELECT and a.value]
    if any(option.slot == domain.label for option in options):
        draft.offered = draft.offered or tuple(v.id for v in draft.candidates[:LISTED])
        draft.focus.pop(domain.name, None)
        return
    draft.proposal |= {
        f"{option.slot}#{at}": option.value or "" for at, option in enumerate(options)
    }
    told = [
        a.slot for a in actions if a.act in (Act.INFORM, Act.RECOMMEND) and a.domain == domain.name
    ]
    if venue and (domain.label in told or (told and "choice" not in told)):
        draft.focus[domain.name] = venue.id


def _understood(draft: Draft) -> bool:
    return bool(draft.intents or has_business(draft))


def _progressed(draft: Draft, actions: list[Action]) -> bool:
    circling = draft.before.stalled and actions[0].act in (Act.GREET, Act.HELP)
    if Intent.OFFTOPIC in draft.intents or circling:
        return False
    if draft.booking or any(_is_known(draft, *slot) for slot in draft.changed):
        return True
    new_venue = draft.focus.get(draft.domain) not in (None, draft.before.focus.get(draft.domain))
    new_venue = new_venue or (draft.defers and not draft.followed(Act.RECOMMEND))
    if new_venue or (draft.offered and draft.offered != draft.before.offered and not draft.changed):
        return True
    if draft.changed or not (_understood(draft) or actions[0].act is Act.UNAVAILABLE):
        return False
    repeats = {a.key for a in actions} == {a.key for a in draft.before.last_actions}
    polite = draft.intents & {Intent.THANKS, Intent.BYE, Intent.PERSON, Intent.RESTART}
    return bool(polite) or not (repeats or _LOST in actions)


def _is_known(draft: Draft, domain: str, slot: str) -> bool:
    value = draft.value(slot, domain)
    if value is None or DOMAINS[domain].slots[slot] is not Kind.TERM:
        return True
    return bool(draft.world.lexicon.resolve((domain, slot), value))
