"""A booking that cannot be had: the true reason, and the nearest that can."""

import datetime as dt
from collections.abc import Sequence

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.bookings import Order, Refusal
from dora.dialogue.commands import Soonest
from dora.dialogue.desk.holds import minutes
from dora.dialogue.desk.orders import diary_of, orders_of, read_order, spoken
from dora.dialogue.facts import hours_of
from dora.dialogue.frozen import replace
from dora.dialogue.lettings import MOST_LET, is_let, size, suiting
from dora.dialogue.offers import list_values, offer_departure, offer_instead
from dora.dialogue.opening_hours import (
    WHOSE,
    close_together,
    differ,
    every_row,
    is_shut,
    owner,
    told,
)
from dora.dialogue.pending import Offer
from dora.dialogue.queries import query_of
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.schema import Way
from dora.dialogue.timetables import neighbours
from dora.dialogue.values.hours import parse_closed
from dora.dialogue.values.readings import Why
from dora.dialogue.venues import Venue

_TRIED = 8  # other venues
_MOST_HOURS = 2  # people, whose own hours are told
_NEAR = 60  # minutes; further off, another resource at their own time is the better offer
_SHUT = (Refusal.CLOSED, Refusal.CLOSED_DAY, Refusal.LATE)
_TO_ASK_AGAIN = {
    Refusal.TOO_LARGE: "people",
    Refusal.TOO_LONG: "stay",
    **dict.fromkeys(
        (Refusal.CLOSED, Refusal.LATE, Refusal.NOTICE, Refusal.SKIPPED, Refusal.PAST), "time"
    ),
}
# What each needs to be known, before it can be said with other details still to come.
_EARLY = {
    Refusal.PARTY: ("people",),
    Refusal.TOO_LARGE: ("people",),
    Refusal.TOO_LONG: ("stay",),
    Refusal.CLOSED_DAY: ("day",),
    Refusal.HORIZON: ("day",),
    **dict.fromkeys(
        (Refusal.CLOSED, Refusal.LATE, Refusal.NOTICE, Refusal.SKIPPED), ("day", "time")
    ),
}


def early_refusal(scene: Scene, orders: Sequence[Order], lacking: Sequence[str]) -> Outcome | None:
    """Nobody is asked for more details of what is sure to be refused."""
    if not scene.said or not scene.domain.details or scene.domain.way is Way.RIDE:
        return None
    diary = diary_of(scene)
    refusals = [diary.refusal(order) for order in orders]
    needed = [_EARLY.get(refusal) if refusal else None for refusal in refusals]
    if not all(slots and not set(slots) & set(lacking) for slots in needed) or not refusals[0]:
        return None
    return refuse(scene, orders, refusals[0], lacking=lacking)


def instead_of_the_past(scene: Scene, venue: Venue) -> Outcome | None:
    """For a time that has gone today, the same time on a later day, or the nearest that works."""
    past = [each for each in scene.invalid if each.why is Why.PAST and each.field == "time"]
    if not past or len(scene.invalid) > 1:
        return None
    name, diary, (day, time) = venue.domain, diary_of(scene), past[0].options
    orders = orders_of(
        replace(scene, state=scene.state.put_all(name, {"day": day, "time": time})), venue
    )
    refusal = diary.refusal(orders[0])
    nearest = diary.nearest(orders, refusal) if refusal else orders[0]
    reason = Action(name, Act.INVALID, "time", Why.PAST)
    if not nearest:
        return Outcome([reason, Action(name, Act.REQUEST, "time")], scene.state)
    values = {"day": nearest.date.isoformat(), "time": nearest.details["time"]}
    said = values | {"day": spoken(scene, nearest.date)}
    offer = [Action(name, Act.ALTERNATIVE, slot, value) for slot, value in said.items()]
    return Outcome([reason, *offer], replace(scene.state, pending=Offer(values)))


