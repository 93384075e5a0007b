"""When a booking now stands: the Tuesday of "move my Tuesday lesson to Friday"."""

from collections.abc import Sequence

from dora.dialogue.frozen import replace
from dora.dialogue.hearing.utterance import Span, Utterance, overlap
from dora.dialogue.model import Intent, Tag, Tagged
from dora.dialogue.values.readings import Shape, Stretch

_OF_A_TIME = (Shape.TIME, Shape.WINDOW, Shape.NUMBER)
_NO_TIME = (Shape.PHONE, Shape.EMAIL, Shape.PARTY)


def without_the_old_time(utterance: Utterance) -> Utterance:
    """In a change it is no wish. Elsewhere it is a day or a time, which finds the booking."""
    tracked, spans = utterance.tracked, [tag.span for tag in utterance.tags(Tag.WAS)]
    if not spans:
        return utterance
    tags = [tag for tag in tracked.tags or () if tag.tag is not Tag.WAS]
    old = [s for s in utterance.stretches if any(overlap((s.start, s.end), at) for at in spans)]
    if Intent.CHANGE not in utterance.intents or _only_describes(utterance, old):
        untagged = (s for s in old if not any(overlap(t.span, (s.start, s.end)) for t in tags))
        tags += [
            Tagged(Tag.TIME if s.shape in _OF_A_TIME else Tag.DAY, (s.start, s.end))
            for s in untagged
        ]
        return replace(utterance, tracked=replace(tracked, tags=tuple(tags)))

    def is_old(span: Span | None) -> bool:
        return any(overlap(span, each) for each in spans)

    tags = [tag for tag in tags if not (tag.tag in (Tag.DAY, Tag.TIME) and is_old(tag.span))]
    updates = {slot: each for slot, each in tracked.updates.items() if not is_old(each.span)}
    # "From Friday to Monday" is one stretch, whose second end is a wish.
    wishes = [*(tag.span for tag in tags), *(update.span for update in updates.values())]
    gone = [s for s in old if not any(overlap((s.start, s.end), wish) for wish in wishes)]
    return replace(
        utterance,
        stretches=tuple(each for each in utterance.stretches if each not in gone),
        tracked=replace(tracked, tags=tuple(tags), updates=updates),
    )


def _only_describes(utterance: Utterance, old: Sequence[Stretch]) -> bool:
    """Whether it gives no new time, for a booking that is still to be found."""
    others = (each for each in utterance.stretches if each not in old)
    return not utterance.state.opened and all(each.shape in _NO_TIME for each in others)
