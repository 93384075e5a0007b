"""Times of day, as people say them."""

import re

from dora.dialogue.numbers import digits, respelt
from dora.dialogue.spelling import Speller
from dora.dialogue.text import fold

_LONGEST = 100
_DAY = 24 * 60

# The hours that a word in the utterance can speak of.
_HOURS = {
    **{"morning": range(1, 12), "breakfast": range(5, 12), "brunch": range(9, 15)},
    **{"lunch": range(10, 17), "afternoon": range(12, 19), "evening": range(16, 24)},
    **dict.fromkeys(("dinner", "supper"), range(16, 23)),
    **dict.fromkeys(("tonight", "tonite", "night"), range(16, 28)),
}
_SPELLER = Speller(("morning", "afternoon", "evening", "tonight"))
# Neither a greeting nor a hotel says anything about the hour.
_ASIDES = re.compile(
    r"\bgood (?:morning|afternoon|evening|night)\b|^(?:morning|afternoon|evening)\b"
    r"|\bbed and breakfast\b|\b(?:a|one|per|\d+) night\b"
)
_PARTS_OF_DAY = {
    **{"early morning": "07:00", "late morning": "11:00", "morning": "09:00", "lunch": "12:00"},
    **{"late afternoon": "16:00", "afternoon": "14:00", "late evening": "21:00"},
    **{"evening": "18:00", "tonight": "19:00", "dinner": "19:00", "night": "21:00"},
}
_CLOCK = re.compile(
    r"\b(?:"
    r"(?P<offset>half|quarter|\d\d?)(?: min\w*)? (?P<way>past|after|to|till?|before) (?P<of>\d\d?)"
    r"|half (?P<half>\d\d?)"
    r"|(?P<hour>\d\d?)(?: (?:h )?(?P<minute>\d\d)(?: 00)?| (?:oh|o|0) (?P<units>\d))?"
    r"|(?P<packed>\d{3,4})"
    r")\b"
)
_HOUR_WORD = "(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
# "For four ten" may be a party and an hour, and "ten to eight" a range or a change.
_SPOKEN = re.compile(
    rf"\b(?:(?:half|quarter) (?:past|to) (?:{_HOUR_WORD}|\d\d?)"
    rf"|(?<!for ){_HOUR_WORD}[ -](?:oh five|ten|fifteen|(?:twen|thir|for|fif)ty(?:[ -]five)?))\b",
    re.IGNORECASE,
)
_NOT_A_TIME = re.compile(
    r" (?:people|persons?|guests?|adults?|nights|days?|stars?|tickets?|of us|min\w*|st|nd|rd|th)\b"
)


def parse_time(phrase: str, *, dining: bool = False, context: str = "") -> str | None:
    """The phrase's time as `HH:MM`, or None if it is impossible or not a time.

    Without am or pm, a meal is at a meal time, and otherwise the context (the whole utterance) may
    name the part of the day. Failing that, a spoken hour from 1 to 6 is in the afternoon, while
    "5:15" is read as a timetable would print it.
    """
    if len(phrase) > _LONGEST or re.search(r"(?<![\w-])-\d", phrase):
        return None
    text = _normal(phrase)
    clock = next((m for m in _CLOCK.finditer(text) if not _NOT_A_TIME.match(text, m.end())), None)
    if clock is None:
        parts = (time for part, time in _PARTS_OF_DAY.items() if re.search(rf"\b{part}", text))
        return None if dining or re.search(r"\d", text) else next(parts, None)
    rest = text[clock.end() :]
    reading = _read(clock)
    if reading is None or re.match(r" (?:\d|hours? (?:from|time))", rest):
        return None
    if re.search(r"\bin $", text[: clock.start()]) and rest.startswith(" hour"):
        return None
    hour, minutes, printed = reading
    if int(hour) > 24:
        return None
    start = _hour(hour, text, rest, dining=dining, printed=printed, context=context)
    if start is None:
        return None
    return "{:02}:{:02}".format(*divmod((60 * start + minutes) % _DAY, 60))


def whole_time(text: str, span: tuple[int, int]) -> tuple[int, int]:
    """The span, widened over a time in words that it cuts: "fifteen" of "one fifteen"."""
    start, end = span
    for spoken in _SPOKEN.finditer(text):
        cut = spoken.start() < end and start < spoken.end()
        if cut and not _NOT_A_TIME.match(text.lower(), spoken.end()):
            return min(start, spoken.start()), max(end, spoken.end())
    return span


def _spelt(text: str) -> str:
    """Folded, and with typos mended in the parts of the day, where one costs twelve hours."""
    return " ".join(next(iter(_SPELLER.corrections(word)), word) for word in fold(text).split())


def _normal(phrase: str) -> str:
    text = re.sub(r"(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)|(?<=[a-z]{3})(?=ish\b)", " ", _spelt(phrase))
    text = re.sub(r"\b([ap]) m\b", r"\1m", digits(" ".join(map(respelt, text.split()))))
    text = re.sub(r"\b(?:oh|o|0) (\d) (?=\d\d|hundred)", r"0\1 ", text)
    text = re.sub(r"(?<=\d) hundred\b", " 00", text)
    text = re.sub(r"\b(?:12 (?:00 )?)?(?:noon|mid ?day)\b", "12 pm", text)
    return re.sub(r"\b(?:12 (?:00 )?)?mid ?ni(?:ght|te)\b", "12 am", text)


def _read(clock: re.Match[str]) -> tuple[str, int, bool] | None:
    """The hour as written, the minutes after it, and whether both were given as figures."""
    if clock["half"]:
        return clock["half"], 30, False
    if clock["way"]:
        offset = {"half": 30, "quarter": 15}.get(clock["offset"]) or int(clock["offset"])
        sign = 1 if clock["way"] in ("past", "after") else -1
        # "7 to 8" is a range, not 07:53.
        if sign < 0 and offset % 5 and "min" not in clock[0]:
            return clock["offset"], 0, False
        return (clock["of"], sign * offset, False) if offset < 60 else None
    packed = clock["packed"]
    hour = packed[:-2] if packed else clock["hour"]
    minute = packed[-2:] if packed else clock["minute"] or clock["units"]
    return (hour, int(minute or 0), bool(minute)) if int(minute or 0) < 60 else None


def _hour(
    written: str, text: str, rest: str, *, dining: bool, printed: bool, context: str
) -> int | None:
    hour = int(written)
    suffix = re.match(r"(?: oclock| o clock| ish)? (?:([ap])m\b|([ap])$)", rest)
    half = suffix and (suffix[1] or suffix[2])
    if hour > 12:
        return None if half == "a" and hour < 24 else hour
    if half:
        return hour % 12 + (12 if half == "p" else 0)
    if hour == 0 or (written.startswith("0") and _HOURS.keys().isdisjoint(text.split())):
        return hour
    for words in (text, _ASIDES.sub("", _spelt(context))):
        meant = {h for word in words.split() for h in _HOURS.get(word, ()) if h % 12 == hour % 12}
        if len(meant) == 1:
            return meant.pop()
    if dining:
        # "10:30" is already a time on the 24-hour clock, while "ten" is a late dinner.
        return hour if hour >= (10 if printed else 11) else hour + 12
    return hour + 12 if hour <= 6 and not printed else hour
