"""The tracker's updates of terms, flags and places, grounded in the catalogue."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rapidfuzz.fuzz import ratio

from dora.dialogue import commands as c
from dora.dialogue.commands import DOUBTFUL, Gap
from dora.dialogue.english import EVERYDAY, GENERIC, NEGATIONS
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.utterance import Span, Utterance, is_taken, overlap, printable
from dora.dialogue.model import FOCUS, SHARED_TRAITS, Tag, Update
from dora.dialogue.schema import Domain, Gate, Kind, Slot
from dora.dialogue.text import fold
from dora.dialogue.values.readings import Shape, Why
from dora.dialogue.venues import Query

_GROUNDED_HERE = (Kind.TERM, Kind.FLAG, Kind.PLACE)
_NO_TERM = (Tag.PERSON, Tag.NOTE, Tag.BOUND, Tag.RANK, Tag.SHIFT)
_SURELY_A_TYPE = 0.7  # "a hotel" more often means any place to stay
_LINKING = frozenset({"on", "in", "near", "by", "at", "the", "a", "an"})
_WITHOUT = frozenset({"no", "not", "without", "than", "dont", "doesnt", "arent", "isnt"})
_TOO_MUCH = (["not", "too"], ["nothing", "too"], ["not", "very"])
SILENTLY = 0.6
"""The confidence at which a search may change in a way that no read-back would show."""

_REACH = 5  # words, of a "not"
_SAID_AGAIN = 85  # of 100
_RULES_OUT = re.compile(
    r"\b(?:no|not|nothing|nowhere|neither|nor|but|except|avoid|hates?|dislikes?|outside|other"
    r"|away from|apart|too|sick|tired|enough|without)\b"
    r"|n['\u2019]t\b|\b(?:do|does|did|ca|wo|is|are|was|would|could|should|have|has|ai)nt\b",
    re.IGNORECASE,
)
_DEFINITE = re.compile(r"\b(?:that|this|my|our|(?:for|of|book|does|near|to|as|from) the) $", re.I)


def tracked_wishes(utterance: Utterance, taken: Sequence[c.Command]) -> Iterator[c.Command]:
    """Gates, copies, and the values that are words. Numbers and dates are `details`."""
    for (name, slot), update in utterance.tracked.updates.items():
        domain = utterance.world.schema[name]
        if name not in utterance.world.sizes or (update.span and is_taken(update.span, taken)):
            continue
        if update.gate is Gate.DELETE:
            if update.confidence > SILENTLY:  # no reply would show that the wish had gone
                yield c.Forget(domain=name, field=slot, confidence=update.confidence)
        elif update.gate is Gate.DONTCARE:
            if slot in domain.search and slot not in domain.required:
                yield c.DontMind(domain=name, field=slot, confidence=update.confidence)
        elif update.source:
            source = utterance.world.schema.get(update.source[0])
            value = _copied(utterance, update.source)
            if value and source and source.timetabled and domain.slots[slot] is Kind.TIME:
                # Which of a departure's two times is meant, the tracker seldom knows.
                yield c.Copy(
                    domain=name,
                    field=slot,
                    values=(value,),
                    confidence=DOUBTFUL,
                    source="timetable",
                )
            elif value and slot == "name" and (other := _named_in_part(utterance, domain, value)):
                yield other
            elif value:
                yield c.Copy(domain=name, field=slot, values=(value,), confidence=update.confidence)
        elif domain.slots[slot] in _GROUNDED_HERE:
            found = _ground(utterance, domain, slot, update)
            if found:
                yield replace(found, confidence=update.confidence, **utterance.at(found.span))


def readings(utterance: Utterance, slot: Slot, update: Update) -> tuple[str, ...]:
    """The catalogue's values that the phrase can mean. A mark mends a span that missed it."""
    text, (start, end) = utterance.text, update.span or (0, 0)
    own = [mark for mark in utterance.marks if mark.slot == slot]
    phrases = [text[m.start : m.end] for m in own if m.start <= start < end <= m.end]
    phrases.append(update.phrase)
    phrases += [update.phrase.partition(" ")[2]] * fold(update.phrase).startswith(f"{slot[0]} ")
    phrases += [text[m.start : m.end] for m in own if m.exact and start < m.start < end < m.end]
    return next(filter(None, (utterance.world.lexicon.resolve(slot, p) for p in phrases)), ())


