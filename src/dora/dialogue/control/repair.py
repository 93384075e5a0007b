"""What to say when a search cannot simply give a venue."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue import opening_hours
from dora.dialogue.actions import GENERAL, OTHER, Act, Action
from dora.dialogue.control.asides import has_business
from dora.dialogue.control.journeys import no_departure
from dora.dialogue.desk.consent import consents
from dora.dialogue.desk.orders import missing, orders_of
from dora.dialogue.desk.refusals import early_refusal
from dora.dialogue.facts import fact, hours_of, wish
from dora.dialogue.frozen import replace
from dora.dialogue.lettings import is_let, suiting
from dora.dialogue.narrowing import MOST_ASKED_FOR, is_blind, next_question, which_branch
from dora.dialogue.offers import LISTED, list_values, list_venues, offer_instead, refused_values
from dora.dialogue.opening_hours import WHOSE, every_row, is_shut, on_that_day, owner
from dora.dialogue.pending import Choice
from dora.dialogue.queries import names_a_row, wishes_of, without
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.schema import Kind, Way
from dora.dialogue.text import fold
from dora.dialogue.venues import Query

# What people give up most readily comes first. The operator's own fields come last.
_YIELDING = ("pricerange", "area", "stars", "internet", "parking", "type", "food", "department")


def repair(scene: Scene, answered: Sequence[Action]) -> Outcome | None:
    """`answered` is what the reply already says to the turn's questions."""
    domain, state = scene.domain, scene.state
    answered = [
        a
        for a in answered
        if a.domain != GENERAL or a.slot not in ("value", "wish", "several", "length")
    ]
    if scene.invalid:
        question = refused_values(scene)
        told = {a.value for a in answered if a.act is Act.COMPARE}  # "how much is a cut?"
        known = all(a.act is Act.SELECT and a.value in told for a in question.actions)
        return replace(question, actions=[]) if known and not scene.has(c.Book) else question
    if not has_business(scene) and scene.has(c.Thank, c.Bye):
        return None
    if reopen := scene.heard.first(c.Reopen):
        return Outcome([Action(reopen.domain, Act.REQUEST, reopen.field)], state)
    if compare := scene.heard.first(c.Compare):
        compared = compare.venues
        listed = list_venues(scene, [v for v in map(scene.world.venue, compared) if v]).state
        return Outcome([], replace(listed, focus=state.focus) if scene.has(c.Rank) else listed)
    if _wants_the_whole_list(scene) and 1 < len(labels := _labels(scene)) <= MOST_ASKED_FOR:
        return list_values(scene, domain.label, labels)
    by_row = scene.own and any(action.act is Act.COMPARE for action in answered)
    if answered and (by_row or not scene.searching) and not scene.has(c.List, c.Book):
        return _still_choosing(scene, answered)
    if domain.timetabled and (trouble := no_departure(scene)):
        return trouble
    if choice := _what_there_is(scene) or which_branch(scene):
        return choice
    if not scene.venue and not domain.timetabled:
        return _no_match(scene)
    if too_many := _none_takes_them(scene):
        return too_many
    if scene.own and is_blind(scene) and (not answered or scene.has(c.List)):
        return next_question(scene) if has_business(scene) else None
    unsaid = (
        scene.followed(Act.SELECT)
        and scene.before.offered
        and scene.has(c.Book)
        and not scene.searching
    )
    rows = scene.candidates
    if domain.declared and domain.rules.holds:  # a service has a row for each who gives it
        rows = tuple({row.label: row for row in rows}.values())
    if (scene.has(c.List) or unsaid) and len(rows) > 1 and not scene.requests:
        return list_venues(scene, rows[:LISTED])
    if _is_beyond_the_policy(scene) and len(scene.candidates) > 1:
        count = Action(domain.name, Act.INFORM, "choice", str(scene.matches[domain.name].count))
        wishes = [wish(scene, slot, Act.INFORM) for slot in wishes_of(scene.query)]
        return _after([count, *wishes], list_venues(scene, scene.candidates[:LISTED]))
    if shut := _shut_that_day(scene):
        return shut
    seeks_one = scene.switched and (scene.said or scene.has(c.Open))
    if is_blind(scene) and scene.requests and not seeks_one and not answered:
        return Outcome([Action(domain.name, Act.REQUEST, domain.label)], state)
    if scene.defers and scene.venue and not domain.timetabled:
        return Outcome([Action(domain.name, Act.RECOMMEND, domain.label, scene.venue.label)], state)
    return None


