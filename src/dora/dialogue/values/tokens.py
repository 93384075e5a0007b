"""Text as the words, numbers and marks that the grammar knows."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from dora.dialogue.spelling import Speller
from dora.dialogue.text import fold
from dora.dialogue.values.almanac import MONTHS, WEEKDAYS
from dora.dialogue.values.grammar import SYMBOLS, SYNONYMS
from dora.dialogue.values.numerals import CARDINALS, MULTIPLES, ORDINALS, joined


class Token(NamedTuple):
    word: str  # as the grammar has it
    text: str
    number: float | None
    start: int
    end: int


_TOKEN = re.compile(
    r"(?=\S)(?:(?P<letters>[a-z]{2,}+(?![\w'\u2019]))"
    r"|(?P<plain>24/7|we['\u2019]d\b|[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}\b(?<![ap]m|th))"
    r"|(?P<word>(?:o['\u2019\x22]? ?clock|[ap]\.m\b\.?|[ap] m|2(?:day|nite|moro|morrow))(?![a-z])"
    r"|(?<!\d)(?:[a-wyz]|[a-z]{2}(?<!at|on|by|to|pm|am))\d\w*|[^\W\d_]+(?:['\u2019][^\W\d_]+)?)"
    r"|(?P<figures>\d{1,4}(?P<mark>[/.-])\d\d?(?P=mark)(?:\d{4}|\d\d?)(?![\d:])|\d\d?/\d\d?(?!:?\d))"
    r"|(?P<clock>\d+:\d+(?::\d\d)?|(?<!in )\d\d?h\d\d(?!\d))|(?P<dotted>\d\d?\.[0-5]\d(?!\d))"
    r"|(?P<decimal>\d+\.\d+)|(?P<nth>\d+(?:st|nd|rd|th)(?:\b|(?=of)))"
    r"|(?P<number>\d{1,3}(?:,\d{3})+(?!\d)|\d+)|(?P<sign>[-\u2010-\u2015\u2212,.;!?\n()/+&#@%$£€]))",
    re.IGNORECASE,
)
_SIGNS = {
    **dict.fromkeys(",()", "<comma>"),
    **dict.fromkeys(".;!?\n", "<stop>"),
    **dict.fromkeys("$£€", "<currency>"),
    **{"/": "<slash>", "+": "plus", "&": "and", "#": "number", "@": "at", "%": "thing"},
}
_UNSHORTENED = frozenset((*WEEKDAYS, *MONTHS))
_CALENDAR = _UNSHORTENED | {"mon", "wed", "sat", "sun"}
_RANGE_ENDS = _CALENDAR | {"noon", "midnight", "tomorrow", "<currency>"}
_DAY_WORDS = (*WEEKDAYS, "today", "tonight", "tomorrow", "yesterday", "weekend", "people", "person")
_LONG_WORDS = (*_DAY_WORDS, "morning", "afternoon", "evening", *(m for m in MONTHS if len(m) > 4))
# Anywhere in a turn only long words are mended. In a phrase known to be a value, short ones too.
_SPELLERS = {
    False: Speller(_LONG_WORDS),
    True: Speller((*_LONG_WORDS, "nights", "adults", "minutes", *CARDINALS)),
}
_NOT_TYPOS = """fine nice right even none sundae sundry moaning mourning warning evading weakened
    toady seen tent sight height weight fight light might tree free match marsh fort tour hive
    parson prison persona poison larch"""
MOST_TOKENS = 450
_MOST_MENDED = 30  # unknown words in one text, which bounds its cost


def tokenise(text: str, *, lenient: bool = False) -> list[Token]:
    tokens: list[Token] = []
    unknown = 0
    for found in islice(_TOKEN.finditer(text), MOST_TOKENS):
        kind, (start, end) = found.lastgroup or "", found.span()
        word, plain, number = _classified(kind, found[0])
        if word in ("<word>", "<words>", "<ing>") and (unknown := unknown + 1) <= _MOST_MENDED:
            if (stem := plain.removesuffix("ish")) in CARDINALS or stem == "noon":
                tokens.append(Token(*_word(stem), start, end - len("ish")))
                word, start = "ish", end - len("ish")
            elif mended := _mended(plain, lenient):
                word, plain, number = _word(mended)
        tokens.append(Token(word, plain, number, start, end))
    return _with_long_numbers(_without_idle_marks(tokens, text))


@lru_cache(maxsize=4096)
def _classified(kind: str, text: str) -> tuple[str, str, float | None]:
    match kind:
        case "letters" | "word":
            return _word(fold(text).replace(" ", ""))
        case "sign":
            return _SIGNS.get(text, "<dash>"), text, None
        case "number":
            figures = text.replace(",", "")[:12]
            return _number_word(figures), figures, int(figures)
        case "nth":
            return "<nth>", text, int(text[:-2][:12])
        case "decimal" | "dotted":
            return f"<{kind}>", text, float(text[:12])
    return "<word>" if kind == "plain" else f"<{kind}>", text[:24], None


def _word(text: str) -> tuple[str, str, float | None]:
    if text in CARDINALS:
        return "one" if text == "one" else _number_word(str(CARDINALS[text])), text, CARDINALS[text]
    if text in ORDINALS:
        # "First" to "fifth" are more often no date at all.
        return "<ordinal>" if ORDINALS[text] <= 5 else "<nth>", text, ORDINALS[text]
    if (word := SYNONYMS.get(text, text)) in SYMBOLS and not word.isdecimal():
        return word, text, None
    return (
        "<ing>" if text.endswith("ing") else "<words>" if text[-1:] == "s" else "<word>",
        text,
        None,
    )


def _number_word(figures: str) -> str:
    number = int(figures)
    if len(figures) <= 2:
        return (
            "<padded>"
            if number < 10 and figures[1:]
            else str(number)
            if number <= 60
            else "<large>"
        )
    on_the_clock = number < 2500 and number % 100 < 60
    if len(figures) == 4 and (not on_the_clock or 2000 <= number < 2100):
        return "<year>"
    return "<packed>" if len(figures) <= 4 else "<large>"


@lru_cache(maxsize=4096)
def _mended(text: str, lenient: bool) -> str | None:
    if len(text) < (3 if lenient else 5) or text in _NOT_TYPOS.split():
        return None
    near = _SPELLERS[lenient].corrections(text)
    # "Mornings" and "today's" are other words, and no slips.
    return near[0] if len(near) == 1 and (lenient or text != f"{near[0]}s") else None


def _without_idle_marks(tokens: list[Token], text: str) -> Iterator[Token]:
    """Drop the hyphen of "4-star" and the point of "Aug.", and tell a minus from a dash."""
    for at, token in enumerate(tokens):
        if token.word in ("<dash>", "<stop>") and at + 1 < len(tokens):
            before, after = tokens[at - 1] if at else None, tokens[at + 1]
            leans_left, leans_right = before and before.end == token.start, token.end == after.start
            figure = text[after.start].isdecimal()
            if token.text == ".":
                if before and before.word in _CALENDAR and before.text not in _UNSHORTENED:
                    continue
            elif token.word == "<dash>" and leans_right:
                if leans_left and not figure and after.word not in _RANGE_ENDS:
                    continue
                if figure and not leans_left and not (before and text[before.start].isdecimal()):
                    token = token._replace(word="minus")
        yield token


def _with_long_numbers(tokens: Iterator[Token]) -> list[Token]:
    """ "Twenty one", "two dozen" and "a hundred and fifty" are each one token."""
    out: list[Token] = []
    for token in tokens:
        if out and (token.text in MULTIPLES or (token.number and token.text.isalpha())):
            at = -2 if out[-1].word == "and" and out[1:] and (out[-2].number or 0) >= 100 else -1
            if token.text == "dozen" and [t.word for t in out[-2:]] == ["half", "a"]:
                at = -2
            before = out[at]
            if number := joined(before.text, before.number, token.text):
                word = "<nth>" if token.text in ORDINALS else _number_word(str(number))
                token = Token(word, token.text, number, before.start, token.end)
                del out[at:]
        out.append(token)
    return out
