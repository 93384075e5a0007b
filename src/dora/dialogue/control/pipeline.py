"""Step 6, in order: the truth guard, repair, the booking desk, and then the operator's rules."""

from collections.abc import Sequence

from dora.dialogue.actions import Action
from dora.dialogue.control.asides import aside, closing
from dora.dialogue.control.desk import booking_desk
from dora.dialogue.control.progress import conclude
from dora.dialogue.control.repair import repair
from dora.dialogue.control.truth import truthful
from dora.dialogue.draft import Draft
from dora.dialogue.rules import Rule


def control(draft: Draft, policy: Sequence[Action], rules: Sequence[Rule]) -> None:
    """Set the draft's final actions, and name each step or rule that changed them.

    What repair and the desk decide is firm. No rule can remove it, and whatever a rule adds goes
    through the truth guard again.
    """
    draft.actions = list(policy)
    if actions := aside(draft):
        _record(draft, "repair", actions)
    else:
        firm = booking_desk(draft, policy)
        step = "booking" if firm else "repair"
        firm = firm or repair(draft)
        soft = truthful(draft, closing(draft, policy), firm)
        _record(draft, step if firm else "truth", [*firm, *soft])
        for rule in rules:
            if (edited := rule.apply(draft, soft)) is not None:
                soft = truthful(draft, edited, firm)
                _record(draft, rule.name, [*firm, *soft])
    _record(draft, "repair", conclude(draft))


def _record(draft: Draft, name: str, actions: list[Action]) -> None:
    if {a.key for a in actions} != {a.key for a in draft.actions} and name not in draft.fired:
        draft.fired.append(name)
    draft.actions = actions
