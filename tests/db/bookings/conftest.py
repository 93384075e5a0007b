"""A small town with each way of booking, on both databases."""

import shutil
from contextlib import ExitStack, closing

import pytest

from tests.db.bookings.town import Town


@pytest.fixture
def open_town(url, tmp_path):
    """Opens the test's database again, perhaps under another assistant file."""
    with ExitStack() as stack:
        yield lambda *file: stack.enter_context(closing(Town(url, tmp_path, *file)))


@pytest.fixture(scope="session")
def _filled_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("town")
    Town(f"sqlite:///{folder}/dora.db", folder).filled().close()
    return folder / "dora.db"


@pytest.fixture
def town(url, open_town, _filled_file):
    if not url.startswith("sqlite"):
        return open_town().filled()
    shutil.copyfile(_filled_file, url.removeprefix("sqlite:///"))
    return open_town()