def is_negated(utterance: Utterance, span: Span, *, excluded: bool = False) -> bool:
    """With no word in the text that could rule a value out, none is ruled out."""
    marks = (m for m in utterance.marks if overlap(span, (m.start, m.end)))
    if any(_RULES_OUT.match(utterance.text, mark.start) for mark in marks):
        return False  # "not expensive" is the catalogue's own "cheap"
    if fold(utterance.text[: span[0]]).split()[-2:] in _TOO_MUCH:
        return True
    lead = [word for word in fold(utterance.text[: span[0]]).split()[-4:] if word not in _LINKING]
    before = utterance.text[: span[0]].rstrip()  # "if not, Thai" and "why not Thai?" want it
    governed = lead[-1:] == ["not"] and lead[-2:-1] not in (["why"], ["if"], ["or"])
    if governed and not any(sign in before[before.lower().rfind("not") :] for sign in ",.?!"):
        return True
    unwanted = utterance.tags(Tag.UNWANTED, on=span)
    excluded = excluded and not utterance.tags(Tag.WANTED, on=span)
    clause = utterance.clause(span).lower()
    opening, _, rest = clause.partition(",")
    if rest and len(opening.split()) <= 2 and EVERYDAY.issuperset(fold(opening).split()):
        clause = rest if utterance.at(span)["text"].lower() in rest else clause  # a no to us
    return bool((unwanted or excluded) and may_rule_out(clause))


def is_without(utterance: Utterance, start: int) -> bool:
    """Whether a negation stands straight before: "don't allow dogs", "rather than a bath"."""
    clause = utterance.text[:start].rpartition(",")[2]
    lead = [word for word in fold(clause).split()[-4:] if word not in _LINKING]
    return lead == ["not"] or (bool(lead[1:]) and lead[-1] in _WITHOUT and lead[-2] != "why")


def is_denied(utterance: Utterance, start: int) -> bool:
    """Whether what begins there is under a "not": "I can't pay…", "we won't be there until…"."""
    clause = utterance.text[:start].rpartition(",")[2].rpartition(".")[2].rpartition("?")[2]
    return not NEGATIONS.isdisjoint(fold(clause).split()[-_REACH:])


def may_rule_out(text: str) -> bool:
    return bool(_RULES_OUT.search(text))


def _ground(utterance: Utterance, domain: Domain, slot: str, update: Update) -> c.Command | None:
    match domain.slots[slot]:
        case Kind.FLAG if update.phrase in ("yes", "no"):
            return c.Want(domain=domain.name, field=slot, values=(update.phrase,))
        case Kind.PLACE:
            return _place(utterance, domain, slot, update)
        case Kind.TERM if not _only_mentions_the_domain(utterance, domain, update):
            return _term(utterance, domain, slot, update)
    return None


def _term(utterance: Utterance, domain: Domain, slot: str, update: Update) -> c.Command | None:
    name, span = domain.name, update.span
    meanings = readings(utterance, (name, slot), update)
    if not meanings and span:
        # The span ran on, or the word is another column's: a mark knows better.
        inside = [
            m
            for m in utterance.marks
            if m.exact and m.slot[0] == name and span[0] <= m.start and m.end <= span[1]
        ]
        inside = [
            m
            for m in inside
            if m.slot[1] == slot or ((m.start, m.end) == span and not domain.timetabled)
        ]
        rest = (
            fold(
                utterance.text[span[0] : inside[0].start]
                + " "
                + utterance.text[inside[0].end : span[1]]
            )
            if inside
            else ""
        )
        if inside and (slot != domain.label or EVERYDAY.issuperset(rest.split()[:1])):
            slot, span = inside[0].slot[1], (inside[0].start, inside[0].end)
            meanings = utterance.world.lexicon.resolve(
                (name, slot), utterance.text[span[0] : span[1]]
            )
    known = utterance.state.value(slot, name)
    negated = bool(span and is_negated(utterance, span, excluded=update.excluded))
    meanings = tuple(m for m in meanings if m.lower() == known and slot != domain.label) or meanings
    if len(meanings) > 1 and not negated:
        return c.Unheard(gap=Gap.CHOICE, domain=name, field=slot, options=meanings, span=span)
    value = meanings or _unknown_term(utterance, domain, slot, update)
    return (
        c.Want(domain=name, field=slot, values=value, negated=negated, span=span) if value else None
    )


def _unknown_term(
    utterance: Utterance, domain: Domain, slot: str, update: Update
) -> tuple[str, ...]:
    """A word that the catalogue lacks stays as typed, and matches nothing."""
    typed, known = printable(update.phrase), utterance.state.value(slot, domain.name)
    if known and slot != domain.label and ratio(fold(typed), fold(known)) > _SAID_AGAIN:
        return (known,)
    if slot in SHARED_TRAITS and (like := _like_another(utterance, domain, slot, update)):
        return (like,)
    words = {word.removesuffix("s") for word in fold(typed).split()} - {"the", "a"}
    valued = (s for s in utterance.stretches if s.shape is not Shape.NUMBER)
    if not update.span or words <= domain.cues | domain.weak_cues:
        return ()
    lead = f" {fold(utterance.text[: update.span[0]])}"
    if known and lead.endswith((" one on", " one in", " one at")):
        return ()  # it says where the one in hand is
    if slot == domain.label and not domain.declared and lead.endswith((" their", " its")):
        return ()  # it is something that the one in hand has
    if utterance.tags(*_NO_TERM, on=update.span) or any(
        overlap(update.span, (s.start, s.end)) for s in valued
    ):
        return ()
    return (typed,)


