"""Declared businesses, each in a folder with its assistant file and its conversations."""

from pathlib import Path

import pytest

from dora.evaluation.conversations import check_file
from dora.settings import Settings

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("*/assistant.yaml"))


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_the_conversations_go_as_written(folder):
    settings = Settings(database_url="sqlite://", assistant=folder / "assistant.yaml")
    check_file(folder / "conversations.yaml", settings=settings)