def _none_takes_them(scene: Scene) -> Outcome | None:
    """Rooms that are all too small for the party are not put forward."""
    domain, venue = scene.domain, scene.venue
    seeks = is_let(domain) and scene.said and not (scene.requests or scene.held())
    if not (seeks and venue) or suiting(scene.candidates, domain, scene.state):
        return None
    return early_refusal(scene, orders_of(scene, venue), missing(scene))


def _wants_the_whole_list(scene: Scene) -> bool:
    """With a service in hand, a list of what matches would be of that one alone."""
    domain = scene.domain
    chosen = scene.own and domain.way is Way.APPOINTMENT and scene.state.value(domain.label)
    bare = scene.has(c.List) and scene.heard.only(c.List, c.Deny, c.Greet)
    return bool(chosen and bare)


def _labels(scene: Scene) -> list[str]:
    return list(dict.fromkeys(row.label for row in every_row(scene.world, scene.domain)))


def _shut_that_day(scene: Scene) -> Outcome | None:
    """The only match is not offered for a day on which it is closed."""
    name, venue, date = (
        scene.state.domain,
        scene.in_focus(),
        scene.state.dates.get(scene.state.domain),
    )
    if not (venue and date and scene.searching and is_shut(venue, date)) or scene.requests:
        return None
    whose = owner(scene.world, venue)  # others in the same business may be in that day
    lead = Action(name, Act.INFORM, WHOSE, whose) if whose else fact(venue, scene.domain.label)
    said = (lead, on_that_day(scene, [venue], date, None))
    hours = opening_hours.told(scene.world, [venue]) if whose else hours_of(scene.domain, venue)
    return Outcome([*filter(None, said), *hours, Action(name, Act.REQUEST, "day")], scene.state)


def _still_choosing(scene: Scene, answered: Sequence[Action]) -> Outcome | None:
    """After an answer about several rows, "the cheaper one" or "do either?" may follow."""
    told = {a.value for a in answered if a.act is Act.COMPARE and a.slot == scene.domain.label}
    if pointed := _pointed_to(scene, answered):
        return Outcome([], replace(scene.state, pending=Choice(scene.domain.label, pointed)))
    rows = {row.label: row.id for row in every_row(scene.world, scene.domain)} if told else {}
    offered = tuple(rows[label] for label in rows if label in told) or scene.before.offered
    if len(told) == 1 and not names_a_row(scene.domain):  # one service, from several people
        offered = tuple(row.id for row in scene.candidates)
    listed = told or isinstance(scene.before.pending, Choice)
    if scene.own and len(told) == 1 and names_a_row(scene.domain):  # the only one that has it
        return Outcome([], scene.state.focused(scene.domain.name, offered[0]))
    if not (scene.own and listed and offered[1:]):
        return None
    return Outcome([], replace(scene.state, offered=offered, pending=Choice()))


def _pointed_to(scene: Scene, answered: Sequence[Action]) -> tuple[str, ...]:
    """The one service that an FAQ's answer names, which "how much is that?" will mean."""
    domain = scene.domain
    answers = fold(" ".join(a.value or "" for a in answered if a.slot == "answer"))
    unchosen = not (scene.state.value(domain.label) or scene.before.pending or scene.before.offered)
    if not (answers and scene.own and domain.way is Way.APPOINTMENT and unchosen):
        return ()
    named = tuple(label for label in _labels(scene) if f" {fold(label)} " in f" {answers} ")
    return () if named[1:] else named


def _is_beyond_the_policy(scene: Scene) -> bool:
    """Whether the turn searched by a field or a range that the policy never learnt to present."""
    domain = scene.domain
    said = scene.among(scene.changed, wishes_of(scene.query))
    new = any(slot not in domain.slots or slot in scene.query.any_of for slot in said)
    picked = scene.has(c.Rank, c.Pick, c.Ask) or scene.accepted or domain.timetabled or scene.own
    return (new or bool(said and domain.declared)) and not picked and domain.label not in said


