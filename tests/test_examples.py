"""Each example business imports with no warning, and its conversations go as written."""

from pathlib import Path

import pytest

from dora.db.database import Database
from dora.db.importing.files import read_sheets
from dora.dialogue.schema import load_assistant
from dora.evaluation.conversations import check_file
from dora.settings import Settings

EXAMPLES = Path(__file__).parents[1] / "examples"

pytestmark = pytest.mark.parametrize("name", ["restaurant", "salon", "cabins"])


def test_its_files_import_with_no_warning(name):
    assistant = load_assistant(EXAMPLES / name / "assistant.yaml")
    paths = (EXAMPLES / name).glob("*.csv")
    sheets = [sheet for path in paths for sheet in read_sheets(path, assistant.schema)]
    report = Database.in_memory(assistant=assistant).import_sheets(sheets)
    assert len(report.changes) == 2 and not report.notes


def test_its_conversations_go_as_written(name):
    settings = Settings(database_url="sqlite://", assistant=EXAMPLES / name / "assistant.yaml")
    check_file(EXAMPLES / name / "conversations.yaml", settings=settings)
