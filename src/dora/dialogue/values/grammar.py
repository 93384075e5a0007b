"""Compiles the grammar in `english/`, which the parsers and the scanner share.

Each token becomes one character, so a rule is a regular expression over tokens:

    word: others     other spellings, or words that behave alike
    RULE = ...       an indented line continues it; only parsers use those named SAID_
    name:X           a part that a parser reads
    IF(X) NOT(X)     what must or must not follow; AFTER(X) and NOT_AFTER(X) look back
    1..31  ANY       a range of numbers; any token
    <clock>          a kind of token; <word>, <words> and <ing> are words that no rule knows

The first alternative that fits is taken, so the longer ones come first.
"""

import re
from collections import deque
from functools import cache
from importlib.resources import files
from itertools import count
from typing import NamedTuple

from dora.dialogue.values.almanac import FEASTS

_LOOKS = {"IF(": "=", "NOT(": "!", "AFTER(": "<=", "NOT_AFTER(": "<!"}
_PIECE = re.compile(r"\{[\d,]+\}|[a-z]+:|\d+\.\.\d+|(?:IF|NOT|AFTER|NOT_AFTER)\(|<\w+>|\w+|\S")
_TERMINAL = re.compile(r"<\w+>|[a-z\d]+")


def _read() -> tuple[dict[str, str], dict[str, list[str]]]:
    topics = sorted(files(__package__).joinpath("english").iterdir(), key=lambda file: file.name)
    text = "".join(topic.read_text(encoding="utf-8") for topic in topics)
    synonyms: dict[str, str] = {}
    rules = {}
    for line in re.sub(r"\n +", " ", re.sub(r"(?m)^ *#.*\n", "", text)).splitlines():
        name, is_rule, body = line.partition(" = ")
        if is_rule:
            rules[name] = _PIECE.findall(body)
        elif line:
            word, *others = line.replace(":", "").split()
            synonyms |= dict.fromkeys((word, *others), word)
    return synonyms, rules


SYNONYMS, _RULES = _read()
FEAST_NAMES = {tuple(SYNONYMS.get(w, w) for w in name.split()): name for name in FEASTS}
_RULES["FEAST"] = " | ".join(map(" ".join, sorted(FEAST_NAMES, key=len, reverse=True))).split()
_WORDS = (
    *map(str, range(61)),
    *(piece for rule in _RULES.values() for piece in rule if _TERMINAL.fullmatch(piece)),
    *SYNONYMS.values(),
)
# They begin past ASCII, where no character means anything to `re`, with the numbers in order.
SYMBOLS = {word: chr(code) for code, word in enumerate(dict.fromkeys(_WORDS), start=128)}


@cache
def pattern(rule: str) -> re.Pattern[str]:
    """A part called `day` becomes groups such as `day_3`, since a name may recur in a rule."""
    serial = count()
    return re.compile(re.sub(r"\(\?P<\w+", lambda g: f"{g[0]}_{next(serial)}", _rule(rule).source))


def first_symbols(rule: str) -> frozenset[str]:
    return _rule(rule).first


class _Node(NamedTuple):
    source: str
    first: frozenset[str] = frozenset()  # the symbols with which it can begin
    optional: bool = True


@cache
def _rule(name: str) -> _Node:
    return _alternatives(deque(_RULES[name]))


def _alternatives(pieces: deque[str]) -> _Node:
    """Read up to the bracket that closes the group, or to the end of the rule."""
    source, first = "", frozenset[str]()
    optional, all_optional = False, True  # of any alternative, and of this one so far
    while pieces and (piece := pieces.popleft()) != ")":
        if piece == "|":
            source, optional, all_optional = f"{source}|", optional or all_optional, True
            continue
        node = _element(piece, pieces)
        repeat = ""
        while pieces and pieces[0][0] in "?*+{":
            repeat += pieces.popleft()
        source += node.source + repeat
        if all_optional:
            first |= node.first
        all_optional &= node.optional or repeat.startswith(("?", "*", "{0"))
    return _Node(f"(?:{source})", first, optional or all_optional)


def _element(piece: str, pieces: deque[str]) -> _Node:
    if piece == "(":
        return _alternatives(pieces)
    if piece in _LOOKS:
        return _Node(f"(?{_LOOKS[piece]}{_alternatives(pieces).source})")
    if piece.endswith(":"):
        part = _element(pieces.popleft(), pieces)
        return part._replace(source=f"(?P<{piece[:-1]}>{part.source})")
    if piece in _RULES:
        return _rule(piece)
    if piece in ("^", "$"):
        return _Node(piece)
    if piece == "ANY":
        return _Node(".", frozenset(SYMBOLS.values()), optional=False)
    low, high = (SYMBOLS[piece.split("..")[end]] for end in (0, -1))
    symbols = frozenset(map(chr, range(ord(low), ord(high) + 1)))
    return _Node(low if low == high else f"[{low}-{high}]", symbols, optional=False)
