"""What only the written turns label. Elsewhere it is left out of the loss wherever it may be so."""

import re
from dataclasses import replace

from dora.dialogue.model import Intent, Tag
from dora.training.data.examples import Example

# These are loose on purpose: a match only withholds a lesson.
_PERHAPS = {
    Intent.HEDGE: r"\b(?:but|if|unless|(?:al)?though|provid\w+|long as|assuming)\b",
    Intent.LAST: r"\b(?:last|latest|late as|final)\b",
    Intent.ANY: r"\b(?:either|\w+ever|any(?:one|body| of| is| will| one)|mind|matter|care|pick"
    r"|choose|prefer\w*|recommend\w*|suggest\w*|surprise|favou?rite)\b",
    Intent.ALSO: r"\b(?:both|another|again|second|extra|add|plus|(?:one|a) more)\b",
    Intent.STRAIGHT_AFTER: r"\bafter(?:wards?| that| it| my)|back to back|following",
    Intent.SAME_TIME: r"\bsame (?:time|slot|hour)",
    Intent.JOIN: r"\b(?:join\w*|add\w*|more|extra|another|plus|coming)\b",
    Intent.MISTYPED: r"\b(?:wrong|typo|correct|not my)\b",
    Intent.PRICE: r"much|pric|cost|\bfees?\b|\bfares?\b|charg|\bpay|deposit|refund|\brates?\b"
    r"|admission|damage|discount|(?:is it|they|that) (?:free|cheap|expensive)|cheape|\brent",
    Intent.TOTAL: r"total|altogether|come to|in all",
    Intent.COVERS: r"inclu\w+.*\?|\bextra\b",
    Intent.FORFEIT: r"cancel\w* (?:fee|charge|polic)|refund|deposit",
    Intent.HOURS: r"\b(?:open|clos(?:e[sd]?(?! to)|ing)|shut|hours)",
    Intent.STAFF: r"\bwho\b|\bworking\b",
    Intent.OFFERS: r"\byou (?:\w+ )?(?:do|offer|run)\b",
    Intent.AMONG: r"\b(?:which|any|(?:is|are) there|do you have|have you got|what else)\b",
    Intent.ECHO: r"^(?:\w+,? )?(?:and|what about|how about)\b",
}
_MAY_HAVE = {
    Tag.AGE: r"\b(?:years?|olds?|aged?|young|kids?|child\w*|son|daughter)\b",
    Tag.END: r"check\w* ?-?out|\b(?:until|till|through)\b|leaving on",
    Tag.FALLBACK: r"\b(?:if|otherwise|failing|else)\b",
}
_IMPLIED = {"price": Intent.PRICE, "pricerange": Intent.PRICE, "openhours": Intent.HOURS}
_OF_A_BOOKING = {Intent.HAS_BOOKING, Intent.CHANGE, Intent.CANCEL, Intent.RECALL, Intent.MESSAGE}


def with_gaps(example: Example) -> Example:
    text = example.context.text.lower()
    intents = example.intents | {_IMPLIED[s] for _, s in example.requests if s in _IMPLIED}
    unsure = {intent for intent, pattern in _PERHAPS.items() if re.search(pattern, text)}
    untagged = {tag for tag, pattern in _MAY_HAVE.items() if re.search(pattern, text)}
    if _OF_A_BOOKING & (example.intents | example.unsure):
        untagged.add(Tag.WAS)
    return replace(
        example,
        intents=intents,
        unsure=example.unsure | (unsure - intents),
        untagged=example.untagged | untagged,
    )
