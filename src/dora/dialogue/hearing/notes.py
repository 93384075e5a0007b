"""What the customer would like the staff to know. A note is a whole phrase, or none."""

import re
from collections.abc import Iterator

from dora.dialogue import commands as c
from dora.dialogue.commands import Gap
from dora.dialogue.english import FUNCTION_WORDS
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.linking import Part, parts_of
from dora.dialogue.hearing.utterance import Span, Utterance, is_taken, overlap
from dora.dialogue.model import Intent, Tag
from dora.dialogue.text import fold
from dora.dialogue.values.readings import Shape

_LIKELY = 0.7
_BREAKS = frozenset(",.;:!?()\n")
_JOINERS = (" and ", " but ", " so ", " - ", " please")
_WORD_ON = re.compile(r"(?:\w[\w'\u2019]|\w['\u2019]\w)$")
_REPORTED = ("that we", "that it", "that I", "that my")
_OWNERS = frozenset({"i", "im", "ive", "my", "we", "our", "us"})
_DENIALS = frozenset({"no", "not", "never", "dont", "doesnt"})
_MOST_PARTS = 3
_LEAST_MENDED, _MOST_ADDED = 3, 6  # words


def notes(utterance: Utterance) -> Iterator[c.Command]:
    spans: list[Span] = []
    for tag in utterance.tags(Tag.NOTE) if Intent.CANCEL not in utterance.intents else ():
        span = _after_the_party(utterance, _to_its_end(utterance, tag.span))
        if _cuts_a_word(utterance.text, span[0]):  # a tag may begin after the "we" of "we'll"
            if len(utterance.at(tag.span)["text"].split()) < _LEAST_MENDED:
                continue
            span = (utterance.text.rfind(" ", 0, span[0]) + 1, span[1])
        span = (
            (span[0] + len("that "), span[1])
            if utterance.text.startswith(_REPORTED, *span)
            else span
        )
        said = set(fold(utterance.text[span[0] : span[1]]).split()) - FUNCTION_WORDS
        if said and tag.confidence > _LIKELY and not any(overlap(span, each) for each in spans):
            spans.append(span)
            yield c.Note(confidence=tag.confidence, **utterance.at(span))


def needs(utterance: Utterance, heard: c.Heard) -> list[c.Command]:
    """An allergy or an access need that leads up to a question waits for their booking."""
    linker, asked = utterance.linker, heard.has(c.Ask) or heard.gaps(Gap.QUESTION)
    if not (linker and asked and utterance.world.own) or utterance.state.opened:
        return []
    stated = (part for part in parts_of(utterance.text)[:_MOST_PARTS] if not part.asks)
    worded = ((part, {*fold(part.text).split()}) for part in stated)
    theirs = (part for part, words in worded if words & _OWNERS and not words & _DENIALS)
    untaken = (part for part in theirs if not is_taken(part.span, heard.all(c.Note)))
    spans = [_last_clause(part) for part in untaken if linker.has_a_need(part.text)]
    return [c.Need(source=c.LINKER, **utterance.at(span)) for span in spans[:1]]


def _last_clause(part: Part) -> Span:
    """Without a lead such as "Before I book:"."""
    return part.span[0] + max(part.text.rfind(":"), part.text.rfind("- ")) + 1, part.span[1]


def _after_the_party(utterance: Utterance, span: Span) -> Span:
    """A note does not begin halfway through "two of us"."""
    parties = (each for each in utterance.stretches if each.shape is Shape.PARTY)
    ends = [each.end + 1 for each in parties if each.start < span[0] < each.end]
    return (min(ends[0], span[1]), span[1]) if ends else span


def _cuts_a_word(text: str, start: int) -> bool:
    return bool(_WORD_ON.search(text, max(0, start - 2), start + 1))


def _to_its_end(utterance: Utterance, span: Span) -> Span:
    """With the rest of its clause, if nothing else is in it: "my sister [has celiac]"."""
    text, (start, end) = utterance.text, span
    stop = next((at for at in range(end, len(text)) if text[at] in _BREAKS), len(text))
    stop = min([stop, *(at for word in _JOINERS if (at := text.find(word, end, stop)) >= 0)])
    others = [(each.start, each.end) for each in utterance.stretches]
    others += [(each.start, each.end) for each in utterance.marks]
    others += [tag.span for tag in utterance.tags(Tag.PERSON, Tag.DAY, Tag.TIME, Tag.PEOPLE)]
    free = not any(overlap((end, stop), other) for other in others)
    return (start, stop) if free and len(text[end:stop].split()) <= _MOST_ADDED else span


def notes_as_wishes(utterance: Utterance) -> Utterance:
    """With no venue yet to pass it on to, "with outdoor seating" is something to search by."""
    tracked = utterance.tracked
    state, world = utterance.state, utterance.world
    # A business with several things to book may be asked which of them would suit.
    chooses = not (world.sole or state.focus or state.wanted) and utterance.text.endswith("?")
    ordering = Intent.BOOK in utterance.intents
    settled = (
        ordering
        or (world.own and not chooses)
        or any(d in state.focus for d in tracked.domains[:1])
    )
    named = any(mark.exact and mark.slot[1] == "name" for mark in utterance.marks)
    if (
        settled
        or named
        or not tracked.domains
        or not utterance.tags(Tag.NOTE)
        or Intent.HAS_BOOKING in utterance.intents
    ):
        return utterance
    wanted = [tag for tag in tracked.tags or () if tag.tag is not Tag.NOTE]
    notes = [tag for tag in utterance.tags(Tag.NOTE) if not utterance.tags(Tag.WANTED, on=tag.span)]
    tags = (*wanted, *(replace(tag, tag=Tag.WANTED) for tag in notes))
    return replace(utterance, tracked=replace(tracked, tags=tags))
