"""The booking desk: writes only what the user asked for, and says what really happened."""

from collections.abc import Sequence
from dataclasses import replace

from dora.dialogue import commands as c
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.desk import consent
from dora.dialogue.desk.booking import book
from dora.dialogue.desk.changes import change
from dora.dialogue.desk.held import cancel, recall, undo, undone
from dora.dialogue.desk.messages import take_message
from dora.dialogue.desk.orders import written
from dora.dialogue.pending import ReadBack
from dora.dialogue.scene import Outcome, Scene

_CONCERNS = (
    c.Book, c.Change, c.Cancel, c.Recall, c.Next, c.Undo, c.Hold, c.Shift, c.Reopen, c.Note,
    c.Identify, c.Message, c.CheckAvailability, c.Soonest,
)  # fmt: skip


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
        or book(scene, guessed=guessed)
    )


def _withdrawn(scene: Scene) -> Outcome | None:
    """Somebody who says no, or goodbye, to an open order is told that nothing was booked."""
    name, before = scene.state.domain, scene.before
    read_back = isinstance(before.pending, ReadBack) and not scene.switched
    dropped = (name in before.wanted or read_back) and name not in scene.state.wanted
    leaves = scene.has(c.Deny, c.Hold) or (read_back and scene.has(c.Bye))
    if (
        not dropped
        or not leaves
        or scene.said
        or scene.requests
        or scene.has(c.Next, c.List, c.Reopen, c.Change)
    ):
        return None
    closing = Act.BYE if scene.has(c.Bye) else Act.REQMORE
    return Outcome([Action(GENERAL, Act.NOBOOK), Action(GENERAL, closing)], scene.state)
