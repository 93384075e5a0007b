"""Answers that mean something only after the last reply: "the second one", "the barn"."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from dora.dialogue import commands as c
from dora.dialogue.english import EVERYDAY, GENERIC
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.terms import may_rule_out
from dora.dialogue.hearing.utterance import Span, Utterance
from dora.dialogue.model import Intent, Tag
from dora.dialogue.pending import Choice, Which
from dora.dialogue.queries import names_a_row
from dora.dialogue.schema import Domain, Kind
from dora.dialogue.text import fold
from dora.dialogue.values.counts import parse_choice
from dora.dialogue.venues import Query, Venue

_CLAUSE_END = re.compile(r"[,.;!?](?!\d)| and | for | on | at ", re.IGNORECASE)
_REFUSING = {Intent.ANOTHER, Intent.LIST, Intent.EARLIER, Intent.LATER, Intent.COMPARE}
_SPOKEN_OF = {
    "day": {"day", "date", "dates"},
    "time": {"time", "later", "earlier"},
    "leave": {"time", "later", "earlier"},
    "stay": {"nights", "longer", "shorter", "extend"},
    "people": {"people", "party", "guests", "numbers", "number"},
}
_MOST_BRANCHES = 50
_SMALL_WORDS = {"the", "and", "of", "at"}


def picks(utterance: Utterance) -> Iterator[c.Command]:
    """The option that the turn takes from those that we listed."""
    state, pending = utterance.state, utterance.state.pending
    if isinstance(pending, Which):
        index, span = _position(utterance.text, len(pending.references))
        if index is not None:
            yield c.Pick(
                reference=pending.references[index], source="position", **utterance.at(span)
            )
    if (
        isinstance(pending, Choice)
        and pending.slot in ("day", "time")
        and _soonest_of_them(utterance)
    ):
        yield c.Want(
            domain=state.domain, field=pending.slot, values=pending.options[:1], source="position"
        )
        return
    if not isinstance(pending, Choice) or not state.domain or utterance.tags(Tag.RANK):
        return
    domain = utterance.world.schema[state.domain]
    venues = [venue for venue in map(utterance.world.venue, state.offered) if venue]
    if len(venues) != len(state.offered):  # one was retired, so positions have shifted
        return
    labels = [_telling(domain, venue, venues) for venue in venues] or list(pending.options)
    timed = domain.kind(pending.slot) in (Kind.DAY, Kind.TIME)
    hour = timed and fold(utterance.text).removesuffix(" please").isdecimal()  # "2" is no second
    index, span = (None, None) if hour else _position(utterance.text, len(labels))
    marks = [m for m in utterance.marks if m.exact and m.slot[0] == domain.name]
    staff = domain.rules.holds if pending.slot != domain.rules.holds else None  # "large, with Tom"
    named = any(m.slot[1] == domain.label if venues else m.slot[1] != staff for m in marks)
    branches = len({venue.label for venue in venues}) < len(venues)
    if (
        index is None
        and not timed
        and (branches or not named)
        and not utterance.intents & _REFUSING
    ):
        index, span = _told_apart(utterance.text, labels)
        start, end = span or (0, 0)
        marked = not branches and any(m.start <= start and end <= m.end for m in marks)
        marked = marked or may_rule_out(utterance.text[:start].rpartition(",")[2])
        index = None if marked else index  # "in the north" is a search, and not North Lodge
    plain = "?" not in utterance.text and not utterance.stretches
    both = utterance.means(Intent.ALSO) and "?" not in utterance.text and len(labels) == 2
    both = both and ((index is None and not named) or fold(utterance.text).startswith("both"))
    if both and domain.declared and pending.slot == domain.label:
        first, second = labels[::-1] if index else labels
        yield c.Want(domain=domain.name, field=domain.label, values=(first,), source="position")
        yield c.Then(label=second, source="position")
        return
    if index is None and plain and domain.name in utterance.world.own:
        index = 0 if utterance.means(Intent.ANY) else None
    if index is None:
        if venues and _position(utterance.text, len(venues) + 1)[0] == len(venues):
            yield c.Next(source="position")  # "and the fourth?"
        return
    if venues:
        yield c.Pick(
            venue=venues[index].id,
            label=venues[index].label,
            source="position",
            **utterance.at(span),
        )
    else:
        values = (pending.options[index],)
        yield c.Want(
            domain=domain.name,
            field=pending.slot,
            values=values,
            source="position",
            **utterance.at(span),
        )


def _soonest_of_them(utterance: Utterance) -> bool:
    return Intent.SOONEST in utterance.intents and not utterance.stretches


def moves(utterance: Utterance) -> Iterator[c.Command]:
    """Back to a venue that was passed over, or to an end of the day's timetable."""
    state, words = utterance.state, set(fold(utterance.text).split())
    if utterance.domain.timetabled:
        ordinal = ("last", utterance.domain.noun) in pairwise(fold(utterance.text).split())
        last = ordinal or utterance.means(Intent.LAST)
        at_an_end = Intent.SOONEST in utterance.intents or utterance.tags(Tag.RANK)
        first = (at_an_end or utterance.tracked.tags is None) and words & {"first", "earliest"}
        if (first or last) and not state.offered:
            yield c.Next(towards=c.Towards.LAST if last else c.Towards.FIRST)
        if (
            Intent.SOONEST in utterance.intents
            and "next" in words
            and not utterance.tags(Tag.DAY)
            and not state.value("day", utterance.domain.name)
        ):
            yield c.Want(
                domain=utterance.domain.name,
                field="day",
                values=(utterance.world.today.isoformat(),),
            )
    elif Intent.BACK in utterance.intents and state.passed:
        venue = utterance.world.venue(state.passed[0 if words & {"first", "original"} else -1])
        if venue and venue.domain == utterance.domain.name:
            yield c.Pick(venue=venue.id, label=venue.label)


