"""Two larger models, made to write as much as the engine wrote on the same turn.

Their weights are random, since only time is measured. So nothing is downloaded, and both count
text in the served checkpoint's word pieces, which for the shipped one are bert-base-uncased's.
"""

import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Any

import numpy as np
import torch
from ctranslate2 import Translator
from ctranslate2.converters.transformers import T5Loader
from numpy.typing import NDArray
from tokenizers import Tokenizer
from transformers import BertConfig, T5Config, T5ForConditionalGeneration

from dora.dialogue.schema import DONTCARE, Gate, Slot
from dora.evaluation.bench.turns import Taken
from dora.model.backends import Backend, TorchBackend
from dora.model.paper.model import PaperModel
from dora.model.paper.network import PaperNetwork, paper_config
from dora.model.paper.vocabulary import Vocabulary, with_special_words

# What each config's defaults, which are bert-base-uncased's and t5-small's, leave unsaid.
BERT_BASE: Mapping[str, Any] = {}
T5_SMALL: Mapping[str, Any] = {"decoder_start_token_id": 0}


class PaperBaseline:
    """The `paper` preset's own code, with its choices overruled after it has computed them."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer = with_special_words(tokenizer)
        encoder = BertConfig(**BERT_BASE)
        encoder.vocab_size = max(encoder.vocab_size, tokenizer.get_vocab_size())
        self._config = paper_config(encoder.to_diff_dict())
        network = PaperNetwork(self._config).eval()
        network.encoder.set_attn_implementation("sdpa")  # the faster one, where nothing is trained
        self._backend = _Overruled(TorchBackend(network))
        self._model = PaperModel(self._backend, self._config, tokenizer)
        self._words = Vocabulary(tokenizer)

    def __call__(self, turn: Taken) -> Callable[[], object]:
        words, reply, slots = self._words, turn.reply, self._config.slots
        gates, values = zip(*(_change(turn, slot) for slot in slots), strict=True)
        self._backend.gates = list(gates)
        self._backend.choices = {
            "spell": _steps([[*words.value(value), words.end] for value in values if value]),
            "act": _steps([[*words.actions(reply.policy_actions), words.end]]),
            "write": _steps([[*words.template(reply.template), words.separator]]),
        }
        context, situation = turn.context, turn.situation
        return lambda: (
            self._model.track([context]),
            self._model.decide([situation]),
            self._model.respond([situation], [reply.actions]),
        )


class _Overruled:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self.gates: list[Gate] = []
        self.choices: dict[str, Iterator[list[int]]] = {}

    def run(self, graph: str, *arrays: NDArray[Any]) -> Sequence[NDArray[Any]]:
        outputs = self._backend.run(graph, *arrays)
        if graph == "track":
            outputs[1][0, range(len(self.gates)), self.gates] = np.inf
        elif graph in self.choices:
            pieces = next(self.choices[graph])
            outputs[0][range(len(pieces)), 0, pieces] = np.inf
        return outputs


def _change(turn: Taken, slot: Slot) -> tuple[Gate, str]:
    old, new = (state.belief.get(slot[0], {}).get(slot[1]) for state in (turn.before, turn.after))
    if new == old:
        return Gate.COPY, ""
    if not new:
        return Gate.DELETE, ""
    return (Gate.DONTCARE, "") if new == DONTCARE else (Gate.UPDATE, new)


def _steps(rows: list[list[int]]) -> Iterator[list[int]]:
    """At each step, the piece of every row that has not ended."""
    for step in range(max(map(len, rows), default=0)):
        yield [row[step] for row in rows if step < len(row)]


class T5Baseline:
    """Reads the history once, and writes the state, the actions and the reply as one sequence."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._model = T5ForConditionalGeneration(T5Config(**T5_SMALL)).eval()
        self._words = Vocabulary(with_special_words(tokenizer))

    def __call__(self, turn: Taken) -> Callable[[], object]:
        ids = torch.tensor([self._history(turn)])
        length = self._length(turn)
        return partial(
            self._model.generate,
            input_ids=ids,
            attention_mask=torch.ones_like(ids),
            min_new_tokens=length,
            max_new_tokens=length,
            do_sample=False,
            use_cache=True,
        )

    def _history(self, turn: Taken) -> list[int]:
        history = [piece for text in turn.history for piece in self._words.text(text)]
        return [piece % self._model.config.vocab_size for piece in (*history, self._words.end)]

    def _length(self, turn: Taken) -> int:
        """In the tersest usual form: one token for a domain, an act, a slot or a part's end."""
        state = sum(
            1 + sum(1 + len(self._words.text(value)) for value in slots.values())
            for slots in turn.after.belief.values()
        )
        actions = turn.reply.policy_actions
        domains = len(list(groupby(action.domain for action in actions)))
        acts = len(list(groupby((action.domain, action.act) for action in actions)))
        slots = sum(action.slot is not None for action in actions)
        return state + domains + acts + slots + len(self._words.template(turn.reply.template)) + 3


class T5Int8Baseline(T5Baseline):
    """The same model as somebody who cares for speed would deploy it: int8, in CTranslate2."""

    def __init__(self, tokenizer: Tokenizer, *, threads: int) -> None:
        super().__init__(tokenizer)
        loader = T5Loader()
        spec = loader.get_model_spec(self._model)
        loader.set_vocabulary(spec, [*map(str, range(self._model.config.vocab_size))])
        spec.config.bos_token = spec.config.decoder_start_token = "0"
        spec.config.eos_token, spec.config.unk_token = "1", "2"
        spec.validate()
        spec.optimize(quantization="int8")
        with tempfile.TemporaryDirectory(prefix="dora-t5-") as folder:
            spec.save(folder)
            self._translator = Translator(folder, compute_type="int8", intra_threads=threads)

    def __call__(self, turn: Taken) -> Callable[[], object]:
        length = self._length(turn)
        return partial(
            self._translator.translate_batch,
            [[*map(str, self._history(turn))]],
            beam_size=1,
            min_decoding_length=length,
            max_decoding_length=length,
        )
