"""Counts and choices, as people say them."""

import re

from dora.dialogue.spelling import Speller
from dora.dialogue.text import fold

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINAL = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
_CARDINALS = {
    **{word: number for number, word in enumerate(_SMALL.split())},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)},
    "fourty": 40,
}
_ORDINALS = {**{word: n for n, word in enumerate(_ORDINAL.split(), start=1)}, "thirtieth": 30}
_SPELLER = Speller(_CARDINALS)
_NOT_TYPOS = frozenset(
    {"for", "our", "your", "there", "fine", "nice", "night", "right", "even", "none"}
)

_SELF = frozenset({"me", "myself", "i", "im"})
_COMPANION = """wife husband partner friend girlfriend boyfriend spouse fiance fiancee colleague
    mum mom mother dad father son daughter sister brother boss mate date child kid baby guest other
    another gf bf missus cousin aunt uncle gran grandma grandmother grandad grandfather client"""
_HEADS = {**dict.fromkeys(_COMPANION.split(), 1), "parents": 2, "grandparents": 2, "twins": 2}
_UNCOUNTED = re.compile(
    r"\b(friends|kids|children|family|colleagues|mates|others|guests|few|several|some)\b"
)
_IDIOMS = tuple(
    (re.compile(rf"\b(?:{pattern})\b"), meaning)
    for pattern, meaning in (
        (r"no ?1|nobody|none", "0"),
        (r"half a dozen", "6"),
        (r"(?:a )?dozen", "12"),
        (r"(?:a )?(?:couple|pair)(?: of)?|both", "2"),
        (r"(?:a )?trio", "3"),
        (r"alone|solo|on my own|(?:a )?single|overnight", "1"),
        (r"(?:an?|the|just) (?=night|day|person|adult|(?:train )?ticket|seat|star|week\b)", "1 "),
        (r"(?:a |the )?weekend", "2"),
    )
)
_MULTIPLES = {"week": 7, "fortnight": 14, "couples": 2, "hundred": 100, "thousand": 1000}
_LONGEST = 200

_CHOICE = re.compile(
    r"(?:(?:ok|okay|yes|yeah|um|er|oh|hmm|well|actually|please|just|maybe|i|ill|id|we|lets|will"
    r"|would|think|like|want|prefer|take|have|try|go|with|for|pick|choose|mean|meant|book|give|me"
    r"|do|how|what|about|make|it|its|the|that) )*"
    r"(?:(?P<ordinal>\d{1,2})(?:st|nd|rd|th)|(?P<end>last|latter|final|former|top)"
    r"|(?:number|option|choice|num) ?(?P<number>\d{1,2}))"
    r"(?: (?:1|option|choice|place|restaurant|hotel|please|pls|plz|thanks|thank|you|then|sounds"
    r"|looks|is|will|would|be|do|works|good|fine|great|nice|best|ok|okay|i|think|for|me|us"
    r"|of|them|those|mentioned|said))*"
)


def digits(text: str) -> str:
    """Folded text with its number words in digits: "twenty first" is "21st", "seven ten" "7 10"."""
    out: list[str] = []
    tens = False
    for word in text.split():
        number = _CARDINALS.get(word, _ORDINALS.get(word))
        if number is None:
            out.append(word)
        else:
            if tens and 0 < number < 10:
                number += int(out.pop())
            out.append(f"{number}th" if word in _ORDINALS else str(number))
        tens = _CARDINALS.get(word, 0) >= 20
    return " ".join(out)


def parse_count(phrase: str) -> int | None:
    """How many people, nights or stars the phrase says. Zero and negatives come back as such."""
    if len(phrase) > _LONGEST or re.search(r"\d[.:,/]\d|\d ?[ap]m\b|\d ?- ?\d", phrase.lower()):
        return None
    signed = re.sub(r"(?<![\w-])[-\u2212](?=\d)", "minus ", phrase).replace("+", " plus ")
    words = fold(signed.replace(",", " and ")).split()
    count = _count(words)
    return _count([respelt(word) for word in words]) if count is None else count


def respelt(word: str) -> str:
    """The number word of which this is a typo, or else the word itself."""
    known = word in _NOT_TYPOS or word in _CARDINALS or word in _ORDINALS
    return word if known else next(iter(_SPELLER.corrections(word)), word)


def _count(words: list[str]) -> int | None:
    text = re.sub(r"(?<=\d)(?!st\b|nd\b|rd\b|th\b)(?=[a-z])|(?<=\bx)(?=\d)", " ", " ".join(words))
    text = digits(text)
    for pattern, meaning in _IDIOMS:
        text = pattern.sub(meaning, text)
    if total := re.search(r"\b(\d+) (?:of us|in total|in all|altogether|\w* ?including)\b", text):
        return int(total[1])
    parts = [part.split() for part in re.split(r"\b(?:and|plus|with)\b", text)]
    counts = [_part(part) for part in parts]
    pairs = list(zip(parts, counts, strict=True))
    if any(count is None and _UNCOUNTED.search(" ".join(part)) for part, count in pairs):
        return None
    known = [count for count in counts if count is not None]
    if not known or re.search(r"\d (?:or|to) \d|\bhalf\b", text):
        return None
    # "With my wife" leaves the speaker unsaid.
    unsaid = not parts[0] and len(parts) > 1 and not _SELF.intersection(text.split())
    return sum(known) + unsaid


def _part(words: list[str]) -> int | None:
    multiple = next((n for w in words if (n := _MULTIPLES.get(w, _MULTIPLES.get(w[:-1])))), None)
    for at, word in enumerate(words):
        if word.isdecimal():
            sign = -1 if words[at - 1 : at] in (["minus"], ["negative"]) else 1
            return sign * int(word) * (multiple or 1)
    if multiple:
        return multiple
    heads = max((_HEADS.get(word, 0) for word in words), default=0)
    return heads + bool(_SELF.intersection(words)) or None


def parse_choice(text: str, count: int) -> int | None:
    """The zero-based index that a whole utterance picks from a list of `count`, if it does."""
    if len(text) > _LONGEST:
        return None
    match = _CHOICE.fullmatch(digits(fold(text.replace("#", " number "))))
    if match is None:
        return None
    if match["end"]:
        index = 0 if match["end"] in ("former", "top") else count - 1
    else:
        index = int(match["ordinal"] or match["number"]) - 1
    return index if 0 <= index < count else None
