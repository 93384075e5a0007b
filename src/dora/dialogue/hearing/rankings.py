"""Rankings and comparisons, and the rows that they are among."""

import re
from collections.abc import Iterator
from itertools import pairwise

from dora.dialogue import commands as c
from dora.dialogue.actions import Act
from dora.dialogue.commands import Gap
from dora.dialogue.english import EVERYDAY
from dora.dialogue.hearing.linking.roots import positives
from dora.dialogue.hearing.measures import bounding, is_filled, is_one_venue, measure_meant
from dora.dialogue.hearing.naming import compared, of_a_kind
from dora.dialogue.hearing.utterance import Span, Utterance
from dora.dialogue.lexicon import Mark
from dora.dialogue.model import Intent, Tag, Tagged
from dora.dialogue.schema import Kind
from dora.dialogue.text import fold
from dora.dialogue.values.amounts import parse_rank
from dora.dialogue.values.readings import Unit
from dora.dialogue.venues import Query, Venue

_MOST_RANKED = 8
_BANDS = "pricerange"
_MOST_COMPARED = 4
_POINTING = frozenset({"those", "these", "them", "two", "three", "both"})
_WORD = re.compile(r"\w+(?:er|est)\b")


def rankings(utterance: Utterance) -> Iterator[c.Command]:
    domain, fields, picked, comparative = utterance.domain, [], False, False
    graded: list[str] = []
    at_hand = utterance.own or any(a.act is Act.COMPARE for a in utterance.state.last_actions)
    for tag in _ranking(utterance) if domain.search and not is_one_venue(utterance) else ():
        words = utterance.at(tag.span)
        comparative = at_hand and words["text"].lower().endswith("er")
        end, unit = (
            parse_rank(words["text"]) or parse_rank(utterance.clause(tag.span)) or ("most", None)
        )
        field = measure_meant(utterance, tag.span, unit)
        field = field or (_BANDS if unit is Unit.MONEY and is_filled(utterance, _BANDS) else None)
        if domain.timetabled and not field:
            continue  # "the earliest" is a step through the timetable
        if field and (pick := _the_better(utterance, tag.span, field, most=end == "most")):
            picked = True
            yield pick
        elif field:
            fields.append(field)
            yield c.Rank(field=field, most=end == "most", confidence=tag.confidence, **words)
        elif utterance.own and utterance.means(Intent.HOURS):  # "the latest you open"
            yield c.Ask(domain=domain.name, field="hours", general=True, source=c.LINKER, **words)
        elif utterance.own and utterance.means(Intent.LAST) and "time" in domain.slots:
            yield c.Soonest(last=True, **words)
        else:
            graded += _graded(utterance, words["text"])
            yield c.Unheard(gap=Gap.RANK, domain=domain.name, **words)
    named = named_venues(utterance)
    if (
        not (named or fields)
        and Intent.COMPARE in utterance.intents
        and (ask := _of_the_one_in_hand(utterance))
    ):
        yield ask
        return
    if len(named) == 1 and not fields and (ask := _between_two_terms(utterance)):
        yield ask
        return
    ranks_a_kind = domain.declared and fields and not bounding(utterance)  # or it is a search
    if len(named) < 2 and (ranks_a_kind or Intent.COMPARE in utterance.intents):
        named = _partly_named(utterance, ranks=bool(fields)) or named
    picked = picked or (utterance.means(Intent.ALSO) and "?" not in utterance.text)
    if picked or (domain.rules.holds and utterance.means(Intent.STAFF) and not fields):
        return  # "who does it, Noor or Tom?" compares nothing
    # "Which is the best rated?" is of all the matches, and not only of those that we listed.
    pointed = not fields or _POINTING.intersection(fold(utterance.text).split()) or comparative
    compared = any(action.act is Act.COMPARE for action in utterance.state.last_actions)
    of_all = not {"your", "all"}.isdisjoint(fold(utterance.text).split())
    pointed = pointed or (compared and utterance.own and not (named or of_all))
    of_the_list = pointed and at_hand and _spoken_of(utterance)[1:]
    if Intent.COMPARE in utterance.intents or (fields and (len(named) > 1 or of_the_list)):
        others = _spoken_of(utterance) if len(named) < 2 and (named or pointed) else ()
        ids = tuple(dict.fromkeys((*named.values(), *others)))
        ids = ids[:_MOST_RANKED] if fields and utterance.own else ids[:_MOST_COMPARED]
        if len(ids) > 1:
            marked = (m.slot[1] for m in utterance.marks if m.exact and m.slot[0] == domain.name)
            others_marked = [slot for slot in marked if slot != domain.label and not named]
            fields = fields or graded or others_marked  # "do they both face the sea?"
            span = (min(named)[0], max(named)[1]) if named else None
            yield c.Compare(venues=ids, fields=tuple(fields), **utterance.at(span))


