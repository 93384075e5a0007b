"""Makes a turn's values agree with one another, and with the clock."""

import datetime as dt

from dora.dialogue import commands as c
from dora.dialogue.actions import Act, Action
from dora.dialogue.clock import minute_of
from dora.dialogue.commands import Gap, Heard
from dora.dialogue.frozen import replace
from dora.dialogue.pending import Offer
from dora.dialogue.schema import Domain, Kind, Slot
from dora.dialogue.state import Limit, State
from dora.dialogue.values.readings import Bound, Unit, Why

ENDS = ("departure", "destination")
BOUNDS = ("leave", "arrive")
SMALL_HOURS = "05:00"
_SETTLED = (Act.NOBOOK, Act.BOOK, Act.CHANGE, Act.RECALL, Act.AVAILABLE)
_NUDGE = 2  # days
_SURE_END = 0.95


def coherent(
    before: State,
    state: State,
    heard: Heard,
    said: frozenset[Slot],
    domain: Domain,
    now: dt.datetime,
) -> tuple[State, list[c.Unheard]]:
    """The state, and an Unheard for each value that turned out to be past."""
    given = {slot for owner, slot in said if owner == domain.name}
    if ENDS[0] in domain.slots:
        state = _way_back(before, state, heard, given) if domain.timetabled else state
        state = _not_to_itself(before, state, heard)
        state = _leaves_before_it_arrives(before, state)
    state = _in_the_same_week(before, state, heard, now.date())
    state = _in_the_same_month(before, state, heard, now.date())
    state = _without_the_stale(before, state, heard, given, domain)
    state = _earlier_or_later(before, state, heard, domain)
    return _not_past(state, heard, given, domain, now)


def _in_the_same_week(before: State, state: State, heard: Heard, today: dt.date) -> State:
    """Beside a day that is far off, or was just refused, "Saturday" is the one of that week."""
    name = state.domain
    held, said = before.dates.get(name), state.dates.get(name)
    weekly = any(want.weekly and want.domain == name for want in heard.all(c.Want))
    if not (held and said and weekly):
        return state
    offered = before.pending.values.get("day") if isinstance(before.pending, Offer) else None
    if offered and dt.date.fromisoformat(offered).weekday() == said.weekday():
        return state.put(name, "day", offered)  # "Wednesday then" is the one that we offered
    refused = any(action.act is Act.NOBOOK for action in before.last_actions)
    days = said.weekday() - held.weekday()
    if not days and heard.has(c.Change) and len(heard.all(c.Wish)) == 1:
        return state  # it is on that weekday already, so they mean the next one
    nudged = 0 < days <= _NUDGE and (heard.has(c.Change) or said == today)  # "push it to Wednesday"
    if (held - today).days < 7 and not (refused or nudged):  # within the week, it is the next one
        return state
    beside = held + dt.timedelta(days + 7 * (days < -3))
    if beside == today and offered:  # they would have said "today"
        beside += dt.timedelta(7)
    return state.put(name, "day", str(beside)) if beside >= today else state


def _in_the_same_month(before: State, state: State, heard: Heard, today: dt.date) -> State:
    """A booking that is found only after "to the 21st" was heard moves to the nearest 21st."""
    name = state.domain
    held, said = before.dates.get(name), state.dates.get(name)
    if not (held and said and any(want.monthly for want in heard.all(c.Want))):
        return state
    near = (held + dt.timedelta(days) for days in range(-14, 17))
    date = next((each for each in near if each.day == said.day and each >= today), None)
    return state.put(name, "day", str(date)) if date and said < date else state


def _without_the_stale(
    before: State, state: State, heard: Heard, given: set[str], domain: Domain
) -> State:
    """ "What times have you got?" gives up the time, and another service its old resource."""
    stale = set()
    settled = any(action.act in _SETTLED for action in before.last_actions)
    asks_when = heard.has(c.CheckAvailability) and settled and not given - {"day"}
    refused = any(action.act is Act.NOBOOK for action in before.last_actions)
    # When only the day was at fault, another day is asked about at the same time.
    offer = before.pending.values if isinstance(before.pending, Offer) else {}
    asks_when = asks_when and not (given and offer.keys() == {"day"})
    if heard.has(c.Soonest) or (asks_when and (refused or not given)):
        first = heard.has(c.Soonest) and not any(each.last for each in heard.all(c.Soonest))
        # After a day's closure, the first free slot is the first after it.
        afresh = first and settled and "time" in domain.slots and offer.keys() != {"day"}
        stale |= {"time", *["day"] * afresh}
    another = any(each.towards is c.Towards.OTHER for each in heard.all(c.Next))
    if domain.rules.holds in given - {domain.label} and (another or heard.has(c.List)):
        stale = {domain.label}  # "what else does Noor do?"
    elif another and domain.rules.holds:
        # "Is anyone else free?"
        stale = {domain.rules.holds}
        if held := before.value(domain.rules.holds, domain.name):
            state = replace(state, excluded=((domain.name, domain.rules.holds, held),))
    if domain.rules.holds and before.value(domain.label, domain.name) not in (
        None,
        state.value(domain.label),
    ):
        stale.add(domain.rules.holds)
    # On a short menu, what picked out one thing says nothing of the next, or of the cheapest.
    relabelled = domain.label in given and state.value(domain.label) != before.value(
        domain.label, domain.name
    )
    ranks_one = heard.has(c.Rank) and len(before.offered) <= 1 and domain.name not in before.wanted
    # Beside a wish or a day, a ranking narrows the last search instead.
    ranks_one = ranks_one and given.isdisjoint((*domain.searchable, "day"))
    if domain.declared and heard.has(c.Rank) and heard.has(c.Change):  # "swap to your cheapest"
        stale |= {*domain.searchable}
    widens = heard.has(c.Deny) and bool(given.intersection(domain.search) - {domain.rules.holds})
    flagged = any(domain.kind(slot) is Kind.FLAG for slot in given)
    described = heard.has(c.Change) and not given.isdisjoint(domain.search)  # "to the clay one"
    widens = widens or ((flagged or described) and domain.rules.holds == domain.label)
    widens = widens or (flagged and heard.has(c.Rank))
    widens = widens or (heard.has(c.List) and not given.isdisjoint(domain.search))
    if domain.declared and widens:  # "no. Who does nails?"
        stale.add(domain.label)
    if domain.declared and (relabelled or ranks_one):
        stale |= {*domain.search} - {domain.rules.holds if relabelled else None}
    if domain.declared and relabelled:
        stale |= {slot for slot in domain.searchable if "age" in slot.split("_")}
        # What they ruled out before they named it goes too.
        gone = {e for e in before.excluded if e[0] == domain.name and e[1] != domain.rules.holds}
        state = replace(state, excluded=tuple(e for e in state.excluded if e not in gone))
    if relabelled and domain.rules.holds == domain.label:  # what it lacks is told, and not searched
        stale |= {slot for slot in domain.searchable if domain.kind(slot) is Kind.FLAG}
    for slot in stale - given if not domain.timetabled else ():
        state = state.drop(domain.name, slot)
    return state


