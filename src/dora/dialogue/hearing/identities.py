"""Who the customer is."""

from collections.abc import Iterator
from typing import Literal

from rapidfuzz.fuzz import ratio

from dora.dialogue import commands as c
from dora.dialogue.commands import DOUBTFUL
from dora.dialogue.english import EVERYDAY, FUNCTION_WORDS, TITLES
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.days import MONTHS
from dora.dialogue.hearing.staff import staff_named
from dora.dialogue.hearing.utterance import Span, Utterance, Words, overlap
from dora.dialogue.model import Intent, Tag, Tagged
from dora.dialogue.pending import ReadBack
from dora.dialogue.schema import WEEKDAYS
from dora.dialogue.text import fold
from dora.dialogue.values.readings import Shape

_DETAILS: dict[Shape, Literal["phone", "email", "reference"]] = {
    Shape.PHONE: "phone",
    Shape.EMAIL: "email",
    Shape.REFERENCE: "reference",
}
_LONGEST_NAME, _LONGEST_ANSWER = 4, 10  # words
_NO_SURNAMES = FUNCTION_WORDS | {
    "thanks",
    "cheers",
    "phone",
    "number",
    "tomorrow",
    "tonight",
    *WEEKDAYS,
}
_PLAIN_ANSWER = 5  # words, past which a name in lower case needs the tracker's word for it
_SURELY_A_NAME = 0.9
_ALIKE = 60  # percent, from which a word may be a name spelt again
_NO_NAME = {
    Intent.DECLINE, Intent.CANCEL, Intent.PERSON, Intent.RESTART, Intent.UNDO, Intent.BYE,
    Intent.HELP, Intent.AMENITY, Intent.CHANGE,
}  # fmt: skip


def identities(utterance: Utterance) -> Iterator[c.Command]:
    contacts = [each for each in utterance.stretches if each.shape in _DETAILS]
    for stretch in contacts:
        words, detail = utterance.at((stretch.start, stretch.end)), _DETAILS[stretch.shape]
        value = words["text"].upper() if detail == "reference" else words["text"]
        if not _is_ours(utterance, value):
            yield c.Identify(detail=detail, value=value, source="scanner", **words)
    read_back = isinstance(utterance.state.pending, ReadBack) and utterance.state.customer.phone
    if utterance.means(Intent.MISTYPED) and read_back and not contacts:
        # A number is never mended by the digit. With none, we ask for all of it again.
        yield c.Identify(detail="phone", value="", source="words", **utterance.whole)
    spans = [
        (s.start, s.end) for s in utterance.stretches if s in contacts or s.shape is Shape.TIME
    ]
    names = [t for t in utterance.tags(Tag.PERSON) if not any(overlap(t.span, s) for s in spans)]
    names = [tag for tag in names if not _is_a_term(utterance, tag.span)]
    names = [tag for tag in names if not _is_somebody_else(utterance.text, tag.span)]
    if "customer_name" not in utterance.awaited:  # "in April"
        dates = [(each.start, each.end) for each in utterance.stretches if each.shape is Shape.DATE]
        dates += [
            t.span for t in names if not contacts and fold(utterance.at(t.span)["text"]) in MONTHS
        ]
        names = [tag for tag in names if not any(overlap(tag.span, date) for date in dates)]
        names = [tag for tag in names if contacts or not _is_a_plain_word(utterance, tag)]
        if utterance.state.customer.name:  # a guess replaces no name
            names = [tag for tag in names if tag.confidence > _SURELY_A_NAME]
            names = [tag for tag in names if not _is_an_exclamation(utterance, tag.span)]
    if names:
        best = max(names, key=lambda tag: tag.confidence)
        first = utterance.at(best.span)["text"].partition(",")[0]  # "Ada, Ada Obi"
        again = utterance.text.find(f", {first} ", best.span[0], best.span[0] + 2 * len(first) + 4)
        best = replace(best, span=(again + 2, again + 2 + len(first))) if again >= 0 else best
        words = _without_its_lead(utterance, _whole_name(utterance, best.span))
        yield c.Identify(detail="name", value=words["text"], confidence=best.confidence, **words)
    elif (span := _bare_name(utterance)) and _is_an_answer(utterance, span):
        words = _without_its_lead(utterance, span)
        yield c.Identify(
            detail="name", value=words["text"], source="answer", confidence=DOUBTFUL, **words
        )


