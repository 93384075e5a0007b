"""Step 7, in order: the desk, repair, the truth guard, and then the operator's rules."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.actions import Act, Action
from dora.dialogue.commands import Gap
from dora.dialogue.control.answers import answers, noted
from dora.dialogue.control.asides import aside, closing
from dora.dialogue.control.progress import conclude
from dora.dialogue.control.repair import repair
from dora.dialogue.control.sums import on_top, their_price
from dora.dialogue.control.truth import truthful
from dora.dialogue.desk.availability import with_those_free
from dora.dialogue.desk.consent import with_consent
from dora.dialogue.desk.front import front_desk
from dora.dialogue.desk.lookup import recognise
from dora.dialogue.facts import HOURS
from dora.dialogue.frozen import replace
from dora.dialogue.queries import OPEN
from dora.dialogue.rules import Rule
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.schema import MEASURES

_MOST_TOLD = 3


def control(scene: Scene, policy: Sequence[Action], rules: Sequence[Rule]) -> Outcome:
    """The final actions and state, with the name of each step or rule that changed the actions.

    What the desk and repair decide is firm. No rule can remove it, and whatever a rule adds goes
    through the truth guard again.
    """
    found = recognise(scene)
    if isinstance(found, Outcome):
        entries = [action for action in answers(scene) if action.act is Act.ANSWER]
        found = replace(found, actions=[*entries, *found.actions])
        return conclude(scene, _step("booking", Outcome(policy, scene.state), found))
    scene = found
    if said := aside(scene):
        answered = answers(scene) if not scene.state.domain or scene.has(c.Ask) else []
        actions = [*noted(scene, list(said.actions)), *answered, *said.actions]
        return conclude(
            scene, _step("repair", Outcome(policy, scene.state), replace(said, actions=actions))
        )
    scene = with_those_free(with_consent(scene))
    answered, desk = answers(scene), front_desk(scene, policy)
    firm = desk or repair(scene, answered) or Outcome((), scene.state)
    repeated = {(a.domain, a.slot, a.value) for a in answered}
    own = [
        a
        for a in firm.actions
        if a.act is not Act.INFORM or (a.domain, a.slot, a.value) not in repeated
    ]
    # A write outdates the bookings that the scene has read.
    scene = replace(scene, state=firm.state) if firm.booking else scene.with_state(firm.state)
    costs = (each for tell in (on_top, their_price) for each in tell(scene, [*answered, *own]))
    told = [*answered, *costs, *own]
    firm = replace(firm, actions=[*noted(scene, own), *told])
    soft = truthful(scene, closing(scene, _proposed(scene, policy, firm)), firm)
    name = "booking" if desk else "repair" if firm.actions else "truth"
    outcome = _step(
        name, Outcome(policy, scene.state), replace(firm, actions=[*firm.actions, *soft])
    )
    for rule in rules:
        if (edited := rule.apply(scene, soft, outcome.actions)) is not None:
            soft = truthful(scene, edited, firm)
            outcome = _step(rule.name, outcome, replace(firm, actions=[*firm.actions, *soft]))
    return conclude(scene, outcome)


def _proposed(scene: Scene, policy: Sequence[Action], firm: Outcome) -> Sequence[Action]:
    """The policy learnt from a town's information desk, and knows only the built-in fields."""
    domain = scene.domain
    if scene.heard.gaps(Gap.TURN) or (scene.asks_beyond_the_policy and not scene.searching):
        return ()
    wished = [
        slot for slot in scene.among(scene.said, domain.searchable) if slot not in domain.slots
    ]
    wished += (
        HOURS if (domain.name, OPEN) in scene.said and domain.name in scene.state.focus else ()
    )
    wished = [slot for slot in wished if slot != "hours" or "openhours" not in domain.fields]
    if not domain.declared and not scene.own:
        return [*policy, *(Action(domain.name, Act.INFORM, slot) for slot in wished)]
    if (
        firm.actions
        or not scene.searching
        or scene.has(c.Ask, c.Book, c.CheckAvailability)
        or domain.name in scene.state.wanted
    ):
        return ()
    figures = [slot for slot in domain.searchable if domain.kind(slot) in MEASURES]
    slots = (*["choice"] * (not scene.own), domain.label, *wished, *figures[:_MOST_TOLD])
    return [Action(domain.name, Act.INFORM, slot) for slot in slots]


def _step(name: str, before: Outcome, after: Outcome) -> Outcome:
    changed = {a.key for a in after.actions} != {a.key for a in before.actions}
    return replace(after, fired=tuple(dict.fromkeys((*before.fired, *[name] * changed))))
