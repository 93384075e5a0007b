"""Step 5: counts the matches, and keeps the focus until the user moves it."""

from dora.dialogue import commands as c
from dora.dialogue.actions import Act
from dora.dialogue.coherence import ENDS
from dora.dialogue.commands import Gap
from dora.dialogue.frozen import replace
from dora.dialogue.lettings import MOST_LET, is_let, price_of, size, suiting
from dora.dialogue.offers import LISTED
from dora.dialogue.opening_hours import is_shut
from dora.dialogue.queries import OPEN, fits, names_a_row, query_of, wishes_of, without
from dora.dialogue.scene import Caller, Scene
from dora.dialogue.schema import Domain, Kind, Way
from dora.dialogue.state import State
from dora.dialogue.text import fold
from dora.dialogue.timetables import find_departure
from dora.dialogue.tracking import Applied
from dora.dialogue.venues import Matches, Query, Venue
from dora.dialogue.world import World

_MOST_PASSED = 9


def search(applied: Applied, world: World, caller: Caller) -> Scene:
    scene = Scene(**vars(applied), world=world, caller=caller)
    for name in reversed(scene.state.domains):
        domain = world.schema[name]
        state, found, venues = (find_departure if domain.timetabled else _find_venue)(scene, domain)
        scene = replace(
            scene, state=state, matches={**scene.matches, name: found}, candidates=venues
        )
    known = applied.state.belief.get(scene.state.domain, {})
    assumed = {
        (scene.state.domain, end) for end in ENDS if end not in known and scene.state.value(end)
    }
    return replace(scene, said=scene.said | assumed) if assumed else scene


def _find_venue(scene: Scene, domain: Domain) -> tuple[State, Matches, tuple[Venue, ...]]:
    world, name, label = scene.world, domain.name, domain.label
    if name in world.sole and (name in world.own or not domain.search):
        sole = world.sole[name]
        return scene.state.focused(name, sole.id), Matches(1, (sole,)), (sole,)
    state, in_hand = _refocused(scene, domain), name == scene.state.domain
    state = _widened(scene, domain, state) if in_hand else state
    query = query_of(state, domain, world)
    found = world.catalogue.search(query)
    venues = found.venues
    if is_let(domain) or (domain.rules.party and not state.value(label, name)):
        found = world.catalogue.search(query, limit=MOST_LET)
        venues = _for_the_party(scene, domain, state, found.venues)
    if in_hand and (ranked := _ranked(scene, query)):
        state = state.put(name, label, "" if names_a_row(domain) else ranked[0].label)
        return replace(state, passed=()).focused(name, ranked[0].id), found, ranked
    if names_a_row(domain) and label in query.constraints:
        if found.count > 1:  # the branches of a chain
            rest = query_of(state, domain, world, by_name=False)
            rest = replace(rest, constraints={**rest.constraints, **query.constraints})
            venues = world.catalogue.search(rest).venues or venues
    elif state.passed:
        left = tuple(venue for venue in venues if venue.id not in state.passed)
        query = replace(query, skip=state.passed)
        venues = left if domain.declared and left else world.catalogue.search(query).venues
        changed = any(owner == name for owner, _ in scene.changed)
        if changed and not venues:  # "no, the one in the north" is the one just passed over
            venues, state = found.venues, replace(state, passed=() if in_hand else state.passed)
    if len(venues) == 1 and name not in state.focus and not scene.heard.gaps(Gap.CHOICE):
        state = state.focused(name, venues[0].id)
    single = domain.declared and "people" in domain.slots and len(venues) == 1
    single = single and size(venues[0], domain) == 1
    if single and in_hand and not (state.value("people", name) or state.value("rooms", name)):
        state = state.put(name, "people", "1")
    any_serves = domain.rules.holds == label or (domain.rules.holds and state.value(label, name))
    if any_serves and suiting(venues, domain, state):  # so the cheapest does
        venues = tuple(sorted(venues, key=lambda venue: price_of(venue, domain)))
    if domain.way is Way.SITTING and (date := state.dates.get(name)):
        venues = tuple(sorted(venues, key=lambda venue: is_shut(venue, date)))
    return state, found, _namesakes_first(scene, domain, state, venues)


def _widened(scene: Scene, domain: Domain, state: State) -> State:
    """ "Anything else with a hot tub?" gives up the words that only named the one refused."""
    if not (scene.own and scene.followed(Act.NOBOOK) and state.passed and _towards_another(scene)):
        return state
    rest = replace(query_of(state, domain, scene.world), skip=state.passed)
    said = scene.among(scene.said, domain.searchable)
    earlier = [s for s in domain.search if domain.kind(s) is Kind.TERM and s not in said]
    left = scene.world.catalogue.search(rest).count
    return state if left else state.put_all(domain.name, dict.fromkeys(earlier, ""))


def _for_the_party(
    scene: Scene, domain: Domain, state: State, venues: tuple[Venue, ...]
) -> tuple[Venue, ...]:
    """Those that are large enough. A further wish chooses among the ones just spoken of."""
    largest_first = sorted(venues, key=lambda venue: -size(venue, domain))
    venues = suiting(venues, domain, state) or (*largest_first,)
    listed = tuple(venue for venue in venues if venue.id in scene.before.offered)
    narrows = scene.among(scene.changed, domain.searchable) and not scene.has(c.List, c.Deny)
    return listed if narrows and listed and scene.before.offered[1:] else venues


