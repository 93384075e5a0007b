"""The nights and the rooms of a stay, where they go without saying."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.lettings import is_let
from dora.dialogue.schema import Way
from dora.dialogue.text import fold
from dora.dialogue.values.counts import parse_count
from dora.dialogue.values.readings import Shape, Stretch

_ONLY = frozenset({"just", "only"})
_STARTING = frozenset({"from", "starting", "arriving", "arrive", "beginning", "in"})


def one_night(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """ "For Saturday night" is one night, and so is "just the Saturday" when we ask how many."""
    domain, fields = utterance.domain, [getattr(each, "field", "") for each in found]
    known = "stay" in fields or utterance.state.value("stay", domain.name)
    span = found[fields.index("day")].span if "day" in fields else None
    if domain.way is not Way.NIGHTS or known or not span or any(map(_is_unheard, found)):
        return []
    lead = set(fold(utterance.text[: span[0]]).split()[-2:])
    said = fold(utterance.text[span[0] : span[1] + len(" nights")]).split()
    nightly = "night" in said or "tonight" in said
    if (nightly and not lead & _STARTING) or ("stay" in utterance.awaited and lead & _ONLY):
        return [c.Want(domain=domain.name, field="stay", values=("1",), confidence=c.DOUBTFUL)]
    return []


def rooms_of_a_kind(utterance: Utterance, stretch: Stretch) -> c.Want | None:
    """A number before the plural of a row's name: "two Garden Kings"."""
    domain, words = utterance.domain, utterance.at((stretch.start, stretch.end))
    marks = (mark for mark in utterance.marks if mark.slot == (domain.name, domain.label))
    plural = any(m.start == stretch.end + 1 and utterance.text[m.end - 1] == "s" for m in marks)
    count = parse_count(words["text"]) if stretch.shape is Shape.NUMBER and plural else None
    if not (is_let(domain) and count and count > 1):
        return None
    return c.Want(domain=domain.name, field="rooms", values=(str(count),), **words)


def _is_unheard(command: c.Command) -> bool:
    return isinstance(command, c.Unheard)