def _is_a_plain_word(utterance: Utterance, tag: Tagged) -> bool:
    """Unasked, and from somebody who uses capitals, a name has one or is tagged very surely.

    A word that opens the turn by itself is a greeting.
    """
    text, (start, end) = utterance.text, tag.span
    lower = text[start:end].islower() and not text.islower() and tag.confidence < _SURELY_A_NAME
    opens = text[end:][:1] in ".!" and " " not in text[:end]
    return (lower or opens) and len(text.split()) > _PLAIN_ANSWER


def _is_an_exclamation(utterance: Utterance, span: Span) -> bool:
    """A lone word beside a plain yes, and unlike the name that they gave: "Yes. Grazie!"."""
    said, name = fold(utterance.at(span)["text"]), fold(utterance.state.customer.name or "")
    lone = " " not in said and fold(utterance.clause(span)) == said
    agrees = Intent.AFFIRM in utterance.intents and not utterance.intents & _NO_NAME
    return lone and agrees and all(ratio(said, word) < _ALIKE for word in name.split())


def _is_an_answer(utterance: Utterance, span: Span) -> bool:
    words = [word for word in utterance.text.split() if not word[0].isdigit()]
    buried = len(words) > _PLAIN_ANSWER and utterance.text[span[0]].islower()
    taken = utterance.tags(Tag.RANK, Tag.BOUND, Tag.SHIFT, on=span) or _is_a_term(utterance, span)
    return not (utterance.state.stalled or buried or taken)


def _is_ours(utterance: Utterance, value: str) -> bool:
    """Whether it is a fact of the venue in focus, said back: its phone number, a train's id."""
    venues = map(utterance.world.venue, utterance.state.focus.values())
    return any(value in venue.facts.values() for venue in venues if venue)


def _is_a_term(utterance: Utterance, span: Span) -> bool:
    """ "With Marco" is the stylist, unless we have just asked for a name."""
    marks = [m for m in utterance.marks if m.exact and m.start <= span[0] and span[1] <= m.end]
    if utterance.world.own and any(
        m.end - m.start > span[1] - span[0] + len("the ") for m in marks
    ):
        return True  # one word of a service's name
    domain = utterance.world.schema.get(utterance.state.domain)
    staff = (
        at for _, at in (staff_named(utterance, domain) if domain else ()) if overlap(at, span)
    )
    if any(utterance.text[: at[0]].lower().endswith(("with ", "see ")) for at in staff):
        return True
    chosen = fold(f"{utterance.state.then} {_service(utterance)}").split()
    if fold(utterance.at(span)["text"]) in chosen:
        return True
    said = utterance.at(span)["text"]
    if said.islower() and domain and any(m.slot[1] != domain.rules.holds for m in marks):
        return True  # "I said single"
    world, unasked = utterance.world, said.islower() and "customer_name" not in utterance.awaited
    slots = ((name, world.schema[name].label) for name in world.own if world.schema[name].declared)
    if unasked and any(
        said in fold(e).split() for slot in slots for e in world.lexicon.values(slot)
    ):
        return True  # "the 9am vinyasa"
    if said.islower() and fold(utterance.text[: span[0]]).split()[-1:] == ["the"]:
        return True  # "the clay court"
    rows = [m for m in marks if m.slot[1] == utterance.world.schema[m.slot[0]].label]
    if rows and utterance.world.own and utterance.tags(Tag.PEOPLE, Tag.DAY, Tag.TIME):
        return True  # "Skye, for two"
    wished = utterance.tags(Tag.WANTED, on=span) or any(
        overlap(span, u.span) for u in utterance.tracked.updates.values()
    )
    return "customer_name" not in utterance.awaited and any(marks) and bool(wished)


def _is_somebody_else(text: str, span: Span) -> bool:
    """ "Ben's dropped out", "I'm not Ben"."""
    owns = text[span[1] : span[1] + 3] in ("'s ", "\N{RIGHT SINGLE QUOTATION MARK}s ")
    alone = " " not in text[span[0] : span[1]]
    return (owns and alone) or text[: span[0]].lower().endswith(" not ")


def _service(utterance: Utterance) -> str:
    domain = utterance.world.schema.get(utterance.state.domain)
    offers_services = domain and domain.rules.holds not in (None, domain.label)
    return (domain and offers_services and utterance.state.value(domain.label)) or ""


