from dataclasses import replace

import pytest

from tests.training.tiny_policy import GoldMaterial, write_start


@pytest.fixture(scope="session")
def starts(tmp_path_factory):
    return {p: write_start(tmp_path_factory.mktemp(p), p) for p in ("compact", "paper")}


@pytest.fixture(scope="session")
def gold(starts):
    return GoldMaterial(starts["compact"].data)


@pytest.fixture(scope="session")
def episodes(gold):
    """By their ids."""
    recorded = gold.episodes(gold.frozen(None, None), fraction=1, seed=0)
    return {episode.dialogue.id: episode for episode in recorded}


@pytest.fixture
def compact(starts, tmp_path):
    return replace(starts["compact"], out=tmp_path / "out")


@pytest.fixture
def paper(starts, tmp_path):
    return replace(starts["paper"], out=tmp_path / "out")
