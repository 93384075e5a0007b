"""The end of action control: notes what the reply offers, and keeps a conversation from looping."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.commands import Gap
from dora.dialogue.control.truth import ENDINGS, is_bookable
from dora.dialogue.desk.messages import hand_over
from dora.dialogue.frozen import replace
from dora.dialogue.narrowing import next_question
from dora.dialogue.offers import LISTED
from dora.dialogue.pending import Choice
from dora.dialogue.resuming import asked_again
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.schema import Kind
from dora.dialogue.state import EITHER, State
from dora.dialogue.venues import Query

MOST_STALLED = 3
_MOST_WEIGHED = 8
_MOST_ACTIONS = 12  # that the state keeps
_ORDER = (
    *(Act.RESTART, Act.GREET, Act.WELCOME, Act.OFFTOPIC, Act.UNAVAILABLE, Act.ANSWER, Act.UNDO),
    *(Act.INVALID, Act.NOOFFER, Act.BOOK, Act.NOBOOK, Act.CHANGE, Act.CANCEL, Act.RECALL),
    *(Act.COMPARE, Act.RANK, Act.INFORM, Act.UNKNOWN, Act.AVAILABLE, Act.NOTED, Act.HANDOFF),
    *(Act.HELP, Act.ALTERNATIVE, Act.SELECT, Act.OFFERBOOK, Act.REQUEST, Act.REQMORE, Act.BYE),
)
_LOST = Action(GENERAL, Act.INVALID)


def conclude(scene: Scene, outcome: Outcome) -> Outcome:
    scene = scene.with_state(outcome.state)
    ended = _never_empty(scene, outcome)
    ended = replace(ended, state=_with_its_offers(scene.with_state(ended.state), ended))
    ended = _unstalled(scene, ended)
    actions, state = list(ended.actions), ended.state
    if any(action.act is Act.HANDOFF for action in actions):
        left = hand_over(replace(scene, state=state), actions)
        kept = (a for a in actions if a.act not in ENDINGS and a.slot != "contact")
        actions, state = [*kept, *left.actions], left.state
    if scene.has(c.Restart) and all(action.act is not Act.RESTART for action in actions):
        actions.insert(0, Action(GENERAL, Act.RESTART))
    actions.sort(key=lambda action: _place(action, state.domain))
    keys = tuple(dict.fromkeys(Action(a.domain, a.act, a.slot) for a in actions))
    changed = {a.key for a in actions} != {a.key for a in outcome.actions}
    fired = tuple(dict.fromkeys((*outcome.fired, *["repair"] * changed)))
    return Outcome(
        actions,
        replace(state, last_actions=keys[-_MOST_ACTIONS:]).bounded(),
        outcome.booking,
        fired,
    )


def _place(action: Action, domain: str) -> float:
    """An admission leads. What is said of another domain's venue precedes "it", the one in hand."""
    if action.domain == GENERAL:
        if action.act is Act.UNKNOWN or (action.act is Act.NOTED and action.slot != "message"):
            return _ORDER.index(Act.ANSWER) + 0.5
        if action.slot == "contact":
            return _ORDER.index(Act.HANDOFF) + 0.5
        if action.slot == "kept":
            return _ORDER.index(Act.NOBOOK) + 0.5
    elsewhere = action.act is Act.INFORM and action.domain != domain
    return _ORDER.index(Act.INFORM if action.act is Act.RECOMMEND else action.act) - elsewhere / 2


def _never_empty(scene: Scene, outcome: Outcome) -> Outcome:
    name, actions = scene.state.domain, outcome.actions
    served = name in scene.world.sizes
    told = [action for action in actions if action.act is not Act.REQMORE]
    unsaid = all(a.domain == GENERAL and a.act in (Act.UNKNOWN, Act.NOTED) for a in told)
    if served and unsaid and scene.searching and not scene.requests:
        narrower = name not in scene.state.focus and len(scene.candidates) > 1
        if narrower and (question := next_question(scene)):
            return replace(outcome, actions=[*told, *question.actions], state=question.state)
    takes_to_it = (
        served and scene.heard.only(c.Affirm) and name in scene.state.focus and not scene.own
    )
    if (
        takes_to_it
        and all(a.act is Act.INFORM for a in told)
        and not outcome.booking
        and is_bookable(scene)
    ):
        return replace(outcome, actions=[*told, Action(name, Act.OFFERBOOK)])
    if told and all(a.act is Act.NOTED and a.value for a in actions):
        return replace(outcome, actions=[*actions, Action(GENERAL, Act.HELP)])
    return outcome if actions else replace(outcome, actions=[Action(GENERAL, Act.REQMORE)])