def _graded(utterance: Utterance, rank: str) -> list[str]:
    """The field of which a ranking's word is a value: "harder", where a difficulty is Hard."""
    domain, lexicon = utterance.domain, utterance.world.lexicon
    plain = positives(fold(rank).rpartition(" ")[2])
    slots = domain.search[1:] if domain.declared else ()
    return [s for s in slots if plain & {*map(fold, lexicon.values((domain.name, s)))}][:1]


def _of_the_one_in_hand(utterance: Utterance) -> c.Ask | None:
    """ "Is it a bath or a shower?" compares no rows."""
    domain, subject = utterance.domain, fold(utterance.text).split()[1:2]
    one = subject in (["it"], ["that"]) and utterance.venue()
    slots = [s for s in domain.search[1:] if one and domain.declared and compared(utterance, s)]
    return c.Ask(domain=domain.name, field=slots[0], **utterance.whole) if slots else None


def _between_two_terms(utterance: Utterance) -> c.Ask | None:
    """Nor does "has the Loft a bath or a shower?"."""
    domain = utterance.domain
    for slot in domain.search[1:] if domain.declared else ():
        marks = [m for m in utterance.marks if m.exact and m.slot == (domain.name, slot)]
        if slot != domain.rules.holds and len({(*_words(utterance, m),) for m in marks}) > 1:
            span = (marks[0].start, marks[-1].end)
            return c.Ask(domain=domain.name, field=slot, source=c.LINKER, **utterance.at(span))
    return None


def _the_better(utterance: Utterance, span: Span, field: str, *, most: bool) -> c.Pick | None:
    """ "The cheaper one" takes one of those that we have just listed or compared."""
    lead, said, rest = (
        fold(utterance.text[start:end]).split() for start, end in pairwise((0, *span, None))
    )
    degree = any(word.endswith("er") or word in ("more", "less") for word in said)
    bare = not lead and rest[:1] == ["one"]
    either = utterance.means(Intent.ANY)
    degree = degree or (Intent.BOOK in utterance.intents and not _POINTING.isdisjoint(rest[:2]))
    comparative = either or (degree and ("the" in (*lead[-1:], *said) or bare))
    swaps = Intent.CHANGE in utterance.intents
    chooses = (
        Intent.BOOK in utterance.intents or swaps or "?" not in utterance.text or "one" in rest[:1]
    )
    kind = _partly_named(utterance, ranks=True).values() if swaps and comparative else ()
    rows = [*filter(None, map(utterance.world.venue, kind))] or utterance.listed()
    venues = [venue for venue in rows if field in venue.numbers]
    if not (comparative and chooses and venues[1:]):
        return None
    best = (max if most else min)(venues, key=lambda venue: venue.numbers[field])
    return c.Pick(venue=best.id, label=best.label, source="rank", **utterance.at(span))


def _ranking(utterance: Utterance) -> list[Tagged]:
    """A comparison's "cheaper" counts though it is not tagged. So does "cheapest", given prices."""
    domain, compares = utterance.domain, Intent.COMPARE in utterance.intents
    band = utterance.tracked.updates.get((domain.name, _BANDS))
    if (
        band
        and band.span
        and any(t.span[0] < band.span[0] for t in utterance.tags(Tag.RANK, on=band.span))
    ):
        band = None  # "least expensive" names no band
    prices = (name for name in domain.searchable if domain.kind(name) is Kind.MONEY)
    compares = compares or bool(utterance.state.offered[1:])
    if band and not compares and not any(is_filled(utterance, name) for name in prices):
        return []  # then the cheapest is any in the cheap band
    words = _WORD.finditer(utterance.text) if compares or band or domain.declared else ()
    ranks = (
        word for word in words if _is_a_rank(word[0]) and (compares or word[0].endswith("est"))
    )
    listed = domain.declared and utterance.state.offered[1:]  # "the cheap one"
    wished = [
        t for t in utterance.tags(Tag.WANTED) if listed and parse_rank(utterance.at(t.span)["text"])
    ]
    return (utterance.tags(Tag.RANK) or [Tagged(Tag.RANK, w.span()) for w in ranks] or wished)[:1]


