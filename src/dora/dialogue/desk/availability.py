"""Whether there is room, and when. Nothing here writes."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from dora.dialogue import commands as c
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.bookings import Order
from dora.dialogue.clock import DAY
from dora.dialogue.desk.holds import runs_its_course
from dora.dialogue.desk.orders import (
    diary_of,
    missing,
    order_of,
    orders_of,
    read_order,
    unknown_details,
)
from dora.dialogue.desk.refusals import refuse
from dora.dialogue.frozen import replace
from dora.dialogue.lettings import is_let
from dora.dialogue.narrowing import is_blind
from dora.dialogue.offers import refused_values
from dora.dialogue.pending import Choice, ReadBack
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.schema import Way
from dora.dialogue.values.readings import Why
from dora.dialogue.venues import Venue

_LISTED = 5


def there_is_room(scene: Scene, order: Order) -> Outcome:
    name = order.venue.domain
    state = replace(scene.state.focused(name, order.venue.id), pending=ReadBack(), doubted=False)
    # Told now what we need, they can give it with their yes, and be asked only once.
    offer = Action(name, Act.OFFERBOOK, remark=" ".join(unknown_details(scene)) or None)
    return Outcome([*read_order(scene, Act.AVAILABLE, order), offer], state)


def with_those_free(scene: Scene) -> Scene:
    """Once the date is known, only rooms that can be had are listed. With none, one is refused."""
    name, rows = scene.state.domain, scene.candidates
    chosen = name in scene.state.focus or scene.has(c.Compare) or scene.held(name)
    if not (is_let(scene.domain) and name in scene.state.dates and rows[1:]) or chosen:
        return scene
    free = diary_of(scene).free(order_of(scene, row) for row in rows)
    return replace(scene, candidates=tuple(order.venue for order in free) or rows[:1])


def either_day(scene: Scene, venue: Venue) -> Outcome | None:
    """Which of the two days that they would take have room, once all else is known."""
    either, *others = scene.invalid
    if others or either.why is not Why.EITHER or missing(scene) != ["day"] or is_blind(scene):
        return None
    free = []
    for day in either.options:
        dated = replace(scene, state=scene.state.put(venue.domain, "day", day))
        orders = (each for each in orders_of(dated, venue) if not diary_of(scene).refusal(each))
        free += [(dated, order) for order in islice(orders, 1)]
    if free[1:]:
        choice = refused_values(scene)
        return replace(choice, actions=[Action(GENERAL, Act.NOTED, "both"), *choice.actions])
    return there_is_room(*free[0]) if free else None


def is_open_ended(scene: Scene, lacking: Sequence[str]) -> bool:
    """Whether they leave the time to us: "what have you got?", or "the first free slot"."""
    if "time" not in lacking:
        return False
    if soonest := scene.heard.all(c.Soonest):
        return "day" not in lacking or not any(each.last for each in soonest)
    checking = scene.state.checking == scene.state.domain
    windowed = scene.state.limit("time") and (scene.domain.declared or lacking == ["time"])
    leaves_it = windowed or (scene.domain.way is Way.APPOINTMENT and lacking == ["time"])
    leaves_it = leaves_it or (scene.domain.way is Way.SITTING and runs_its_course(scene.domain))
    return "day" not in lacking and bool(
        checking or leaves_it or (scene.has(c.List, c.Pick) and scene.followed(Act.REQUEST))
    )


def free_times(scene: Scene, orders: Sequence[Order], lacking: Sequence[str]) -> Outcome:
    state, name, diary = scene.state, scene.state.domain, diary_of(scene)
    limit = state.limit("time")
    earliest = int(limit.bound.least or 0) if limit else 0
    latest = int(limit.bound.most or DAY) if limit else DAY
    first_free = partial(diary.first_free, orders, earliest=earliest, latest=latest)
    if any(each.last for each in scene.heard.all(c.Soonest)):
        free = diary.free_times(orders, earliest=earliest, latest=latest, around=2 * DAY, limit=1)
    elif scene.has(c.Soonest):
        free = [first] if (first := first_free()) else []
    else:
        free = diary.free_times(orders, earliest=earliest, latest=latest, limit=_LISTED)
    if not free:
        refusal = diary.why_none(orders, earliest=earliest, latest=latest)
        nearest = next(iter(diary.free_times(orders, around=earliest, limit=1)), None)
        nearest = nearest or first_free()
        return refuse(scene, orders, refusal, nearest=nearest)
    first, others = free[0], [slot for slot in lacking if slot not in ("day", "time")]
    questions = [Action(name, Act.REQUEST, slot) for slot in others]
    if len(free) == 1:
        values = {"day": first.date.isoformat(), "time": first.details["time"]}
        scene = replace(scene, state=state.put_all(name, values))
        if not others:
            return there_is_room(scene, first)
        return Outcome(
            [*read_order(scene, Act.AVAILABLE, first), *questions],
            replace(scene.state, doubted=True),
        )
    times = tuple(order.details["time"] for order in free)
    unchosen = (scene.domain.rules.holds, "time") if len(orders) > 1 else ("time",)
    told = [a for a in read_order(scene, Act.AVAILABLE, first) if a.slot not in unchosen]
    told += [Action(name, Act.AVAILABLE, "time", time) for time in times]
    pending = Choice("time", times)
    return Outcome(
        [*told, *questions, Action(name, Act.REQUEST, "time")], replace(state, pending=pending)
    )
