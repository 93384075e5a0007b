"""A file of conversation tests is read as it was typed, or refused with its line."""

import codecs

import pytest

from dora.errors import DoraError
from dora.evaluation.conversation_files import MAX_FILE_BYTES, read_file

CLEAN = """\
version: 1
now: 2027-01-06 09:00
venues:
  restaurant:
    - {name: Café Uno, phone: 01632960011, opens: 12:00}
conversations:
  - name: one
    turns:
      - user: yes
        belief: {restaurant: {time: 19:30}, hotel: {parking: no, area: null}}
"""


@pytest.fixture
def read(tmp_path):
    def run(content):
        path = tmp_path / "cases.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_file(path)

    return run


def test_times_flags_and_phone_numbers_stay_text(read):
    file = read(CLEAN)
    (turn,) = file.scripts[0].turns
    assert file.venues["restaurant"] == [
        {"name": "Café Uno", "phone": "01632960011", "opens": "12:00"}
    ]
    assert turn.text == "yes"
    assert [e.values for e in turn.expectations] == [("19:30",), ("no",), ()]


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.encode("utf-16"),
        CLEAN.rstrip().encode(),
    ],
    ids=["bom", "crlf", "utf-16", "no last newline"],
)
def test_a_file_reads_the_same_however_it_was_saved(read, saved):
    assert read(saved) == read(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version: 1", "version: 2", ":1: this release reads only"),
        ("version: 1\n", "", "`version` is missing"),
        ("2027-01-06 09:00", "soon", ":2: `now` is a date"),
        ("opens:", "open:", ":5: unknown key 'open'"),
        ("  - name: one\n    turns", "  - turns", ":7: `name` is missing"),
        ("user: yes", "user: a: b", ":9: this is not YAML"),
        ("user: yes", "user: ' '", ":9: expected text"),
        ("user: yes", f"user: {'a' * 2001}", ":9: a turn holds at most"),
        ("belief:", "beleif:", ":10: unknown key 'beleif'"),
        ("time:", "hour:", ":10: unknown key 'hour'"),
        ("belief:", "user: again #", ":10: `user` is given twice"),
        ("belief:", "#", "expects nothing"),
        ("belief:", "says: [] #", ":10: this list is empty"),
        ("belief:", "never_says: $fone #", ":10: there is no $fone"),
        ("belief:", "never_actions: hotel-boook #", ":10: 'hotel-boook' is not an action"),
        ("belief:", "actions: hotel #", ":10: 'hotel' is not an action"),
        ("belief:", "actions: inform-fone #", ":10: there is no slot 'fone'"),
        ("belief:", "handoff: maybe #", ":10: `handoff` is true or false"),
        ("belief:", "bookings: some #", ":10: `bookings` is a count"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_gets_one_line_that_says_where(read, old, new, message):
    with pytest.raises(DoraError, match=r"cases\.yaml") as error:
        read(CLEAN.replace(old, new))
    assert message in str(error.value)
    assert "\n" not in str(error.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (CLEAN.encode("cp1252"), "save it as UTF-8"),
        (b"#" * (MAX_FILE_BYTES + 1), "split it"),
        (b"[" * 600, "nested too deeply"),
    ],
    ids=["empty", "cp1252", "large", "deep"],
)
def test_a_file_that_cannot_be_read_names_the_cause(read, content, message):
    with pytest.raises(DoraError, match=message):
        read(content)


def test_aliases_cannot_multiply_a_file_without_end(read):
    says, turns, scripts = (", ".join([item] * 99) for item in ("a", "*t", "*s"))
    script = f"&s {{name: n, turns: [&t {{user: u, says: [{says}]}}, {turns}]}}"
    with pytest.raises(DoraError, match="values; split it"):
        read(f"version: 1\nconversations: [{script}, {scripts}]")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(DoraError, match=r"cannot read .*absent\.yaml"):
        read_file(tmp_path / "absent.yaml")
