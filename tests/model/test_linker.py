import hashlib
import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from dora.dialogue.faq import Among
from dora.errors import DoraError
from dora.model.checkpoint import digest, read_checkpoint
from dora.model.linker import SentenceEncoder, load_encoder
from dora.model.linker.encoder import FOLDER, GRAPH, MANIFEST, WEIGHTS, WIDTH, WORDS


@pytest.fixture(scope="module")
def encoder():
    return load_encoder()


def test_like_sentences_are_nearer_than_unlike_ones(encoder):
    dog, puppy, bill = encoder.embed(["can I bring my dog", "are puppies allowed", "the bill"])
    assert dog @ puppy > dog @ bill + 0.3


def test_a_texts_vector_does_not_depend_on_its_neighbours_or_its_thread(encoder):
    texts = ["a pool", "is there somewhere to leave the car overnight"] * 4
    with ThreadPoolExecutor(4) as threads:
        alone = list(threads.map(lambda text: encoder.embed([text])[0], texts))
    assert np.array_equal(encoder.embed(texts), alone)


def test_any_text_gives_a_row_of_length_one(encoder):
    vectors = encoder.embed(["", "[SEP]", "\ud800\0", "犬", "word " * 5000])
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1)
    assert encoder.embed([]).shape == (0, WIDTH)


def test_the_hash_names_the_shipped_weights(encoder):
    assert encoder.hash == digest([FOLDER / name for name in (GRAPH, WEIGHTS, WORDS)])[:16]


def test_the_shipped_checkpoint_still_has_the_linkers_vocabulary():
    vocabulary = json.dumps(sorted(read_checkpoint().tokenizer.get_vocab().items())).encode()
    manifest = json.loads((FOLDER / MANIFEST).read_bytes())
    assert hashlib.sha256(vocabulary).hexdigest()[:16] == manifest["vocabulary"]


def test_all_shipped_weights_stay_under_60_mb():
    files = [*FOLDER.iterdir(), *read_checkpoint().path.iterdir()]
    assert sum(file.stat().st_size for file in files) < 60e6


def test_missing_weights_are_reported_at_first_use(tmp_path):
    shutil.copy(FOLDER / MANIFEST, tmp_path)
    encoder = SentenceEncoder(tmp_path, threads=1)
    assert encoder.hash
    with pytest.raises(DoraError, match="damaged"):
        encoder.embed(["a pool"])


def test_the_picker_chooses_an_option_or_none(encoder):
    entries = ["is there parking yes behind the shop", "do you take dogs only guide dogs"]
    car, _ = encoder.pick("where do i leave the car", entries, Among.ENTRIES)
    assert car > 0.7
    assert sum(encoder.pick("book me in for friday at 3", entries, Among.ENTRIES)) < 0.2
    assert encoder.pick("", [], Among.SERVICES) == []