def _with_its_offers(scene: Scene, outcome: Outcome) -> State:
    """The state knows of a choice or a venue that the policy put forward."""
    state = outcome.state
    if state.domain not in scene.world.sizes or state.pending:
        return state
    domain, options = scene.domain, [a for a in outcome.actions if a.act is Act.SELECT and a.value]
    if any(option.slot == domain.label for option in options):
        offered = tuple(venue.id for venue in scene.candidates[:LISTED])
        return replace(state.focused(domain.name, None), offered=offered, pending=Choice())
    if options:
        return replace(
            state, pending=Choice(options[0].slot or "", tuple(a.value or "" for a in options))
        )
    if priced := _priced_in_turn(scene, outcome.actions):
        state = replace(state, offered=priced)
    elif scene.own and scene.has(c.Ask) and scene.before.offered[1:]:
        state = replace(state, offered=scene.before.offered)  # they are still weighing those
    told = [
        a.slot
        for a in outcome.actions
        if a.act in (Act.INFORM, Act.RECOMMEND) and a.domain == domain.name
    ]
    named = domain.label in told or (told and "choice" not in told and not scene.own)
    return state.focused(domain.name, scene.venue.id) if scene.venue and named else state


def _priced_in_turn(scene: Scene, actions: Sequence[Action]) -> tuple[int, ...]:
    """After the prices of two services, one a reply, "the cheaper one" is one of those two."""
    domain, venue, before = scene.domain, scene.venue, scene.before
    earlier = before.value(domain.label, domain.name) if scene.own else None
    if not (venue and earlier and (domain.name, domain.label) in scene.changed):
        return ()
    prices = [
        {a.slot for a in said if a.act is Act.INFORM and domain.kind(a.slot or "") is Kind.MONEY}
        for said in (before.last_actions, actions)
    ]
    query = Query(domain.name, {domain.label: earlier})
    if prices[0].isdisjoint(prices[1]) or not (rows := scene.world.catalogue.search(query).venues):
        return ()
    others = [each for each in map(scene.world.venue, before.offered) if each]
    by_label = {row.label: row.id for row in (*others, rows[0], venue)}
    return tuple(by_label.values())[-_MOST_WEIGHED:]


def _unstalled(scene: Scene, outcome: Outcome) -> Outcome:
    """The third turn running that gets nowhere goes to a person."""
    if _progressed(scene, outcome):
        return replace(outcome, state=replace(outcome.state, stalled=0))
    actions, state = list(outcome.actions), outcome.state
    reads_back = any(action.act is Act.OFFERBOOK and action.slot for action in actions)
    if not _understood(scene) and actions[0].act not in (Act.INVALID, Act.UNAVAILABLE, Act.NOTED):
        again = (
            outcome if reads_back else asked_again(replace(scene, state=replace(state, offered=())))
        )
        actions, state = [_LOST, *(again.actions or [Action(GENERAL, Act.REQUEST)])], again.state
    stalled = min(scene.before.stalled + 1, MOST_STALLED)
    if stalled == MOST_STALLED:
        actions = [a for a in actions if a.act in (Act.INFORM, Act.UNKNOWN, Act.NOOFFER)]
        actions.append(Action(GENERAL, Act.HANDOFF))
    return replace(outcome, actions=actions, state=replace(state, stalled=stalled))


def _understood(scene: Scene) -> bool:
    return not scene.heard.gaps(Gap.TURN)


def _progressed(scene: Scene, outcome: Outcome) -> bool:
    before, state, actions = scene.before, outcome.state, outcome.actions
    circling = before.stalled and actions[0].act in (Act.GREET, Act.HELP) and not scene.has(c.Help)
    if scene.has(c.OffTopic) or circling:
        return False
    if outcome.booking or any(_is_known(scene, *slot) for slot in scene.changed):
        return True
    if state.customer != before.customer or any(
        a.act in (Act.ANSWER, Act.COMPARE) for a in actions
    ):
        return True
    new_venue = state.focus.get(state.domain) not in (None, before.focus.get(state.domain))
    new_venue = (new_venue and not scene.own) or (
        scene.defers and not scene.followed(Act.RECOMMEND)
    )
    if new_venue or (state.offered and state.offered != before.offered and not scene.changed):
        return True
    if scene.changed or not (_understood(scene) or actions[0].act is Act.UNAVAILABLE):
        return False
    repeats = {a.key for a in actions} == {a.key for a in before.last_actions}
    polite = scene.has(c.Thank, c.Bye, c.Person, c.Restart)
    return polite or not (repeats or _LOST in actions)


def _is_known(scene: Scene, domain: str, slot: str) -> bool:
    value = scene.state.value(slot, domain)
    if value is None or scene.world.schema[domain].kind(slot) is not Kind.TERM:
        return True
    return bool(scene.world.lexicon.resolve((domain, slot), value.split(EITHER)[0]))