def _without_its_lead(utterance: Utterance, span: Span) -> Words:
    """No name begins with a contraction or a yes: "it's", "yesss"."""
    lead, _, rest = utterance.text[span[0] : span[1]].partition(" ")
    contracted = rest and lead[-2:] in ("'s", "\N{RIGHT SINGLE QUOTATION MARK}s")
    agrees = rest and "".join(dict.fromkeys(fold(lead))) in ("yes", "yeah", "yep", "ok")
    return utterance.at((span[0] + len(lead) + 1, span[1]) if contracted or agrees else span)


def _whole_name(utterance: Utterance, span: Span) -> Span:
    """With the first name or the surname beside it that the tag left out."""
    (start, end), text = span, utterance.text
    end = start + len(text[start:end].partition(",")[0])
    end += _is_a_title(utterance, (start, end)) and text[end : end + 1] == "."
    bare = _bare_name(utterance)
    ended = text[end : end + 2] in (". ", "! ")
    if (
        bare
        and overlap(bare, span)
        and "," not in text[bare[0] : bare[1]]
        and " and " not in text[end : bare[1]]
        and not ended
        and bare != span
    ):
        return min(start, bare[0]), max(end, bare[1])
    before, after = text[:start].split(" ")[-2:], text[end:].split(" ")[:2]
    first = before[0] if before[1:] == [""] else ""
    last = after[1].rstrip(".,!") if after[:1] == [""] and after[1:] else ""
    valued = [(each.start, each.end) for each in utterance.stretches]
    valued += [(each.start, each.end) for each in utterance.marks]

    def is_a_name(word: str, at: int) -> bool:
        free = not any(overlap((at, at + len(word)), other) for other in valued)
        cased = word.istitle() or (text[start:end].islower() and _is_apart(text, at, word))
        return cased and word.isalpha() and fold(word) not in EVERYDAY and free

    if len(text[start:end].split()) == 1 and is_a_name(first, start - len(first) - 1):
        return start - len(first) - 1, end
    # A common word may be a surname too, if it has a capital and no further word follows.
    rest = text[end + 1 + len(last) :].removeprefix(" ")
    closes = not rest[:1].isalpha() and last.istitle() and text[start:end].istitle()
    surname = is_a_name(last, end + 1) or (closes and fold(last) not in _NO_SURNAMES)
    return (start, end + 1 + len(last)) if surname else (start, end)


def _is_apart(text: str, at: int, word: str) -> bool:
    """Without capitals, only a word that begins or ends its clause is the rest of a name."""
    before, after = text[:at].rstrip()[-1:], text[at + len(word) :].lstrip()[:1]
    return not (before.isalpha() and after.isalpha())


def _is_a_title(utterance: Utterance, span: Span) -> bool:
    word = fold(utterance.text[span[0] : span[1]])
    return word in TITLES or len(word) == 1


def _bare_name(utterance: Utterance) -> Span | None:
    """When we asked for a name, a few words that are nothing else are one."""
    if (
        "customer_name" not in utterance.awaited
        or utterance.intents & _NO_NAME
        or "?" in utterance.text
        or len(utterance.text.split()) > _LONGEST_ANSWER
    ):
        return None
    if utterance.tracked.requests or utterance.tags(Tag.NOTE, Tag.ASKED):
        return None
    if Intent.BOOK in utterance.intents and utterance.tags(Tag.WANTED, Tag.DAY, Tag.TIME):
        return None
    valued = [(each.start, each.end) for each in utterance.stretches]
    spans, at = [], 0
    for word in utterance.text.split():
        at = utterance.text.index(word, at)
        span, folded = (at, at + len(word)), fold(word).replace(" ", "")
        if (
            folded.isalpha()
            and folded not in EVERYDAY
            and not any(overlap(span, s) for s in valued)
        ):
            spans.append(span)
        at += len(word)
    while spans[1:] and not _is_a_title(utterance, spans[0]):
        if {".", "!"}.isdisjoint(utterance.text[spans[0][1] - 1 : spans[1][0]]):
            break
        spans = spans[1:]  # "sweet, ok. Finn Doyle"
    spans = [span for span in spans if "," not in utterance.text[spans[0][0] : span[0]]]
    whole = spans and len(utterance.text[spans[0][0] : spans[-1][1]].split()) <= _LONGEST_NAME
    return (spans[0][0], spans[-1][1]) if whole else None
