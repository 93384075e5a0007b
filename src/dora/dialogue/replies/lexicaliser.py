"""Puts the values in a reply's marks, and mends the words around them."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from dora.dialogue.english import EVERYDAY, GENERIC
from dora.dialogue.replies.book import WORDS
from dora.dialogue.replies.wording import MARK, Value

_COUNTING = re.compile(r"\b(?:\d+(?! star)|no|any)(?: [\w-]+){0,4} $")
_ONE = re.compile(r"\ban? (?:[\w$£€-]+ ){0,3}$")
_AS_WRITTEN = ("greeting", "handoff", "question", "answer")


def template(marked: str, values: Sequence[Value]) -> str:
    shown = [f"[{value.slot}]" if value.slot else value.text for value in values]
    return MARK.sub(lambda mark: shown[int(mark[1])], marked)


def lexicalise(marked: str, values: Sequence[Value], noun: str, plural: str) -> str:
    """Each value goes in once, and is never read again. The nouns are those of the domain."""
    text, *pieces = MARK.split(marked)
    starts = not text or text.endswith((". ", "? ", "! "))
    for at, after in zip(pieces[::2], pieces[1::2], strict=True):
        slot, value, verbatim = values[int(at)]
        if not verbatim:
            value = _cased(slot, value) if value == value.lower() else value
            text, value, after = _agree(slot, text, value, after, noun, plural)
        if value == "1":
            after = re.sub(r"^ (\w+)", lambda w: f" {WORDS['singular'].get(w[1], w[1])}", after)
        vowel = re.match(WORDS["takes_an"], normalize("NFD", value.lower())) or re.match(
            WORDS["spelt_an"], value
        )
        text = re.sub(r"(?<![\w'])([Aa])n? $", r"\1n " if vowel else r"\1 ", text)
        if starts and slot not in _AS_WRITTEN and value.split(" ")[0].islower():
            value = value[0].upper() + value[1:]
        starts = after.endswith((". ", "? ", "! "))
        text += value + (after.removeprefix(".") if value.endswith((".", "?", "!")) else after)
    return text


def _cased(slot: str, value: str) -> str:
    """Capitals for a value that has none."""
    words = value.split(" ")
    if slot in WORDS["upper"]:
        return value.upper()
    if slot == "food":
        kept = [bool(re.search(WORDS["common_foods"], word)) for word in words]
    elif slot in ("departure", "destination") and {*words} <= EVERYDAY | GENERIC:  # "the station"
        return value
    elif slot in WORDS["proper"]:
        kept = [w in WORDS["small"] and (at > 0 or slot != "name") for at, w in enumerate(words)]
    else:
        return value
    return " ".join(w if k else w[:1].upper() + w[1:] for w, k in zip(words, kept, strict=True))


def _agree(
    slot: str, before: str, value: str, after: str, noun: str, plural: str
) -> tuple[str, str, str]:
    lower = value.lower()
    if slot == "type":
        one = _ONE.search(before)
        counted = after.startswith("s") or (_COUNTING.search(before) and not one)
        after = after.removeprefix("s")
        if after.startswith((f" {noun}", " options", " places")):
            pass
        elif re.search(WORDS["uncounted"], lower):
            after = f" {plural}{after}" if counted else f" {noun}{after}" if one else after
        elif counted:
            ending = "es" if lower.endswith(("ch", "sh", "x")) else "s"
            value = re.sub(r"(?<=[^aeiou])y$", "ie", value) + ending
    elif slot == "area" and (lower.startswith("the ") or not re.search(WORDS["takes_the"], lower)):
        if not re.match(r" area\b(?! of)", after) or lower.startswith("the "):
            before = re.sub(r"\b[Tt]he $", "", before)
            side = r"^ (?:(?:part|side|area|end) )?of (?:town|the city)|^ (?:area|side)\b"
            after = re.sub(side, "", after)
        value = value if value != lower else value.title().replace(" Or ", " or ")
    elif slot == "pricerange" and after.startswith(" priced"):
        moderate = lower == "moderate"
        value, after = ("moderately", after) if moderate else (value, after[len(" priced") :])
    elif slot == "stars":  # not "2 5 star hotels"
        before = re.sub(r"(?<=\d) $", " matching ", before)
    # "Seafood food", or "the emergency department department".
    word = re.match(rf" (food|department|{re.escape(noun)})\b", after)
    return before, value, after[word.end() :] if word and lower.endswith(word[1]) else after
