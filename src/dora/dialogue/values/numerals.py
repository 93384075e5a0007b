"""Numbers in words."""

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINAL = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
_ROUND = {word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)} | {"fourty": 40}

MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 1000}
CARDINALS = {word: number for number, word in enumerate(_SMALL.split())} | _ROUND | MULTIPLES
ORDINALS = {word: n for n, word in enumerate(_ORDINAL.split(), start=1)} | {"thirtieth": 30}


def joined(last_word: str, so_far: float | None, word: str) -> int | None:
    """The number that this word makes of the one before it, if the two are one number."""
    if word in MULTIPLES:
        times = {"a": 1, "half": 0.5}.get(last_word, so_far)
        return int(times * MULTIPLES[word]) if times and times < 1000 else None
    number = CARDINALS.get(word) or ORDINALS.get(word, 0)
    room = 10 if last_word in _ROUND else 100 if last_word in ("hundred", "thousand") else 0
    return int(so_far + number) if so_far and 0 < number < room else None


def digits(text: str) -> str:
    """Folded text with its number words in digits: "twenty first" is "21st", "seven ten" "7 10"."""
    out: list[str] = []
    last = ""
    for word in text.split():
        number = None if word in MULTIPLES else CARDINALS.get(word, ORDINALS.get(word))
        if number and last in _ROUND and number < 10:
            number += int(out.pop())
        suffix = word[-2:] if word in ORDINALS else ""
        out.append(word if number is None else f"{number}{suffix}")
        last = word
    return " ".join(out)
