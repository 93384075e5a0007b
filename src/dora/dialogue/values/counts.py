"""Counts, parties and choices, as people say them."""

import math

from dora.dialogue.values.days import length_of
from dora.dialogue.values.numerals import digits
from dora.dialogue.values.phrases import LONGEST, Parts, Phrase, phrase_of
from dora.dialogue.values.readings import Party, Refused, Why
from dora.dialogue.values.tokens import tokenise

__all__ = ["digits", "infants_in", "parse_choice", "parse_count", "parse_party"]

_LARGEST_PARTY = 999
_INFANTS = frozenset({"baby", "babies", "infant", "infants"})
_HEADS = {"triplets": 3, "trio": 3, "threesome": 3, "pair": 2, "both": 2, "couple": 2}


def parse_count(phrase: str) -> int | None:
    """How many people, nights or stars the phrase says. Zero and negatives come back as such."""
    said = phrase_of(phrase)
    if not said.fits("SAID_COUNT"):
        party = _party(said)
        return party.people if isinstance(party, Party) else None
    if said.has("week", "fortnight"):
        return length_of(said)[1]
    return 2 if "weekend" in said else (said.find("NIGHTS_ALONE") or said).count


def parse_party(phrase: str) -> Party | Refused | None:
    party = _party(phrase_of(phrase))
    if isinstance(party, Party):
        counts = (count for count in (party.people, party.rooms) if count is not None)
        if not all(1 <= count <= _LARGEST_PARTY for count in counts):
            return Refused(Why.IMPOSSIBLE)
    return party


def infants_in(phrase: str) -> int:
    """How many of a party are too young for a bed."""
    heads = phrase_of(phrase).find_all("MEMBER")
    young = (h for h in heads if "month" in h or not _INFANTS.isdisjoint(t.text for t in h.tokens))
    return sum(_heads(head) or 0 for head in young)


def parse_choice(text: str, count: int) -> int | None:
    """The zero-based index that a turn picks from a list of `count`, if it begins by picking."""
    parts = Phrase.of(tokenise(text[:LONGEST])).read_start("CHOICE")
    if parts is None:
        return None
    pick = parts["pick"]
    if "middle" in pick:
        return count // 2 if count % 2 and count > 1 else None
    index = count - pick.count if pick.has("last", "latter") else pick.count - 1
    return index if 0 <= index < count else None


def _party(said: Phrase) -> Party | Refused | None:
    if said.fits("SOME_OF"):
        return None
    found: list[Parts] = []
    at = 0
    while at < len(said):
        if (parts := said.read_start("SAID_PART", at)) is None:
            return Refused(Why.AMBIGUOUS) if said.fits("EITHER_NUMBER") else said.unread("PARTY")
        found.append(parts)
        at += len(parts["whole"])
    rooms = [parts["room"] for parts in found if "room" in parts]
    room_count = sum(room.count for room in rooms) if rooms else None
    included = next((n for n, parts in enumerate(found) if "included" in parts), len(found))
    heads = [parts["head"] for parts in found[:included] if "head" in parts]
    if not heads:
        singles = all("single" in room or room.tokens[-1].text == "singles" for room in rooms)
        return Party(room_count if singles else None, room_count) if rooms else None
    people = _people(heads, said)
    if people is None:
        return Refused(Why.AMBIGUOUS)
    return Party(people * (room_count or 1) if said.find("EACH") else people, room_count)


def _people(heads: list[Phrase], said: Phrase) -> int | None:
    speaker = [head for head in heads if head.find("SPEAKER")]
    others = [head for head in heads if head not in speaker]
    counts = [_heads(head) for head in others]
    link = said[said.tokens.index(heads[0].tokens[-1]) + 1 :]
    if len(heads) > 1 and counts and counts[0] and heads[0].find("WHOLE_PARTY"):
        # "4 people, 2 of them children" is 4, but "4 people and 2 children" is 6.
        if not link.read_start("ADDING"):
            rest = sum(count or 0 for count in counts[1:])
            return counts[0] if rest <= counts[0] and link.words[0] != "with" else None
        speaker = [] if "us" in heads[0] else speaker
    nouns = [head.tokens[-1].text for head in others if head.has("adults", "people")]
    if None in counts or len(set(nouns)) < len(nouns):
        return None
    # "With my wife" leaves the speaker unsaid.
    unsaid = said.words[0] in ("with", "plus") and "no" not in said and "adults" not in nouns
    return sum(count or 0 for count in counts) + bool(speaker or unsaid)


def _heads(head: Phrase) -> int | None:
    """How many people one member of a list is, or None if it does not say."""
    if ages := head.find("AGES") or head.find("AGE"):
        head = Phrase.of([token for token in head.tokens if token not in ages.tokens])
        if ages.tokens[-1].text == "olds" and not head.numbers:
            return None
    if "groups" in head:
        return round(math.prod(head.numbers))
    if head.has("few", "or", "to", "<dash>"):
        return None
    if head.has("no", "nobody", "none"):
        return 0
    if head.numbers or head.find("A_COUPLE_OF"):
        return head.count * (2 if head.words[-1] in ("couples", "couple") else 1)
    if named := next((_HEADS[t.text] for t in head.tokens if t.text in _HEADS), None):
        return named
    uncounted = head.has("kins", "adults", "family", "ones") or head.words == ("people",)
    return None if uncounted else 2 if "parents" in head else 1