def _like_another(utterance: Utterance, domain: Domain, slot: str, update: Update) -> str | None:
    """The area of a venue that the phrase names: "near Priory Manor"."""
    for other in utterance.world.sizes:
        names = readings(utterance, (other, "name"), update) if other != domain.name else ()
        if len(names) == 1:
            venues = utterance.world.catalogue.search(Query(other, {"name": names[0]})).venues
            return venues[0].facts.get(slot) if venues else None
    return None


def _only_mentions_the_domain(utterance: Utterance, domain: Domain, update: Update) -> bool:
    """ "That hotel" and "the hotel's address" ask for no type of place."""
    if not update.span or fold(update.phrase).removesuffix("s") != domain.name:
        return False
    start, end = update.span
    chooses = utterance.state.value("type", domain.name) or "type" in utterance.awaited
    typed = fold(utterance.text[end:]).startswith("type")
    if update.confidence < _SURELY_A_TYPE and not (chooses or typed):
        return True
    owns = utterance.text[start:].lower().startswith((f"{domain.name}'s", f"{domain.name}\u2019s"))
    return owns or (bool(_DEFINITE.search(utterance.text, max(0, start - 12), start)) and not typed)


def _named_in_part(utterance: Utterance, domain: Domain, in_hand: str) -> c.Want | None:
    """ "The Marriott" is not the one in hand, if that word is in one other venue's name alone."""
    known, text = EVERYDAY | GENERIC | domain.cues | {*fold(in_hand).split()}, utterance.text
    for lead, word in pairwise(fold(text).split()):
        start = text.lower().find(word) if lead == "the" and word not in known else -1
        span = (start, start + len(word))
        marked = any(overlap(span, (m.start, m.end)) for m in utterance.marks)
        if start < 0 or marked or utterance.tags(Tag.ASKED, Tag.NOTE, on=span):
            continue
        names = utterance.world.lexicon.resolve((domain.name, "name"), word)
        if len(names) == 1 and word in fold(names[0]).split():
            return c.Want(
                domain=domain.name,
                field="name",
                values=names,
                confidence=DOUBTFUL,
                **utterance.at(span),
            )
    return None


def _copied(utterance: Utterance, source: Slot) -> str | None:
    (name, slot), state = source, utterance.state
    if name not in utterance.world.schema:
        return None
    if slot == "day":
        return state.dates[name].isoformat() if name in state.dates else None
    venue = utterance.world.venue(state.focus.get(name))
    fact = venue.facts.get("name" if slot == FOCUS else slot) if venue else None
    wish = None if state.limit(slot, name) else state.value(slot, name)
    # A departure's own times say more than the bounds by which it was found.
    return (fact or wish) if utterance.world.schema[name].timetabled else (wish or fact)


def _place(utterance: Utterance, domain: Domain, slot: str, update: Update) -> c.Command | None:
    world, span = utterance.world, update.span

    def going(place: str) -> c.Want:
        return c.Want(domain=domain.name, field=slot, values=(place,), span=span)

    words = [word for word in fold(update.phrase).split() if word not in ("the", "my", "our")]
    named = [other for other in world.schema.values() if "name" in other.search]
    for other in named:
        venue = world.venue(utterance.state.focus.get(other.name))
        if venue and " ".join(words) in {*other.cues, fold(venue.facts.get("type", other.name))}:
            return going(venue.label)
        if words == [other.name]:  # no driver can find "my hotel"
            return c.Unheard(
                gap=Gap.VALUE, domain=domain.name, field=slot, why=Why.AMBIGUOUS, span=span
            )
    start, end = span or (0, 0)
    for mark in utterance.marks:
        covers = mark.start <= start + len("the ") and end <= mark.end and start < mark.end
        if covers and mark.slot[1] == "name" and mark.exact:
            meanings = world.lexicon.resolve(mark.slot, utterance.text[mark.start : mark.end])
            if len(meanings) == 1:
                return going(meanings[0])
    known = {
        m for other in named for m in world.lexicon.resolve((other.name, "name"), update.phrase)
    }
    # "Kingsmouth" is a town before it is the Kingsmouth Arms.
    if len(known) == 1 and len(words) >= len(
        fold(name := known.pop()).removeprefix("the ").split()
    ):
        return going(name)
    return going(printable(update.phrase)) if words and span else None
