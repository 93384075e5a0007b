"""Whether a caller has a booking. RESTAURANTS-8K has no intents, so this is model-labelled."""

import re

_BOOKING = r"(?:bookings?|res+e?r?v\w*ions?)"
_HAS_BOOKING = re.compile(
    rf"\b(?:my|our|existing|current|previous|his|her) (?:[\w:.]+ ){{0,2}}{_BOOKING}"
    rf"|(?<!to )(?<!can i )(?<!could i )(?<!may i )(?<!can we )(?<!please )(?<!s )"
    rf"\b(?:have|has|had|got|made|placed|done) (?:an? |the )?(?:[\w:.]+ ){{0,2}}{_BOOKING}"
    r"|(?<!be )(?<!get )(?<!it )(?<!table )(?<!booth )(?<!tables )(?<!fully )"
    r"\b(?:booked|reserved)\b"
    r"|\bmy table (?:is|was|booked|under|for)\b"
    r"|\btable (?:booked|reserved|is|was) (?:under|on name)"
    rf"|\b(?:cancel\w*|reschedul\w+|amend|modify|postpone)\b[^.?]*(?:{_BOOKING}|table)"
    rf"|\b(?:chang\w+|move|update|adjust|alter|add) (?!my mind|of plan|in )(?:\w+ ){{0,5}}"
    rf"(?:the|a) {_BOOKING}|{_BOOKING}[^.?]* cancel"
    r"|\b(?:running|be|are|we're) (?:\w+ ){{0,3}}late\b"
    rf"|\b(?:the )?{_BOOKING},? (?:is |was )?(?:under|in the name)"
    rf"|\b{_BOOKING} (?:was|i have|i made)"
    r"|\b(?:have|has|there is|there's) a table (?:\w+ )?(?:under|booked|reserved|scheduled)"
)
_NEW = re.compile(
    rf"\b(?:make|finali[sz]e|complete|place|book) (?:my|our) {_BOOKING}|\bget \w+ booked"
    rf"|\b(?:like|want|need) (?:my|our) {_BOOKING} (?:to be|for|at|on)"
)
_MAY_HAVE = re.compile(
    rf"\b(?:the|that|this) (?:[\w:.]+ ){{0,2}}{_BOOKING}|\b(?:my|our|the) table|booked|reserved"
    r"|\bunder\b|cancel|\bchange\b|\blate\b|\b(?:we|i) have a table"
)


def has_booking(text: str) -> bool | None:
    """Whether the caller speaks of a booking that exists. None if the words do not settle it."""
    text = " ".join(text.lower().split())
    if _NEW.search(text):
        return None
    if _HAS_BOOKING.search(text):
        return True
    return None if _MAY_HAVE.search(text) else False
