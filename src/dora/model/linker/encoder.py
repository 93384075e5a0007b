"""Runs the sentence encoder. It costs no memory until a text is embedded."""

import json
import threading
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from dora.dialogue.faq import Among, Vectors, unit
from dora.errors import DoraError
from dora.model.checkpoint import SHIPPED, TOKENIZER
from dora.model.linker import picker

FOLDER = Path(__file__).parent
GRAPH = "layers.onnx"
WEIGHTS = "layers.bin"  # apart from the graph, or parsing it would leave a second copy in memory
WORDS = "words.bin"  # half of all the weights, of which a text needs a few rows: they stay on disk
MANIFEST = "manifest.json"

WIDTH = 384
WORD = np.dtype([("scale", "<f4"), ("steps", "i1", WIDTH)])
MOST_TOKENS = 64  # of a text


class SentenceEncoder:
    """Implements `dialogue.faq.Encoder`. Safe to share between threads.

    Each text runs alone. On a CPU a batch is no faster, and since its activations are rounded
    together, a text's vector would depend on its neighbours.
    """

    def __init__(self, folder: Path, *, threads: int) -> None:
        self._folder = folder
        self._threads = threads
        self._opening = threading.Lock()
        self._networks: dict[str, _Network] = {}
        self._picker = picker.Picker(lambda text: self._open(picker.GRAPH).run(text))

    @cached_property
    def hash(self) -> str:
        return str(json.loads((self._folder / MANIFEST).read_bytes())["hash"])

    def embed(self, texts: Sequence[str]) -> Vectors:
        vectors = np.empty((len(texts), WIDTH), np.float32)
        for at, text in enumerate(texts):
            vectors[at] = self._open(GRAPH).run(text)[0]
        return unit(vectors)

    def knows(self, word: str) -> bool:
        return _tokenizer().token_to_id(word) is not None

    def pick(self, text: str, options: Sequence[str], among: Among) -> list[float]:
        return self._picker.pick(text, options, among)

    def _open(self, graph: str) -> "_Network":
        with self._opening:
            if graph not in self._networks:
                self._networks[graph] = _Network(self._folder, graph, self._threads)
            return self._networks[graph]


def load_encoder(threads: int | None = 1) -> SentenceEncoder:
    return SentenceEncoder(FOLDER, threads=threads or 1)


class _Network:
    def __init__(self, folder: Path, graph: str, threads: int) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.force_spinning_stop", "1")
        # An arena and memory patterns would keep the longest text's memory for ever.
        options.enable_cpu_mem_arena = False
        options.enable_mem_pattern = False
        options.log_severity_level = 4
        try:
            self._session = onnxruntime.InferenceSession(
                folder / graph, options, ["CPUExecutionProvider"]
            )
            self._tokenizer = _tokenizer()
        except Exception as error:  # their errors share no narrower base
            cause = " ".join(str(error).split())[-120:]
            raise DoraError(f"the linker in {folder} is damaged ({cause}); reinstall it") from None
        self._words = folder / WORDS

    def run(self, text: str) -> Sequence[Vectors]:
        rows = []
        with self._words.open("rb", buffering=0) as file:
            for token in self._tokenizer.encode(text.encode(errors="replace").decode()).ids:
                file.seek(token * WORD.itemsize)
                rows.append(file.read(WORD.itemsize))
        words = np.frombuffer(b"".join(rows), WORD)
        return self._session.run(None, {"words": words["steps"] * words["scale"][:, None]})


@cache
def _tokenizer() -> Tokenizer:
    """The shipped checkpoint began from the same encoder, and has the same vocabulary."""
    tokenizer = Tokenizer.from_file(str(SHIPPED / TOKENIZER))
    tokenizer.encode_special_tokens = True
    tokenizer.enable_truncation(MOST_TOKENS)
    return tokenizer
