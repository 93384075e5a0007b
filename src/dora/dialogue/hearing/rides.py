"""A ride's ends and time, when they are given by pointing at the conversation's other venues."""

import re
from collections.abc import Iterator, Mapping, Sequence

from dora.dialogue import commands as c
from dora.dialogue.coherence import BOUNDS, ENDS
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.schema import Way
from dora.dialogue.text import fold
from dora.dialogue.venues import Venue

_POINTING = re.compile(
    r"\b(?:(?P<departure>from|leave|leaving|up at)|(?<!time )(?:to|for|off at))"
    r" (?:the|my|our) (?P<noun>\w+)"
)
_BETWEEN = re.compile(r"\bbetween (?:the (?:two|2|places)|both|those|these|them)(?: \w+)?", re.I)
_IN_TIME = re.compile(
    r"\b(?:in|on) time\b|\b(?:for|by|before) (?:the|my|our|that) (?:reserv|book|table)"
)


def ride_ends(utterance: Utterance, taken: Sequence[c.Command]) -> Iterator[c.Command]:
    """With one end known and one other venue in the conversation, "between them" is the rest."""
    domain, state, world = utterance.domain, utterance.state, utterance.world
    if domain.way is not Way.RIDE:
        return
    words = fold(utterance.text)
    venues = [
        v
        for v in map(world.venue, state.focus.values())
        if v and "name" in world.schema[v.domain].search
    ]
    said = {
        want.field: want
        for want in taken
        if isinstance(want, c.Want) and want.domain == domain.name
    }
    ends = {
        end: said[end].values[0] if end in said else state.value(end, domain.name) for end in ENDS
    }
    found = {}
    for pointer in _POINTING.finditer(words):
        end = ENDS[not pointer["departure"]]
        meant = [venue for venue in venues if _is_called(utterance, venue, pointer["noun"])]
        if meant and (end not in said or isinstance(said[end], c.Copy)):
            found[end] = meant[-1].label
    if len(venues) == 2 and _are_the_same(said, ends | found):
        # Somebody with a time to keep at one of the two is going there.
        venues.sort(key=lambda venue: bool(state.value("time", venue.domain)))
        found = {end: venue.label for end, venue in zip(ENDS, venues, strict=True)}
    between = _BETWEEN.search(utterance.text)
    known = [fold(place) for place in (ends | found).values() if place]
    others = [venue for venue in venues if not any(fold(venue.label).startswith(k) for k in known)]
    answers = ends.keys() <= utterance.awaited and len(venues) == 2
    if (between or answers) and len(known) == 1 and len(others) == 1:
        found[next(end for end in ENDS if not (ends | found)[end])] = others[0].label
    times = [time for venue in venues if (time := state.value("time", venue.domain))]
    if (
        times
        and _IN_TIME.search(words)
        and not any(s in said or state.value(s, domain.name) for s in BOUNDS)
    ):
        found["arrive"] = times[0]
    asked = [end for end in ENDS if end in utterance.awaited]
    names = [m for m in utterance.marks if m.exact and m.slot[1] == "name"]
    if len(asked) == len(names) == 1 and not (said or found):  # a bare name answers our question
        span = (names[0].start, names[0].end)
        values = world.lexicon.resolve(names[0].slot, utterance.text[span[0] : span[1]])
        found = {asked[0]: values[0]} if len(values) == 1 and not utterance.tracked.requests else {}
    for slot, value in found.items():
        if slot not in said or said[slot].values != (value,):
            yield c.Copy(domain=domain.name, field=slot, values=(value,), source="pointing")
    if between:
        yield c.Open(source="pointing", **utterance.at(between.span()))


def _are_the_same(said: Mapping[str, c.Want], ends: Mapping[str, str | None]) -> bool:
    """Whether the tracker pointed both ends at one venue."""
    return all(isinstance(said.get(end), c.Copy) for end in ENDS) and len({*ends.values()}) == 1


def _is_called(utterance: Utterance, venue: Venue, noun: str) -> bool:
    return noun in (
        *utterance.world.schema[venue.domain].cues,
        *fold(venue.facts.get("type", "")).split(),
    )
