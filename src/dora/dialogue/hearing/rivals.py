"""Chooses among the values that one turn has for one slot."""

import datetime as dt
from collections.abc import Iterator, Sequence
from itertools import combinations

from dora.dialogue import commands as c
from dora.dialogue.clock import minute_of
from dora.dialogue.commands import DOUBTFUL, MODEL, Gap
from dora.dialogue.english import FUNCTION_WORDS
from dora.dialogue.frozen import replace
from dora.dialogue.hearing import grounding
from dora.dialogue.hearing.utterance import Span, Utterance, overlap
from dora.dialogue.model import Intent, Tag
from dora.dialogue.schema import Way
from dora.dialogue.text import fold
from dora.dialogue.values.phrases import phrase_of
from dora.dialogue.values.readings import VAGUE_REASONS, Shape, Why

_MOST_VALUES = 8


def one_each(utterance: Utterance, found: Sequence[c.Command]) -> Iterator[c.Command]:
    """A slot takes its surest value. A rival is Unheard, unless it is the value being replaced."""
    found = _with_companions(utterance, found)
    wants = [each for each in found if isinstance(each, c.Want)]
    vague = [each for each in found if isinstance(each, c.Unheard) and _is_settled(each, wants)]
    by_slot: dict[tuple[str, str], list[c.Want]] = {}
    for want in wants:
        by_slot.setdefault((want.domain, want.field), []).append(want)
    surest = {slot: _surest(utterance, rivals) for slot, rivals in by_slot.items()}
    for command in found:
        if not isinstance(command, c.Want):
            if not _only_repeats(utterance, command) and command not in vague:
                yield command
            continue
        best = surest[command.domain, command.field]
        if command is best:
            doubted = command.field == "day" and any(each.field == "day" for each in vague)
            yield (
                replace(_in_the_period(command, vague), confidence=DOUBTFUL) if doubted else command
            )
        elif not (
            command.bound
            or best.bound
            or command.values == best.values
            or grounding.is_held(utterance, command)
            or _is_a_fallback(utterance, command)
        ):
            yield c.Unheard(gap=Gap.RIVAL, text=command.text, span=command.span)


def _only_repeats(utterance: Utterance, command: c.Command) -> bool:
    """A stray value that the state has already. In a step it means something new: "two more"."""
    loose = isinstance(command, c.Unheard) and not command.field
    steps = loose and command.span and utterance.tags(Tag.SHIFT, on=command.span)
    return loose and not steps and grounding.is_known(utterance, command.text)


def _surest(utterance: Utterance, rivals: Sequence[c.Want]) -> c.Want:
    return max(rivals, key=lambda want: _standing(utterance, want, rivals))


def _standing(utterance: Utterance, want: c.Want, rivals: Sequence[c.Want]) -> tuple[float, ...]:
    lead = f" {fold(utterance.text[: want.span[0]])}" if want.span else ""
    return (
        not lead.endswith(" not"),
        not any(_rules_out(other, want) for other in rivals),
        not want.bound,
        not _counts_other_things(utterance, want),
        not _is_a_fallback(utterance, want),
        bool(want.bound and (want.bound.least or want.bound.most)),
        not lead.endswith((" my", " our")),  # "move my 6pm booking"
        not grounding.is_held(utterance, want),
        not _is_only_a_feast(want),
        Intent.CHANGE in utterance.intents and lead.removesuffix(" the").endswith(" to"),
        utterance.own and utterance.clause(want.span or (0, 0)).endswith("?"),
        not (want.weekly and utterance.domain.way is Way.NIGHTS),  # it names one of the nights
        want.text.lower() not in ("noon", "midday"),  # beside a clock time, it is the meal
        _is_the_first_of_two(utterance, want, rivals),
        want.source == MODEL,
        "weekend" not in want.text.lower(),
        want.field == "people" and want.text.isdecimal() and want.source == "contrast",
        want.confidence,
    )


def _is_only_a_feast(want: c.Want) -> bool:
    """Beside a date it is the occasion: "for Easter, from the 26th"."""
    undated = want.field == "day" and not any(map(str.isdigit, want.text))
    return undated and bool(phrase_of(want.text).find("FEAST"))


def _in_the_period(want: c.Want, vague: Sequence[c.Unheard]) -> c.Want:
    """A weekday and a week or a month that are said apart: "Thursday, but next week"."""
    starts = [each.options[0] for each in vague if each.why is Why.PERIOD and each.options]
    if not (starts and want.weekly):
        return want
    said, start = dt.date.fromisoformat(want.values[0]), dt.date.fromisoformat(starts[0])
    date = start + dt.timedelta((said - start).days % 7)
    return replace(want, values=(date.isoformat(),), weekly=False) if said < start else want


