import random

from dora.training.data.generated import staged, written_turns


def test_every_written_turn_can_be_labelled():
    rng = random.Random(0)
    examples = {turn.pattern: staged(turn, rng) for turn in written_turns()}
    assert [pattern for pattern, example in examples.items() if not example] == []
    assert [e.context.text for e in examples.values() if set("[]{}<>|") & set(e.context.text)] == []