def _what_there_is(scene: Scene) -> Outcome | None:
    """With no venue to ask about, "what cuisines?" asks what there is to choose from."""
    domain = scene.domain
    slots = [s for _, s in scene.requests if s != domain.label and domain.kind(s) is Kind.TERM]
    about_one = scene.venue and not is_blind(scene) and not scene.has(c.List)
    if len(scene.requests) != 1 or not slots or scene.said or about_one or domain.timetabled:
        return None
    options = scene.world.catalogue.options(without(scene.query, slots), slots[0], limit=LISTED + 1)
    return list_values(scene, slots[0], options) if len(options) > 1 else None


def _no_match(scene: Scene) -> Outcome | None:
    """Name the wishes that fail together, and offer the venue that gives up the least."""
    domain, catalogue, query, state = scene.domain, scene.world.catalogue, scene.query, scene.state
    if names_a_row(domain) and domain.label in query.constraints:  # it is never taken for another
        ask = Outcome([Action(domain.name, Act.REQUEST, domain.label)], state)
        return _after([wish(scene, domain.label, Act.NOOFFER)], _misheard(scene) or ask)
    exhausted = scene.matches[domain.name].count > 0
    order = sorted(
        wishes_of(query),
        key=lambda s: (
            _YIELDING.index(s) if s in _YIELDING else len(_YIELDING) + (s == domain.label)
        ),
    )
    if not (
        scene.searching
        or scene.requests
        or consents(scene)
        or scene.has(c.List, c.CheckAvailability)
    ):
        asked = [
            Action(domain.name, Act.REQUEST, slot) for slot in order[:2] if slot in domain.search
        ]
        return None if scene.followed(Act.REQUEST) else Outcome(asked, state)
    failing = query
    for slot in [] if exhausted else order:
        if not catalogue.search(without(failing, [slot])).count:
            failing = without(failing, [slot])
    actions = [wish(scene, slot, Act.NOOFFER) for slot in wishes_of(failing)]
    if exhausted or (query.excluded and catalogue.search(replace(failing, excluded={})).count):
        actions.append(Action(domain.name, Act.NOOFFER, OTHER))
    return _after(actions, _misheard(scene) or _nearest(scene, order, wishes_of(failing)))


def _nearest(scene: Scene, order: list[str], failing: list[str]) -> Outcome:
    domain, catalogue = scene.domain, scene.world.catalogue
    query = replace(scene.query, skip=scene.state.passed)
    singly = [[slot] for slot in order if slot in failing]
    for given_up in (*singly, *(order[:count] for count in range(2, len(order)))):
        rest = _nearest_first(without(query, given_up), query, given_up[0])
        if (wishes_of(rest) or rest.ranked_by) and (venues := catalogue.search(rest).venues):
            return offer_instead(scene, venues[0])
    anything = without(query, order)
    for slot in (s for s in reversed(order) if domain.kind(s) is Kind.TERM):
        if len(options := catalogue.options(anything, slot, limit=LISTED)) > 1:
            return list_values(scene, slot, options)
    if venues := catalogue.search(anything).venues:
        return offer_instead(scene, venues[0])
    return Outcome([], replace(scene.state, passed=()))


def _nearest_first(rest: Query, query: Query, slot: str) -> Query:
    """What misses a budget by the least comes first."""
    bound = query.bounds.get(slot)
    return replace(rest, ranked_by=slot, descending=bound.most is None) if bound else rest


def _misheard(scene: Scene) -> Outcome | None:
    """Offer the venue that would match if an unknown value were one that is much like it."""
    lexicon, query = scene.world.lexicon, scene.query
    meant = {
        slot: nearest
        for slot, value in query.constraints.items()
        if not lexicon.resolve((query.domain, slot), value)
        if (nearest := lexicon.nearest((query.domain, slot), value))
    }
    query = replace(query, constraints={**query.constraints, **meant}, skip=scene.state.passed)
    venues = scene.world.catalogue.search(query).venues if meant else ()
    return offer_instead(scene, venues[0]) if venues else None


def _after(actions: list[Action], outcome: Outcome) -> Outcome:
    return replace(outcome, actions=[*actions, *outcome.actions])