def _ranked(scene: Scene, query: Query) -> tuple[Venue, ...]:
    """The matches, or the venues being compared, best first."""
    rank, compare = scene.heard.first(c.Rank), scene.heard.first(c.Compare)
    if not rank:
        return ()
    if not compare:
        # Of one service at several prices, "the cheapest one" is whoever charges least.
        rows = scene.world.catalogue.search(query).venues if scene.domain.rules.holds else ()
        orders = scene.has(c.Book) or scene.among(scene.said, scene.domain.details)
        holder = scene.state.value(scene.domain.rules.holds or "")
        priced = holder or len({row.facts.get(rank.field) for row in rows}) > 1
        of_one = (
            scene.state.value(scene.domain.label) and scene.domain.label != scene.domain.rules.holds
        )
        named = (scene.domain.name, scene.domain.label) in scene.said
        if not (of_one and (named or (orders and priced))):
            query = query_of(scene.state, scene.domain, scene.world, by_name=not scene.own)
            query = without(query, [scene.domain.label])
        query = replace(query, ranked_by=rank.field, descending=rank.most)
        sized = scene.domain.declared and "people" in scene.domain.slots
        ranked = scene.world.catalogue.search(query, limit=MOST_LET if sized else LISTED + 1).venues
        large = suiting(ranked, scene.domain, scene.state) if sized else ()
        return tuple(venue for venue in ranked if venue in large) or ranked
    venues = [venue for venue in scene.compared if rank.field in venue.numbers]
    venues.sort(key=lambda venue: venue.numbers[rank.field], reverse=rank.most)
    tied = venues[1:] and venues[0].numbers[rank.field] == venues[1].numbers[rank.field]
    return () if tied else tuple(venues)


def _refocused(scene: Scene, domain: Domain) -> State:
    """The state without a venue that no longer fits, or that was passed over."""
    state, name, label = scene.state, domain.name, domain.label
    in_hand, venue = name == state.domain, scene.in_focus(name)
    changed = [slot for slot in (*domain.searchable, OPEN) if (name, slot) in scene.changed]
    # To wish again for what the one in hand lacks is to wish for another.
    again = scene.among(scene.said, domain.searchable) if scene.own and in_hand else ()
    changed += [slot for slot in again if domain.kind(slot) is Kind.FLAG or is_let(domain)]
    named = (name, label) in scene.said and state.value(label, name)
    if changed and in_hand:
        state = replace(state, passed=())
    if in_hand and not named and not scene.accepted:
        state = _pass_over(scene, state, venue)
    if named and venue and domain.declared and fold(venue.label) != fold(named):
        return state.focused(name, None)
    if in_hand and scene.accepted:
        return state
    asked = query_of(state, domain, scene.world, by_name=label in changed)
    asked = without(asked, set(wishes_of(asked)) - set(changed))
    unclear = any((each.domain, each.field) == (name, label) for each in scene.invalid)
    ranks = in_hand and scene.has(c.Rank)
    if venue and venue.id not in state.passed and fits(venue, asked) and not unclear and not ranks:
        return state
    stale = names_a_row(domain) and not named and (venue or changed)
    return (state.drop(name, label) if stale else state).focused(name, None)


def _pass_over(scene: Scene, state: State, venue: Venue | None) -> State:
    domain, passed = scene.domain, state.passed
    if domain.way is Way.APPOINTMENT:
        return state
    if scene.has(c.Next) and domain.search and _towards_another(scene):
        booked = venue and any(booking.venue_id == venue.id for booking in scene.held())
        if not (booked and scene.has(c.Book)):  # that asks for one more booking
            passed = (*passed, *scene.before.offered, *([venue.id] if venue else []))
            state = state.drop(domain.name, domain.label)
    elif scene.has(c.Deny, c.List) and not scene.followed(Act.NOBOOK, Act.OFFERBOOK, Act.AVAILABLE):
        if scene.own and scene.among(scene.said, domain.searchable) and not scene.has(c.Deny):
            return state  # they ask again which have that, and not for others
        passed = (*passed, *scene.before.offered)
    if scene.has(c.List) and venue and not scene.said and not scene.requests and not scene.own:
        passed = (*passed, venue.id)  # "what else is there?"
    gives_up = scene.among(scene.said, domain.searchable) or scene.has(c.Deny, c.List, c.Pick)
    if gives_up and not venue and scene.followed(Act.NOOFFER):
        state = state.drop(domain.name, domain.label)  # it was an unknown one
    return replace(state, passed=tuple(dict.fromkeys(passed))[-_MOST_PASSED:])


def _towards_another(scene: Scene) -> bool:
    return any(each.towards is c.Towards.OTHER for each in scene.heard.all(c.Next))


def _namesakes_first(
    scene: Scene, domain: Domain, state: State, venues: tuple[Venue, ...]
) -> tuple[Venue, ...]:
    """ "A hotel" may mean any place to stay, but one whose type is the domain's name will do."""
    kinds = scene.world.lexicon.resolve((domain.name, "type"), domain.name) if venues[1:] else ()
    query = query_of(state, domain, scene.world) if kinds else None
    if not query or {domain.label, "type"}.intersection(wishes_of(query)):
        return venues
    typed = replace(query, constraints={**query.constraints, "type": kinds[0]}, skip=state.passed)
    namesakes = scene.world.catalogue.search(typed).venues
    return (*namesakes, *(venue for venue in venues if venue not in namesakes))