def branch(utterance: Utterance, taken: Sequence[c.Command]) -> c.Pick | None:
    """The one branch of a chain whose address or area the turn gives."""
    domain = utterance.domain
    names = [
        w for w in taken if type(w) is c.Want and (w.domain, w.field) == (domain.name, domain.label)
    ]
    if not names or not names_a_row(domain) or not names[0].span:
        return None
    query = Query(domain.name, {domain.label: names[0].values[0]})
    if utterance.world.catalogue.search(query).count < 2:
        return None
    venues = utterance.world.catalogue.search(query, limit=_MOST_BRANCHES).venues
    index, span = _told_apart(utterance.text, [_telling(domain, venue, venues) for venue in venues])
    if index is None:
        return None
    return c.Pick(
        venue=venues[index].id, label=venues[index].label, source="address", **utterance.at(span)
    )


def _telling(domain: Domain, venue: Venue, others: Sequence[Venue]) -> str:
    """The words by which a customer could tell the venue from the others."""
    if domain.timetabled:
        return f"{venue.label} {venue.facts['leave'].replace(':', '')}"
    if sum(other.label == venue.label for other in others) == 1:
        return venue.label
    places = (venue.facts.get(field, "") for field in ("area", "address", "postcode"))
    return " ".join(word for word in fold(" ".join(places)).split() if not word.isdigit())


def _position(text: str, count: int) -> tuple[int | None, Span | None]:
    end = found.start() if (found := _CLAUSE_END.search(text, 4)) else len(text)
    bare = fold(text).removesuffix(" please")
    for phrase in (text[:end], text, f"number {bare}" if bare.isdecimal() else ""):
        if (index := parse_choice(phrase, count)) is not None:
            return index, (0, end)
    return None, None


def _told_apart(text: str, labels: Sequence[str]) -> tuple[int | None, Span | None]:
    """The one label with the most words of its own in the text: "the bistro"."""
    said = set(fold(text.replace(":", "")).split()) - _SMALL_WORDS
    words = [set(fold(label).split()) for label in labels]
    own = [said & each.difference(*words[:at], *words[at + 1 :]) for at, each in enumerate(words)]
    common = EVERYDAY - GENERIC - {*map(fold, text.split(","))}  # a word by itself is an answer
    hits = [at for at, each in enumerate(own) if each - common or len(each) > 1]
    if len(hits) != 1:
        return None, None
    places = [(text.lower().find(word), len(word)) for word in own[hits[0]]]
    spans = [(start, start + size) for start, size in places if start >= 0]
    return hits[0], (min(spans)[0], max(spans)[1]) if spans else None


def as_an_answer(utterance: Utterance) -> Utterance:
    """A pick from our list is about its domain, and searches for nothing more."""
    name, tracked = utterance.state.domain, utterance.tracked
    details = utterance.world.schema[name].details if name else ()
    tracked = replace(
        tracked,
        domains=utterance.state.domains[:1],
        updates={s: u for s, u in tracked.updates.items() if s[0] == name and s[1] in details},
        requests=tuple((name, slot) for _, slot in tracked.requests if slot != "name"),
    )
    return replace(utterance, tracked=tracked)


def reopened(utterance: Utterance, found: Sequence[c.Command]) -> Iterator[c.Command]:
    """The detail that they want to change, without saying to what."""
    changes = utterance.intents & {Intent.REOPEN, Intent.CHANGE}
    if not changes or any(isinstance(each, c.Wish | c.Note) for each in found):
        return
    if any(isinstance(each, c.Identify) and each.detail == "phone" for each in found):
        return
    words, domain = set(fold(utterance.text).split()), utterance.domain
    if "people" in domain.slots and utterance.means(Intent.JOIN):
        one_more = c.Shift(domain=domain.name, field="people", by=1, confidence=c.DOUBTFUL)
        yield one_more if words & {"him", "her"} else c.Reopen(domain=domain.name, field="people")
        return
    words -= {word for lead, word in pairwise(fold(utterance.text).split()) if lead == "same"}
    slots = [slot for slot in domain.booking if words & _SPOKEN_OF.get(slot, {slot})]
    slots += [slot for slot in domain.search if words & {slot, domain.fields[slot].noun}]
    if slots:
        yield c.Reopen(domain=domain.name, field=slots[0])
    elif Intent.CHANGE not in changes:
        yield c.Change()
