import pytest

from dora.evaluation.corpus.reader import read_corpus
from dora.evaluation.gate import compare
from tests.evaluation.scripted_run import scripted_run
from tests.evaluation.tiny_corpus import write_tiny_corpus


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return read_corpus(write_tiny_corpus(tmp_path_factory.mktemp("corpus")))


def failing(corpus, *names):
    """Scores of val's three dialogues, of which those named offer nothing."""
    mistakes = {(name, turn): {"template": "Yes."} for name in names for turn in (0, 1)}
    return scripted_run(corpus, mistakes, split="val").scores


def passes(old, new, *, zeta, delta=0.05):
    return compare(old, new, measure="success", zeta=zeta, delta=delta).passed


def test_an_equal_or_better_run_passes_with_no_tolerance(corpus):
    worse = failing(corpus, "sng0007")
    assert passes(worse, worse, zeta=0)  # only because the resamples are paired
    assert passes(worse, failing(corpus), zeta=0)


def test_it_asks_for_confidence_and_not_only_a_mean(corpus):
    good, worse = failing(corpus), failing(corpus, "sng0007")
    # The one lost dialogue of three is drawn twice or more with probability 7/27, thrice with 1/27.
    verdict = compare(good, worse, measure="success", zeta=40, delta=0.05)
    assert (verdict.old, verdict.new, verdict.lower_bound) == (100, 66.67, -66.667)
    assert not verdict.passed
    assert passes(good, worse, zeta=40, delta=0.3)
    assert passes(good, worse, zeta=70)


def test_an_equal_mean_from_other_dialogues_is_not_yet_safe(corpus):
    old, new = failing(corpus, "sng0007"), failing(corpus, "mul0008")
    assert old.success == new.success
    assert not passes(old, new, zeta=1)


def test_runs_over_different_dialogues_cannot_be_paired(corpus):
    with pytest.raises(ValueError, match="same dialogues"):
        passes(failing(corpus), scripted_run(corpus, split="test").scores, zeta=1)
