"""The booking desk: writes only what the user asked for, and says what really happened."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.desk import consent
from dora.dialogue.desk.booking import book
from dora.dialogue.desk.changes import change
from dora.dialogue.desk.held import cancel, recall, undo, undone
from dora.dialogue.desk.messages import take_message
from dora.dialogue.desk.orders import written
from dora.dialogue.desk.sequels import with_the_next
from dora.dialogue.facts import fact
from dora.dialogue.frozen import replace
from dora.dialogue.pending import ReadBack
from dora.dialogue.resuming import asked_again
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.schema import Way

_CONCERNS = (
    c.Book, c.Change, c.Cancel, c.Recall, c.Next, c.Undo, c.Hold, c.Shift, c.Reopen, c.Note,
    c.Identify, c.Message, c.CheckAvailability, c.Soonest, c.Then,
)  # fmt: skip
_PARTING = (c.Thank, c.Bye, c.Deny, c.Affirm, c.Hold)


def front_desk(scene: Scene, policy: Sequence[Action]) -> Outcome | None:
    """None, if the turn is not about a booking."""
    name, before = scene.state.domain, scene.before
    guessed = any(action.act is Act.BOOK and action.domain == name for action in policy)
    concerned = (
        scene.has(*_CONCERNS)
        or consent.details_given(scene)
        or scene.among(scene.said, scene.domain.booking)
        or any(slot == "reference" for _, slot in scene.requests)
        or name in (*scene.state.wanted, *before.wanted, scene.state.checking)
        or before.pending
    )
    if not concerned and not guessed:
        return None
    # A replica may have died after the ledger's commit, and before the state was saved.
    if done := scene.world.ledger.recorded(scene.origin):
        write, booking = done
        return undone(scene, booking) if write == "undo" else written(scene, Act(write), booking)
    if (message := scene.heard.first(c.Message)) and not scene.has(c.Cancel, c.Change, c.Book):
        state = replace(
            scene.state,
            belief=before.belief,
            dates=before.dates,
            wanted=before.wanted,
            note=before.note,
        )
        return take_message(replace(scene, state=state), message.text)
    return (
        undo(scene)
        or cancel(scene)
        or change(scene)
        or recall(scene)
        or _withdrawn(scene)
        or _left_open(scene)
        or with_the_next(scene, book(scene, guessed=guessed))
    )


def _withdrawn(scene: Scene) -> Outcome | None:
    """Somebody who says no to an open order is told that it is dropped."""
    name, before = scene.state.domain, scene.before
    read_back = isinstance(before.pending, ReadBack) and not scene.switched
    dropped = (name in before.wanted or read_back) and name not in scene.state.wanted
    leaves = scene.has(c.Deny, c.Hold) and not scene.has(c.Bye)
    if (
        not dropped
        or not leaves
        or (scene.said and not (scene.own and scene.has(c.Hold) and not scene.searching))
        or scene.requests
        or scene.has(c.Next, c.List, c.Reopen, c.Change)
    ):
        return None
    longer = scene.domain.label == scene.domain.rules.holds  # the rest of that hire goes too
    state = replace(scene.state, then="", then_at="") if longer else scene.state
    return Outcome([Action(GENERAL, Act.NOBOOK), Action(GENERAL, Act.REQMORE)], state)


def _left_open(scene: Scene) -> Outcome | None:
    """Somebody who takes their leave halfway through an order may believe that it is made."""
    name, before = scene.state.domain, scene.before
    read_back = isinstance(before.pending, ReadBack)  # thanks alone has it asked again
    is_open = name in before.wanted or read_back
    done = scene.has(c.Bye) or (scene.has(c.Thank) and not scene.has(c.Affirm) and not read_back)
    if not is_open or scene.switched or not done or not scene.heard.only(*_PARTING):
        return None
    if scene.held(name) and not any(a.act is Act.OFFERBOOK for a in before.last_actions):
        return None  # they would take "that" for the booking that they have
    actions = [Action(GENERAL, Act.NOBOOK, "yet")]
    if not scene.has(c.Bye) and (again := asked_again(scene)).actions:
        return Outcome([*actions, *again.actions], again.state)
    if scene.domain.way is Way.RIDE and scene.venue:  # they still have to get there
        actions += [fact(scene.venue, s) for s in ("name", "phone") if s in scene.venue.facts]
    closing = Act.BYE if scene.has(c.Bye) else Act.REQMORE
    return Outcome([*actions, Action(GENERAL, closing)], scene.state)
