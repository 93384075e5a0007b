"""What the costliest text costs: a few words, said over and over up to the limit."""

from statistics import median

from dora.dialogue.turns import MAX_TEXT_LENGTH
from dora.evaluation.bench.turns import take_turns
from dora.evaluation.simulation.scratch import Assistant

_PADDINGS = (
    "so ", "1 ", "7 at ", "a", "? ", "is it? ", "and ", "monday ", "my son is 5 ", "£5, ",
    "not italian or ", "what time? can i park? ", "é🙂 ", "2 people friday 7pm ", "under 20 ",
)  # fmt: skip
_OPENING = "I'm looking for a cheap italian place in the centre"
_LEADS = ("um ", "er ", "well ", "oh ", "hm ")  # so that no cache has met the text


def worst_padded_ms(engine: Assistant, *, tries: int) -> float:
    """The median of the slowest padding, said in the middle of a search."""

    def cost(text: str) -> float:
        *_, last = take_turns(engine, [(_OPENING, text[:MAX_TEXT_LENGTH])])
        return last.milliseconds

    leads = _LEADS[:tries]
    costs = ([cost(lead + each * MAX_TEXT_LENGTH) for lead in leads] for each in _PADDINGS)
    return round(max(map(median, costs)), 2)
