"""Compiles `english.grammar`. Each token is one character, so a rule is a regular expression."""

import re
from functools import cache
from importlib.resources import files
from itertools import count

from dora.dialogue.values.almanac import FEASTS

_OPERATORS = {
    **{"(": "(?:", "IF(": "(?=", "NOT(": "(?!", "AFTER(": "(?<=", "NOT_AFTER(": "(?<!"},
    "ANY": ".",
}
_PIECE = re.compile(r"\{[\d,]+\}|[a-z]+:|\d+\.\.\d+|(?:IF|NOT|AFTER|NOT_AFTER)\(|<\w+>|\w+|\S")
_TERMINAL = re.compile(r"<\w+>|[a-z\d]+")


def _read() -> tuple[dict[str, str], dict[str, list[str]]]:
    text = files(__package__).joinpath("english.grammar").read_text(encoding="utf-8")
    synonyms, rules = {}, {}
    for line in re.sub(r"\n +", " ", re.sub(r"#.*", "", text)).splitlines():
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
# They begin past ASCII, where no character means anything to `re`.
SYMBOLS = {word: chr(code) for code, word in enumerate(dict.fromkeys(_WORDS), start=128)}


@cache
def pattern(rule: str) -> re.Pattern[str]:
    """A part called `day` becomes groups such as `day_3`, since a name may recur in a rule."""
    serial = count()
    source = re.sub(r"\(\?P<\w+", lambda group: f"{group[0]}_{next(serial)}", _source(rule))
    return re.compile(source, re.DOTALL)


@cache
def _source(rule: str) -> str:
    out: list[str] = []
    depth, named = 0, []  # the depths at which named parts began
    for piece in _RULES[rule]:
        if piece.endswith(":"):
            out.append(f"(?P<{piece[:-1]}>")
            named.append(depth)
            continue
        out.append(_translated(piece))
        depth += piece.endswith("(") - (piece == ")")
        while named and named[-1] == depth:
            out.append(")")
            named.pop()
    return "".join(out)


def _translated(piece: str) -> str:
    if piece in _RULES:
        return f"(?:{_source(piece)})"
    if ".." in piece:
        return "[{}-{}]".format(*(SYMBOLS[end] for end in piece.split("..")))
    if piece in _OPERATORS:
        return _OPERATORS[piece]
    return SYMBOLS[piece] if piece[-1].isalnum() or piece[0] == "<" else piece


@cache
def finder(rule: str) -> re.Pattern[str]:
    """The rule without its named parts, which cost time to record."""
    return re.compile(re.sub(r"\(\?P<\w+>", "(?:", _source(rule)), re.DOTALL)
