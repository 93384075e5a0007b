"""Turns that are about no venue: greetings, goodbyes, other subjects and asking for a person."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.commands import Gap
from dora.dialogue.desk.consent import consents
from dora.dialogue.desk.messages import reached, take_message
from dora.dialogue.frozen import replace
from dora.dialogue.resuming import asked_again
from dora.dialogue.scene import Outcome, Scene

_PARTING = (c.Thank, c.Bye, c.Deny)
_BUSINESS = (
    c.Book, c.Change, c.Cancel, c.Recall, c.List, c.Ask, c.Compare, c.CheckAvailability, c.Soonest,
    c.Undo, c.Reopen, c.Identify, c.Note, c.Message, c.Open,
)  # fmt: skip
_CLOSING = (Act.WELCOME, Act.REQMORE, Act.BYE)


def aside(scene: Scene) -> Outcome | None:
    """The whole reply, if the turn is an aside."""
    state, before = scene.state, scene.before
    if answer := reached(scene):
        return answer
    if scene.has(c.Person):
        return Outcome(_general(Act.HANDOFF), state)
    if scene.has(c.OffTopic):
        again = asked_again(scene)
        return Outcome(
            [*_general(Act.OFFTOPIC), *(again.actions or _general(Act.HELP))], again.state
        )
    if state.domain and state.domain not in scene.world.sizes:
        actions = [Action(state.domain, Act.UNAVAILABLE), *_general(Act.HELP)]
        return Outcome(actions, replace(state, domains=before.domains))
    if state.domain and has_business(scene):
        return None
    if message := scene.heard.first(c.Message):
        return take_message(scene, message.text)
    chat = _small_talk(scene)
    return None if chat is None else Outcome(chat, state)


def _small_talk(scene: Scene) -> list[Action] | None:
    if scene.has(c.Restart):
        return _general(Act.RESTART)
    if scene.has(c.Help):
        return _general(Act.HELP)
    if scene.has(c.Greet) and not scene.has(*_PARTING):
        return _general(Act.GREET)
    if scene.heard.only(c.Affirm) and any(a.act is Act.REQMORE for a in scene.before.last_actions):
        return [Action(GENERAL, Act.HELP, "more")]
    if scene.state.domain:
        return None
    if scene.has(c.Undo):
        return [Action(GENERAL, Act.UNDO, "nothing")]
    if scene.has(c.Ask) or scene.heard.gaps(Gap.QUESTION):
        return []
    if scene.has(*_BUSINESS):
        return _general(Act.HELP)
    return closing(scene, ()) or _general(Act.INVALID, Act.HELP)


def has_business(scene: Scene) -> bool:
    if not scene.state.domain:
        return False
    unheard = any(each.gap is not Gap.TURN for each in scene.heard.all(c.Unheard))
    return bool(
        scene.said or unheard or scene.has(*_BUSINESS) or scene.searching or consents(scene)
    )


def closing(scene: Scene, policy: Sequence[Action]) -> list[Action]:
    """The policy's actions, without a goodbye that nobody asked for; or only a polite close."""
    asked_for_more = any(action.act is Act.REQMORE for action in scene.before.last_actions)
    if has_business(scene) or not scene.has(*_PARTING):
        # "Anything else?" twice running sounds like a machine.
        barred = (Act.WELCOME, Act.BYE, Act.GREET, *[Act.REQMORE] * asked_for_more)
        return [action for action in policy if action.act not in barred]
    done = scene.has(c.Bye) or (asked_for_more and not scene.has(c.Affirm))
    acts, thanks = {action.act for action in policy}, scene.has(c.Thank)
    if not done and not thanks and not acts.issubset(_CLOSING):
        return [a for a in policy if a.act in (Act.REQUEST, Act.SELECT)] or _general(Act.REQMORE)
    done = done or (Act.BYE in acts and thanks and not scene.followed(Act.OFFERBOOK))
    return _general(
        *[Act.WELCOME] * (thanks and not scene.has(c.Deny)), Act.BYE if done else Act.REQMORE
    )


def _general(*acts: Act) -> list[Action]:
    return [Action(GENERAL, act) for act in acts]
