"""Moves late labels back to the turn that said them.

MultiWOZ's clerks filled in the state, and often only once they needed a value. A tracker that
learnt from that would be unsure whether to hear "for two on Friday".
"""

from collections.abc import Sequence
from dataclasses import replace

from dora.dialogue.lexicon import Lexicon
from dora.dialogue.model import Context
from dora.dialogue.schema import Gate, Slot
from dora.evaluation.corpus.dialogues import Exchange
from dora.training.data.spans import find_spans

_MOST_LATE = 3  # turns


def on_time(exchanges: Sequence[Exchange], lexicon: Lexicon) -> list[Exchange]:
    mended = list(exchanges)
    for at, exchange in enumerate(exchanges):
        for slot, gate in exchange.gates.items():
            if gate is Gate.UPDATE and slot[1] != "name":
                value = exchange.belief[slot[0]][slot[1]]
                if (*slot, value) != ("hotel", "type", "hotel"):  # it may be only the domain
                    _move_back(mended, at, slot, value, lexicon)
    return mended


def _move_back(turns: list[Exchange], at: int, slot: Slot, value: str, lexicon: Lexicon) -> None:
    domain, name = slot
    for first in range(at - 1, max(at - _MOST_LATE, 0) - 1, -1):
        turn = turns[first]
        if slot in turn.gates:
            return
        informed = any((a.domain, a.slot) == slot for a in turn.informed)
        context = Context(text=turn.user, marks=lexicon.mark(turn.user) if informed else ())
        if informed and find_spans(context, slot, value, (), lexicon):
            break
    else:
        return
    for index in range(first, at + 1):
        turn = turns[index]
        gates = {other: gate for other, gate in turn.gates.items() if other != slot}
        turns[index] = replace(
            turn,
            belief={**turn.belief, domain: {**turn.belief.get(domain, {}), name: value}},
            gates=gates | {slot: Gate.UPDATE} if index == first else gates,
        )