def _is_a_rank(word: str) -> bool:
    """Not "the earliest", which is for the diary, nor "best", which is mostly a pleasantry."""
    rank = parse_rank(word)
    return rank is not None and (not word.endswith("est") or rank[1] not in (None, Unit.CLOCK))


def named_venues(utterance: Utterance) -> dict[Span, int]:
    domain, world, found = utterance.domain, utterance.world, dict[Span, int]()
    marks = [mark for mark in utterance.marks if mark.slot == (domain.name, domain.label)]
    if Intent.COMPARE not in utterance.intents:
        # "The place is called…" does not name The Place.
        marks = [m for m in marks if m.exact or not EVERYDAY.issuperset(_words(utterance, m))]
        marks = marks if marks[1:] else []
    for mark in marks[:_MOST_COMPARED]:
        for label in world.lexicon.resolve(mark.slot, utterance.text[mark.start : mark.end])[:1]:
            if row := _row_with(utterance, domain.label, label):
                found[mark.start, mark.end] = row.id
    return found


def _row_with(utterance: Utterance, slot: str, value: str) -> Venue | None:
    """Of a service's rows, the named person's; and of a person's, the named service."""
    domain, world = utterance.domain, utterance.world
    other = {domain.label: domain.rules.holds, domain.rules.holds: domain.label}.get(slot)
    marks = (m for m in utterance.marks if m.exact and m.slot == (domain.name, other))
    named = {
        v for m in marks for v in world.lexicon.resolve(m.slot, utterance.text[m.start : m.end])
    }
    both = {other: named.pop()} if other and other != slot and len(named) == 1 else {}
    queries = (Query(domain.name, {slot: value, **more}) for more in (both, {}))
    return next((row for query in queries for row in world.catalogue.search(query).venues), None)


def _words(utterance: Utterance, mark: Mark) -> list[str]:
    return fold(utterance.text[mark.start : mark.end]).split()


def _partly_named(utterance: Utterance, *, ranks: bool) -> dict[Span, int]:
    """Those on either side of an "or", or the kind that is ranked: "your cheapest massage"."""
    domain = utterance.domain
    slots = domain.search if domain.declared else domain.search[:1] * (not domain.timetabled)
    sides = ((slot, compared(utterance, slot)) for slot in slots)
    slot, values = next((side for side in sides if side[1][1:]), ("", []))
    if (
        domain.declared
        and (ranks or not _spoken_of(utterance))
        and not values
        and len(kind := of_a_kind(utterance)) <= (_MOST_RANKED if ranks else _MOST_COMPARED)
    ):
        slot, values = domain.label, kind if kind[1:] else []
    rows = filter(None, (_row_with(utterance, slot, value) for value in values[:_MOST_RANKED]))
    return {(at, len(utterance.text)): row.id for at, row in enumerate(rows)}


def _spoken_of(utterance: Utterance) -> tuple[int, ...]:
    """What "those two" means: the last list, or the venue in focus and the one before it."""
    state = utterance.state
    if utterance.own and not state.offered and (listed := utterance.listed())[1:]:
        return tuple(row.id for row in listed)
    domain, told = utterance.domain, {action.slot for action in state.last_actions}
    label = state.value(domain.label) if domain.declared and domain.rules.holds in told else None
    if label and not state.value(domain.rules.holds or ""):  # we have said who gives it
        rows = utterance.world.catalogue.search(Query(domain.name, {domain.label: label})).venues
        if rows[1:] and not state.wanted and not state.opened:
            return tuple(row.id for row in rows)
    focus = state.focus.get(domain.name)
    return state.offered if state.offered[1:] else (*state.passed[-1:], *([focus] if focus else []))