def refuse(
    scene: Scene,
    orders: Sequence[Order],
    refusal: Refusal,
    *,
    replacing: str | None = None,
    lacking: Sequence[str] = (),
    nearest: Order | None = None,
) -> Outcome:
    order, diary, name = orders[0], diary_of(scene), scene.state.domain
    scene = replace(scene, state=scene.state.focused(name, order.venue.id))
    actions = [a for a in read_order(scene, Act.NOBOOK, order) if a.slot not in lacking]
    limit = diary.limit(order, refusal)
    if limit and refusal is Refusal.PARTY and is_let(scene.domain):  # unless no room takes so many
        sizes = (size(row, scene.domain, limit) for row in every_row(scene.world, scene.domain))
        limit = int(min(limit, max(sizes, default=limit)))
    hours = hours_of(scene.domain, order.venue) if refusal in _SHUT else []
    closures = [action for action in hours if action.slot == "closed"]
    closed = closures and order.date in (parse_closed(closures[0].value or "") or ())
    of_all = closed and scene.own and close_together(scene.world, scene.domain)
    whose = owner(scene.world, order.venue) if hours and not of_all else None
    of_a_time = refusal is not Refusal.LATE and not is_let(scene.domain)
    reason = "not-offered" if whose and of_a_time else refusal
    if refusal is Refusal.FULL and is_let(scene.domain):
        reason = "not-free"  # others may be
    elif refusal is Refusal.FULL and scene.domain.declared and scene.domain.way is Way.SITTING:
        reason, limit = "too-few", diary.places_left(order, replacing=replacing)
    actions.append(Action(name, Act.NOBOOK, "reason", reason, str(limit) if limit else None))
    actions += [Action(name, Act.NOBOOK, "checking")] * (scene.state.checking == name)
    if refusal is Refusal.PARTY:
        if not replacing and (larger := _larger(scene, order)):
            return Outcome([*actions, *larger.actions], larger.state)
        others = [replace(order, venue=row) for row in _rows_for_parties(scene) if replacing]
        free = (other for other in others if not diary.refusal(other, replacing=replacing))
        if option := next(free, None):
            offer = offer_instead(scene, option.venue)
            return Outcome([*actions, *offer.actions], offer.state)
        return Outcome([*actions, Action(GENERAL, Act.HANDOFF)], scene.state.unwanted(name))
    shared = scene.own and scene.domain.declared and scene.domain.way is Way.SITTING
    if refusal is Refusal.TOO_LARGE and shared and not replacing:
        dated = "day" not in lacking
        large = suiting(every_row(scene.world, scene.domain), scene.domain, scene.state)
        if larger := _instead(scene, [r for r in large if not (dated and is_shut(r, order.date))]):
            return Outcome([*actions, *larger.actions], larger.state)
    rows = [each.venue for each in orders]
    if whose and scene.domain.rules.holds and differ(rows):  # one person's hours would mislead
        theirs = told(scene.world, rows, closures=bool(closed)) if len(rows) <= _MOST_HOURS else ()
        actions += theirs
        hours, whose = [], None
    if closed and _is_a_lone_day(order, closures[0]):
        hours = []  # "we're closed that day" has said it
    if hours := [action for action in hours if (action in closures) is bool(closed)]:
        actions += [*[Action(name, Act.INFORM, WHOSE, whose)] * bool(whose), *hours]
    if "day" not in lacking and not scene.domain.timetabled:
        nearest = nearest or diary.nearest(orders, refusal, replacing=replacing)
    # The same day elsewhere is nearer than another day here.
    named = refusal is Refusal.CLOSED_DAY and bool(scene.state.value(scene.domain.label))
    named = named or scene.has(Soonest) or (scene.own and scene.domain.way is Way.SITTING)
    if not lacking and not (nearest and (nearest.date == order.date or named)):
        others = [replace(order, venue=venue) for venue in _other_venues(scene, order.venue)]
        free = (other for other in others if diary.refusal(other, replacing=replacing) is None)
        nearest = next(free, nearest)
    if refusal is Refusal.FULL and not lacking and not _is_near(nearest, order):
        others = _with_anyone(scene, order)
        nearest = next((o for o in others if not diary.refusal(o, replacing=replacing)), nearest)
    if refusal is Refusal.TOO_LARGE and is_let(scene.domain) and not (nearest or replacing):
        large = suiting(every_row(scene.world, scene.domain), scene.domain, scene.state)
        others = [replace(order, venue=row) for row in large[:_TRIED]]
        nearest = next((each for each in others if lacking or not diary.refusal(each)), None)
    if nearest:
        offer = _offer(scene, nearest, order, lacking)
        return Outcome([*actions, *offer.actions], offer.state)
    slot = _TO_ASK_AGAIN.get(refusal, "day")
    slot = slot if slot in scene.domain.slots else "day"
    return Outcome([*actions, Action(name, Act.REQUEST, slot)], scene.state)


