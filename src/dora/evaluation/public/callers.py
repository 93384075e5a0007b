"""Whether a caller has a booking. RESTAURANTS-8K has no intents, so this is model-labelled."""

import re

_BOOKING = r"(?:bookings?|res+e?r?v\w*ions?|appointment)"
_WORDS = r"(?:[\w:.']+ ){0,2}"
# The first that fits gives the verdict.
_RULES = (
    (True, rf"(?:can'?t|cannot|not|unable to) make (?:my|our|the) {_BOOKING}"),
    (None, rf"\b(?:make|finali[sz]e|complete|place|book) (?:my|our) {_BOOKING}"),
    (None, rf"\b(?:like|want|need) (?:my|our) {_BOOKING} (?:to be|for|at|on)"),
    (True, rf"\b(?:my|our|existing|current|previous|his|her) {_WORDS}{_BOOKING}"),
    (True, rf"\b(?:cancel\w*|reschedul\w+|amend|modify|edit|postpone)\b[^.?]*(?:{_BOOKING}|table)"),
    (True, rf"{_BOOKING}[^.?]* cancel"),
    (False, r"\b(?:(?:can|could|may) (?:i|we)|do you|like to|want to) (?:please )?have an? "),
    (False, r"\b(?:want|like|get) (?:it|that|this|a table) (?:to be )?(?:booked|reserved)"),
    (True, rf"\b(?:have|has|had|got|made|placed|done|there's) (?:an? |the )?{_WORDS}{_BOOKING}"),
    (None, r"\b(?:be|fully|all|a booth|long is the table) (?:booked|reserved)"),
    (True, r"\b(?:booked|reserved)\b"),
    (True, r"\b(?:my|our) table (?:is|was|under)\b"),
    (True, r"\b(?:have|has|there is|there's) a table (?:\w+ )?(?:under|scheduled)"),
    (True, rf"\b(?:change|move|update|adjust|alter|add) (?:\w+ ){{0,5}}(?:the|a) {_BOOKING}"),
    (True, r"\b(?:we|i|we're|i'm) (?:\w+ ){0,3}(?:running|be) (?:\w+ ){0,3}late\b"),
    (True, rf"{_BOOKING},? (?:is |was )?(?:under|in the name)|{_BOOKING} (?:was|i have|i made)"),
    (True, rf"\bthe {_BOOKING}(?: is|'s| are) (?:at|on|in|for)\b"),
    (False, rf"\b(?:make|place|do|book|ahead with) (?:the|that|this) (?:{_BOOKING}|table)"),
    (None, rf"\b(?:the|that|this) {_WORDS}{_BOOKING}|{_BOOKING} is|\b(?:my|our|the) table\b"),
    (None, r"\bunder\b|cancel|\bchange\b|\blate\b|\b(?:we|i) have a table"),
)


def has_booking(text: str) -> bool | None:
    """Whether the caller speaks of a booking that exists. None if the words do not settle it."""
    text = " ".join(text.lower().replace("change my mind", "").split())
    return next((verdict for verdict, pattern in _RULES if re.search(pattern, text)), False)
