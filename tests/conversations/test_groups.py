"""Appointments that are for a group."""

from pathlib import Path

from dora.evaluation.conversations import check_file
from dora.settings import Settings

GROUPS = Path(__file__).parent / "groups"


def test_the_conversations_go_as_written():
    settings = Settings(database_url="sqlite://", assistant=GROUPS / "assistant.yaml")
    check_file(GROUPS / "conversations.yaml", settings=settings)