def _counts_other_things(utterance: Utterance, want: c.Want) -> bool:
    """A bare number before a plural is a weak claim to the party: "two places"."""
    bare = want.field == "people" and " " not in want.text
    after = utterance.text[want.span[1] :].partition(",")[0] if bare and want.span else ""
    noun = fold(after).partition(" ")[0] if after.startswith(" ") else ""
    return noun.endswith("s") and noun not in FUNCTION_WORDS


def _is_the_first_of_two(utterance: Utterance, want: c.Want, rivals: Sequence[c.Want]) -> bool:
    """Of "a cut at 11 and a shave at noon", the cut is booked first."""
    end = want.span[1] if want.span else len(utterance.text)
    between = (fold(utterance.text[end : r.span[0]]).split() for r in rivals if r.span)
    timed = utterance.domain.way is Way.APPOINTMENT and want.field == "time"
    return timed and any("and" in words for words in between)


def fallbacks(utterance: Utterance) -> list[Span]:
    """Second choices: those that are tagged, and a value that an "if" parts from its like."""
    spans = [tag.span for tag in utterance.tags(Tag.FALLBACK)]
    for first, second in combinations(utterance.stretches[:_MOST_VALUES], 2):
        between = fold(utterance.text[first.end : second.start]).split()
        if first.shape is second.shape is not Shape.NUMBER and (
            "if" in between or "otherwise" in between
        ):
            spans.append((second.start, second.end))
    return spans


def _is_a_fallback(utterance: Utterance, want: c.Want) -> bool:
    return any(overlap(want.span, span) for span in fallbacks(utterance))


def _rules_out(window: c.Want, want: c.Want) -> bool:
    """A time outside the turn's own limit is the reason for it: "I work till 3, so after 4"."""
    if not window.bound or want.bound or not any(map(str.isdigit, window.text)):
        return False
    minute = minute_of(want.values[0])
    return not (window.bound.least or 0) <= minute <= (window.bound.most or minute)


def _is_settled(unheard: c.Unheard, wants: Sequence[c.Want]) -> bool:
    """Whether it is vague, beside a value that is not: "we marry in April. Is the 9th free?"."""
    unread = unheard.why is Why.PARTLY and unheard.field == "people"  # "two, me and my lodger"
    vague = (unheard.why in VAGUE_REASONS or unread) and not any(map(str.isdigit, unheard.text))
    vague = vague or (unheard.why is Why.PAST and unheard.source != MODEL)  # "I fell a week ago"
    given = any(want.field == unheard.field for want in wants)
    return vague and given and unheard.field in ("day", "people") and not unheard.options[1:]


def _brought(utterance: Utterance, party: c.Want) -> int:
    """How many come with those who speak: "my wife and I would like to bring our son"."""
    if not party.span or not party.text.lower().endswith(" and i"):
        return 0
    later = (tag.span for tag in utterance.tags(Tag.PEOPLE) if tag.span[0] > party.span[1])
    phrases = (fold(utterance.at(span)["text"]) for span in later)
    counts = (grounding.count(phrase) for phrase in phrases if phrase.startswith(("my ", "our ")))
    return next(filter(None, counts), 0)


def _with_companions(utterance: Utterance, found: Sequence[c.Command]) -> Sequence[c.Command]:
    """ "My wife and I would like to come with another couple" is one party."""
    parties = [each for each in found if isinstance(each, c.Want) and each.field == "people"]
    if len(parties) == 1 and (brought := _brought(utterance, parties[0])):
        total = str(int(parties[0].values[0]) + brought)
        whole = replace(parties[0], values=(total,), confidence=DOUBTFUL)
        return [whole if each is parties[0] else each for each in found]
    if len(parties) != 2 or not (span := parties[1].span):
        return found
    lead = utterance.text[: span[1]].lower().split()[: len(utterance.text[: span[0]].split()) + 1]
    if not {"with", "plus"}.intersection(lead[-2:]) or " i" not in parties[0].text.lower()[-2:]:
        return found
    total = str(sum(int(each.values[0]) for each in parties))
    whole = replace(parties[0], values=(total,), confidence=DOUBTFUL)
    return [whole, *(each for each in found if each not in parties)]
