"""Turns that are about no venue: greetings, goodbyes, other subjects and asking for a person."""

import re
from collections.abc import Sequence

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.draft import Draft
from dora.dialogue.model import Intent
from dora.dialogue.schema import DOMAINS
from dora.dialogue.text import fold

_PARTING = {Intent.THANKS, Intent.BYE, Intent.DECLINE}
_BUSINESS = {Intent.BOOK, Intent.CHANGE, Intent.CANCEL, Intent.RECALL, Intent.LIST, Intent.AMENITY}
_WANTS_MORE = re.compile(r"y|sure|actually|please|there is|i do")
_CLOSING = (Act.WELCOME, Act.REQMORE, Act.BYE)


def aside(draft: Draft) -> list[Action]:
    """The whole reply, if the turn is an aside."""
    intents = draft.intents
    if Intent.PERSON in intents:
        return [Action(GENERAL, Act.HANDOFF)]
    if Intent.OFFTOPIC in intents:
        return [Action(GENERAL, Act.OFFTOPIC), *(pending(draft) or [Action(GENERAL, Act.HELP)])]
    if draft.domain and draft.domain not in draft.world.sizes:
        actions = [Action(draft.domain, Act.UNAVAILABLE), Action(GENERAL, Act.HELP)]
        draft.domains, draft.wanted = list(draft.before.domains), list(draft.before.wanted)
        return actions
    if has_business(draft):
        return []
    if Intent.RESTART in intents:
        return [Action(GENERAL, Act.RESTART)]
    if Intent.HELP in intents:
        return [Action(GENERAL, Act.HELP)]
    if Intent.GREET in intents and not intents & _PARTING:
        return [Action(GENERAL, Act.GREET)]
    if intents == {Intent.AFFIRM} and any(a.act is Act.REQMORE for a in draft.before.last_actions):
        wants_more = _WANTS_MORE.match(fold(draft.text))  # and not only "great"
        return [Action(GENERAL, Act.HELP if wants_more else Act.REQMORE)]
    about_a_booking = intents & {Intent.CANCEL, Intent.CHANGE, Intent.RECALL}
    if not draft.domain and about_a_booking and not draft.held():
        return [Action(GENERAL, Act.RECALL), Action(GENERAL, Act.HELP)]
    if not draft.domain and Intent.BOOK in intents:
        return [Action(GENERAL, Act.HELP)]
    if not draft.domain:
        return closing(draft, ()) or [Action(GENERAL, Act.INVALID), Action(GENERAL, Act.HELP)]
    return []


def has_business(draft: Draft) -> bool:
    told = draft.said or draft.invalid or draft.unclear or draft.requests
    moved = draft.domain and (draft.searching or draft.consents)
    return bool(told or moved or (draft.domain and draft.intents & _BUSINESS))


def closing(draft: Draft, policy: Sequence[Action]) -> list[Action]:
    """The policy's actions, without a goodbye that nobody asked for; or only a polite close."""
    intents = draft.intents
    if has_business(draft) or not intents & _PARTING:
        return [action for action in policy if action.act not in (Act.WELCOME, Act.BYE, Act.GREET)]
    asked_for_more = any(action.act is Act.REQMORE for action in draft.before.last_actions)
    done = Intent.BYE in intents or (asked_for_more and Intent.AFFIRM not in intents)
    acts = {action.act for action in policy}
    if not done and Intent.THANKS not in intents and not acts.issubset(_CLOSING):
        return [a for a in policy if a.act in (Act.REQUEST, Act.SELECT)] or _general(Act.REQMORE)
    done = done or (
        Act.BYE in acts and Intent.THANKS in intents and not draft.followed(Act.OFFERBOOK)
    )
    welcome = Intent.THANKS in intents
    return _general(
        *[Act.WELCOME] * (welcome and Intent.DECLINE not in intents),
        Act.BYE if done else Act.REQMORE,
    )


def pending(draft: Draft) -> list[Action]:
    """The last reply's questions, if they can be asked again as they were."""
    return [
        action
        for action in draft.before.last_actions
        if action.act is Act.REQUEST and action.domain == draft.domain
        if action.slot in DOMAINS[action.domain].slots
    ]


def _general(*acts: Act) -> list[Action]:
    return [Action(GENERAL, act) for act in acts]
