"""Goes back to the question that a turn left unanswered."""

from dora.dialogue.actions import GENERAL, Act
from dora.dialogue.frozen import replace
from dora.dialogue.pending import Choice, Lookup, Reach
from dora.dialogue.scene import Outcome, Scene


def asked_again(scene: Scene) -> Outcome:
    """The last reply's questions, if they can be asked again as they were."""
    before = scene.before
    questions = [
        action
        for action in before.last_actions
        if action.act is Act.REQUEST and action.slot and action.slot not in ("cancel", "change")
        if action.domain in (scene.state.domain, GENERAL)
    ]
    kept = (
        before.pending
        if questions and isinstance(before.pending, Choice | Lookup | Reach)
        else None
    )
    return Outcome(questions, replace(scene.state, pending=kept))
