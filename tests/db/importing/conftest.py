import pytest

from dora.db.importing.files import read_sheets
from dora.db.importing.rows import clean


@pytest.fixture
def notes():
    return []


@pytest.fixture
def read(tmp_path, monkeypatch, notes):
    """Saves a file, and returns the known facts of each domain's rows."""
    monkeypatch.chdir(tmp_path)

    def read(name, content, *, domain=None):
        path = (tmp_path / name).relative_to(tmp_path)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return {
            table.domain.name: [
                {column: value for column, value in facts.items() if value is not None}
                for facts in table.rows.values()
            ]
            for table in clean(read_sheets(path, domain=domain), notes=notes)
        }

    return read
