"""Reading the tracker's pointers."""

import numpy as np

from dora.dialogue.lexicon import Mark
from dora.dialogue.model import Context
from dora.dialogue.schema import Gate
from dora.model.checkpoint import read_checkpoint
from dora.model.compact.contexts import Contexts
from dora.model.compact.tracking import Reader

FROM, TO = ("train", "departure"), ("train", "destination")


def test_a_slot_whose_phrase_another_took_gets_its_next_choice():
    checkpoint = read_checkpoint()
    config = checkpoint.config
    contexts = Contexts(config, checkpoint.tokenizer)
    context = Context(text="to york from bath", marks=(Mark(3, 7, TO, exact=True),))
    (encoding,), tokens, slots = contexts.initial([context]).encodings, 6, len(config.slots)
    gates = np.zeros((slots, len(Gate) + 1))
    gates[:, Gate.COPY] = 20
    starts = np.zeros((slots, tokens + len(contexts.queries) + len(config.values)))
    for slot, sureness in ((FROM, 30), (TO, 25)):
        gates[config.slots.index(slot), Gate.UPDATE] = sureness
        starts[config.slots.index(slot), [2, 4]] = 1, 2
    domains = -np.ones((len(config.domains), 1 + len(config.requests)))
    outputs = (gates, domains, -np.ones((1, len(config.intents))), starts, starts[:, :tokens], None)
    updates = Reader(config, contexts.queries).read(context, encoding, outputs).updates
    assert {slot: update.phrase for slot, update in updates.items()} == {FROM: "bath", TO: "york"}