def _is_a_lone_day(order: Order, closure: Action) -> bool:
    days = parse_closed(closure.value or "") or ()
    ordinals = (order.date.toordinal() + away for away in (-7, -1, 1, 7))
    near = (dt.date.fromordinal(n) for n in ordinals if n <= dt.date.max.toordinal())
    return not any(date in days for date in near)


def _is_near(option: Order | None, order: Order) -> bool:
    times = [minutes(each.details.get("time")) or 0 for each in (option, order) if each]
    return bool(option and option.date == order.date and abs(times[0] - times[1]) <= _NEAR)


def _with_anyone(scene: Scene, order: Order) -> list[Order]:
    """The same service at the same time, with each of the other resources."""
    domain = scene.domain
    if not domain.rules.holds or domain.rules.holds == domain.label:
        return []
    return orders_of(
        replace(scene, state=scene.state.drop(domain.name, domain.rules.holds)), order.venue
    )


def _rows_for_parties(scene: Scene) -> list[Venue]:
    """A business's own, the smallest first."""
    domain = scene.domain
    rows = every_row(scene.world, domain) if scene.own and domain.rules.party else ()
    return sorted(rows, key=lambda row: size(row, domain))


def _larger(scene: Scene, order: Order) -> Outcome | None:
    """A business's other services that would take the party."""
    diary, rows = diary_of(scene), _rows_for_parties(scene)
    fits = [row for row in rows if diary.refusal(replace(order, venue=row)) is not Refusal.PARTY]
    return _instead(scene, fits)


def _instead(scene: Scene, rows: Sequence[Venue]) -> Outcome | None:
    domain, labels = scene.domain, list(dict.fromkeys(row.label for row in rows))[:_TRIED]
    state = scene.state.drop(domain.name, domain.label).focused(domain.name, None)
    return list_values(replace(scene, state=state), domain.label, labels) if labels else None


def _offer(scene: Scene, option: Order, refused: Order, lacking: Sequence[str]) -> Outcome:
    domain, venue = scene.domain, option.venue
    if venue != refused.venue and domain.timetabled:
        return offer_departure(scene, venue, option.date)
    if venue != refused.venue and domain.way is not Way.APPOINTMENT:
        return offer_instead(scene, venue)
    values = {"day": option.date.isoformat()} if option.date != refused.date else {}
    moved = (s for s in domain.booking if s != "day" and s not in lacking and s in option.details)
    values |= {
        slot: option.details[slot]
        for slot in moved
        if option.details[slot] != refused.details.get(slot)
    }
    resource = domain.rules.holds
    if resource and venue != refused.venue and scene.state.value(resource):
        values[resource] = venue.facts[resource]
    said = values | ({"day": spoken(scene, option.date)} if "day" in values else {})
    state = replace(scene.state, offered=(venue.id,), pending=Offer(values))
    return Outcome(
        [Action(domain.name, Act.ALTERNATIVE, s, value) for s, value in said.items()], state
    )


def _other_venues(scene: Scene, venue: Venue) -> list[Venue]:
    """Those that meet the search, the ones most like this venue first."""
    domain, world = scene.domain, scene.world
    if domain.timetabled:
        return neighbours(world, scene.state, domain, venue)[:_TRIED]
    if domain.way is Way.APPOINTMENT or domain.name in world.sole:
        return []
    query = query_of(scene.state, domain, world, by_name=False)
    query = replace(query, skip=(venue.id, *scene.state.passed))
    if is_let(domain):
        others = world.catalogue.search(query, limit=MOST_LET).venues
        return list(suiting(others, domain, scene.state)[:_TRIED])
    traits = [(slot, venue.values(slot)[0]) for slot in domain.search[1:3] if venue.values(slot)]
    searches = (
        replace(query, constraints={**dict(like), **query.constraints})
        for like in (traits, traits[:1], traits[1:], [])
    )
    found = (
        each for search in searches for each in world.catalogue.search(search, limit=_TRIED).venues
    )
    return list({other.id: other for other in found}.values())[:_TRIED]