def _earlier_or_later(before: State, state: State, heard: Heard, domain: Domain) -> State:
    """ "Anything later?" asks for the times after the one that was in hand."""
    move, time = heard.first(c.Next), before.value("time", domain.name)
    exact = any(want.field == "time" and not want.bound for want in heard.all(c.Want))
    moves = move and move.towards in (c.Towards.EARLIER, c.Towards.LATER)
    if not (move and moves and time) or exact or heard.has(c.Shift):
        return state
    minute, limit = minute_of(time), state.limit("time", domain.name)
    window = limit.bound if limit else Bound(None, None, Unit.CLOCK)
    later = move.towards is c.Towards.LATER
    window = replace(window, least=minute + 1) if later else replace(window, most=minute - 1)
    state = state.drop(domain.name, "time")
    return replace(
        state, limits=(*state.limits, Limit(domain.name, "time", window, (move.towards,)))
    )


def _way_back(before: State, state: State, heard: Heard, given: set[str]) -> State:
    """The journey back has the same stations, but not the way out's day and times."""
    name = state.domain
    start, end = (state.value(slot) for slot in ENDS)
    if not (start and end and name in before.focus):
        return state
    if heard.has(c.Return) and given.isdisjoint(ENDS):
        state = state.put_all(name, {"departure": end, "destination": start})
    turned = before.value("departure", name) == state.value("destination")
    if not turned or heard.has(c.Change, c.Deny):
        return state
    # "And one back at six" is for the same day.
    for slot in {*BOUNDS, *["day"] * given.isdisjoint(BOUNDS)} - given:
        state = state.drop(name, slot)
    out, back = before.dates.get(name), state.dates.get(name)
    if out and back and back < out and any(want.weekly for want in heard.all(c.Want)):
        state = state.put(name, "day", (out + dt.timedelta((back - out).days % 7)).isoformat())
    return state


def _not_to_itself(before: State, state: State, heard: Heard) -> State:
    """Nobody travels to where they are: to go to the old starting point is to come back."""
    name = state.domain
    moved = [slot for slot in ENDS if state.value(slot) != before.value(slot, name)]
    if not moved or not state.value(ENDS[0]) or state.value(ENDS[0]) != state.value(ENDS[1]):
        return state
    new, other = moved[-1], ENDS[moved[-1] == ENDS[0]]
    if len(moved) == 1 and (old := before.value(new, name)):
        return state.put(name, other, old)
    asked = Action(name, Act.REQUEST, new) in before.last_actions
    wants = (want for want in heard.all(c.Want) if want.field == new)
    sure = all(want.confidence > _SURE_END or (asked and want.span) for want in wants)
    return state.drop(name, other if len(moved) == 1 and sure else new)


def _leaves_before_it_arrives(before: State, state: State) -> State:
    leave, arrive = (state.value(slot) for slot in BOUNDS)
    stale = [slot for slot in BOUNDS if state.value(slot) == before.value(slot, state.domain)]
    if leave and arrive and SMALL_HOURS <= arrive <= leave and len(stale) == 1:
        return state.drop(state.domain, stale[0])
    return state


def _not_past(
    state: State, heard: Heard, given: set[str], domain: Domain, now: dt.datetime
) -> tuple[State, list[c.Unheard]]:
    name, date, today = domain.name, state.dates.get(domain.name), now.date()
    slot = next((s for s in domain.booking if domain.slots[s] is Kind.TIME and state.value(s)), "")
    time = state.value(slot) if slot else None
    if date is None or date > today:
        return state, []
    gone = bool(time) and (date < today or (time or "") < f"{now:%H:%M}")
    if gone and (time or "") < SMALL_HOURS and date >= today - dt.timedelta(1):
        return state.put(name, "day", (date + dt.timedelta(1)).isoformat()), []  # that night
    if date < today:  # the conversation went on past midnight
        return (state if now.hour < 5 and not time else state.drop(name, "day")), []
    if not gone or given.isdisjoint(domain.booking) or heard.has(c.HasBooking, c.Message):
        return state, []
    weekly = any(want.weekly for want in heard.all(c.Want))
    options = ((today + dt.timedelta(7 if weekly else 1)).isoformat(), time or "")
    past = c.Unheard(
        gap=Gap.VALUE, domain=name, field=slot, why=Why.PAST, options=options, source=c.STATE
    )
    return state.drop(name, slot), [past]
