"""What an early checkpoint was not taught, and its release acted on all the same."""

import re

from dora.dialogue.frozen import replace
from dora.dialogue.model import Intent, Tracked
from dora.dialogue.text import fold

# All that a checkpoint with no intent head can be told.
_PLAIN = re.compile(
    r"^(?P<affirm>yes|yeah|yep|sure|ok|okay|please do|go ahead)\b|^(?P<decline>no|nope|nah)\b"
    r"|^(?P<greet>hi|hello|hey)\b|\b(?P<thanks>thank)|\b(?P<bye>(?:good)?bye)\b"
)
_OF_FORMAT_1 = re.compile(
    r"\b(?:(?P<every>all|both|everything)|(?P<back>the (?:first|original|previous) (?:one|place))"
    r"|(?P<return>return|(?:one|train|way|coming|going|travel\w*) back)|(?P<soonest>next train)"
    r"|(?P<last>last|latest)|(?P<change>(?:amend|change|modify|alter|move) (?:that|the|my|our)"
    r" (?:\w+ )?(?:book|reserv)\w*))\b"
)


def with_the_untaught(text: str, tracked: Tracked) -> Tracked:
    if tracked.tags is not None and tracked.intents is not None:
        return tracked
    intents = _found(_PLAIN, text) if tracked.intents is None else tracked.intents
    untaught = _found(_OF_FORMAT_1, text) if tracked.tags is None else frozenset()
    intents = intents - {Intent.BOOK} if Intent.CHANGE in untaught else intents
    return replace(tracked, intents=intents | untaught)


def _found(pattern: re.Pattern[str], text: str) -> frozenset[Intent]:
    return frozenset(Intent(found.lastgroup or "") for found in pattern.finditer(fold(text)))
