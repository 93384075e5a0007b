"""Whether a cell says yes or no. Words that say neither are never guessed at."""

import re

from dora.dialogue.text import fold

PLAIN = {
    **dict.fromkeys(
        ("yes", "y", "true", "t", "1", "1.0", "x", "\u2713", "\u2714", "\u2705"), "yes"
    ),
    **dict.fromkeys(("no", "n", "false", "f", "0", "0.0", "none"), "no"),
    **dict.fromkeys(("\u2717", "\u2718", "\u274c"), "no"),
}

_LEADING_YES = re.compile(r"(yes|y|true)\b|no (extra |additional )?(charge|fee|cost)\b")
_LEADING_NO = re.compile(
    r"(no|none|false|unavailable)\b(?! limit| restriction| step| stair| problem)"
    r"|not (available|allowed|permitted|accepted|offered|provided|accessible)\b"
)
_SET_OFF_NO = re.compile(r"no ?[,:;.(\u2013]|no -", re.IGNORECASE)  # "No, steps only"
_DOUBT = re.compile(
    r"\b(no|not|non|never|cant|cannot|without|except|unsuitable|closed|broken|out of|removed"
    r"|soon|planned|coming|until|maybe|ask|call|check|guide|service|assistance|steps?|stairs)\b"
)
_OFFERED = re.compile(
    r"\b(free|paid|pay|fee|charges?|surcharge|complimentary|included|available|allowed|welcome"
    r"|permitted|accepted|provided|on request|on ?site|valet|garage|street|car park|private|public"
    r"|indoors?|outdoors?|heated|rooftop|seasonal|throughout|all rooms|wlan|wired)\b"
)
_AMOUNT = re.compile(r"[$£€¥₹] ?\d|\d ?[$£€¥₹]")


def read_flag(cell: str) -> str | None:
    """ "Valet $35" is a yes, "No dogs" is a no, and "Three steps at the door" is neither."""
    if plain := PLAIN.get(cell.lower().removesuffix("\ufe0f")):
        return plain
    words = fold(cell)
    if _LEADING_YES.match(words):
        return "yes"
    if _LEADING_NO.match(words) or _SET_OFF_NO.match(cell):
        return "no"
    offered = _OFFERED.search(words) or _AMOUNT.search(cell)
    return "yes" if offered and not _DOUBT.search(words) else None
