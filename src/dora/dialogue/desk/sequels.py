"""A second service follows the first, and a second room has its nights. Each needs its own yes."""

from dora.dialogue.clock import DAY, time_of
from dora.dialogue.commands import TOGETHER, Heard, Want
from dora.dialogue.desk import holds
from dora.dialogue.desk.booking import first_with_room, read_back
from dora.dialogue.desk.orders import diary_of, orders_of
from dora.dialogue.desk.refusals import refuse
from dora.dialogue.frozen import replace
from dora.dialogue.lettings import is_let, size
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.schema import Way
from dora.dialogue.searching import search
from dora.dialogue.tracking import apply


def with_the_next(scene: Scene, done: Outcome | None) -> Outcome | None:
    if not (done and done.booking and done.state.then):
        return done
    domain, world, first = scene.domain, scene.world, scene.world.venue(done.booking.venue_id)
    state = replace(done.state, then="", then_at="")
    starts = holds.minutes(done.booking.details.get("time"))
    ends = starts + holds.length(first, domain) if first and starts is not None else 0
    together = done.state.then_at == TOGETHER
    given = holds.minutes(done.state.then_at or None)
    if domain.label != domain.rules.holds and done.state.value(domain.rules.holds or ""):
        # One person cannot do both at once.
        together, given = False, None if given == starts else given
    goes_on = domain.label == domain.rules.holds and not together  # on whichever they got
    if not goes_on:
        ends = (starts if together else given) or ends
    elif first and given and ends + holds.length(first, domain) < given:  # until then
        state = done.state
    if not first or ends >= DAY:
        return replace(done, state=state)
    values = {domain.label: first.label if goes_on else done.state.then}
    values |= {"time": time_of(ends)} if ends else {}
    wants = tuple(Want(domain=domain.name, field=slot, values=(v,)) for slot, v in values.items())
    applied = apply(state, Heard((domain.name,), wants), world.schema, world.now)
    wanted = replace(applied.state, turn=state.turn, wanted=(*state.wanted, domain.name))
    after = search(replace(applied, state=wanted), world, scene.caller)
    if not (second := after.venue):
        return replace(done, state=state)
    if is_let(domain) and (most := size(second, domain)) < int(state.value("people") or 0):
        after = replace(after, state=after.state.put(domain.name, "people", f"{most:.0f}"))
    orders = orders_of(after, second)
    if who := domain.rules.holds:  # the same person, if free
        orders.sort(key=lambda order: order.venue.facts.get(who) != first.facts.get(who))
    if domain.way is Way.SITTING:  # a tour starts when it starts
        orders = [*diary_of(after).free_times(orders, earliest=ends, limit=1)] or orders
        state = after.state.put(domain.name, "time", orders[0].details["time"])
        after = replace(after, state=state)
    order, refusal = first_with_room(after, orders)
    offer = (
        refuse(after, orders, refusal)
        if refusal
        else read_back(after, order, overlaps=not ends or ends == starts)
    )
    said = (action for action in offer.actions if action.slot != "overlap")  # as they asked
    return Outcome([*done.actions, *said], offer.state, done.booking)
