"""A departure that is named by its time: "I'll take the 10:32"."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.clock import DAY, minute_of, time_of
from dora.dialogue.coherence import BOUNDS
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.grounding import is_held
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.model import Intent
from dora.dialogue.timetables import departures
from dora.dialogue.values.times import is_bare, parse_window
from dora.dialogue.venues import Venue

_OF_A_BOOKING = {Intent.CHANGE, Intent.HAS_BOOKING}


def with_its_departure(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """Once the route is known, a time that is in its timetable means that departure.

    To choose one of those that the search found changes no wish. Any other is a new wish.
    """
    domain, state = utterance.domain, utterance.state
    wants = [e for e in found if type(e) is c.Want and e.domain == domain.name]
    news = [want for want in wants if not is_held(utterance, want)]
    times = [want for want in news if want.field in BOUNDS]
    if len(times) != 1 or times[0].bound or not times[0].span:
        return list(found)
    (want,), lead = times, utterance.text[: times[0].span[0]].lower().split()[-1:]
    limit = parse_window(" ".join([*lead, want.text]))
    if limit and limit.least is not None:
        return list(found)  # "after 3" is a search, though one may leave at 3
    rerouted = any(each.field in domain.required for each in news)
    day = [] if rerouted else departures(utterance.world, state, domain)
    slots = ["leave"] if lead == ["the"] else []
    slots += [want.field, *([] if limit else BOUNDS)]
    named = ((v, s) for s in slots for t in _readings(want) for v in day if v.facts[s] == t)
    meant: c.Command
    match next(named, None):
        case venue, _ if venue and _was_found(utterance, venue):
            meant = c.Pick(
                venue=venue.id, label=venue.label, source="timetable", **utterance.at(want.span)
            )
        case venue, slot if venue:
            meant = replace(want, field=slot, values=(venue.facts[slot],))
        case _ if day and lead == ["the"]:  # there is no such departure, so the next is read back
            meant = replace(want, field="leave", confidence=c.DOUBTFUL)
        case _:
            meant = want
    # "Two more on the 8:32" may be a second booking, and no move of the first.
    doubted = (replace(e, confidence=c.DOUBTFUL) if isinstance(e, c.Shift) else e for e in found)
    return [meant if each is want else each for each in doubted]


def _readings(want: c.Want) -> list[str]:
    time = want.values[0]
    return [time, *[time_of((minute_of(time) + DAY // 2) % DAY)] * is_bare(want.text)]


def _was_found(utterance: Utterance, venue: Venue) -> bool:
    """Whether it is within the times that they gave before, and not yet booked."""
    state = utterance.state
    leave, arrive = (state.value(slot, venue.domain) for slot in BOUNDS)
    within = (leave or "") <= venue.facts["leave"] and venue.facts["arrive"] <= (arrive or "24:00")
    if not ((leave or arrive) and within) or utterance.intents & _OF_A_BOOKING:
        return False
    return all(
        b.domain != venue.domain for b in utterance.world.ledger.bookings(state.conversation)
    )
