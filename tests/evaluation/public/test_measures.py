"""`dora corpora`, with the shipped model on a few invented turns."""

from dataclasses import dataclass

import pytest
from typer.testing import CliRunner

from dora.cli.corpora import app
from dora.dialogue.model import Intent, Tag, Tagged, Tracked
from dora.errors import DoraError
from dora.evaluation.public import readers
from dora.evaluation.public.measures import callers
from dora.evaluation.public.spans import span_f1
from tests.evaluation.public.tiny_corpora import write_public_corpora


@pytest.fixture
def folder(tmp_path):
    return write_public_corpora(tmp_path)


@dataclass
class Tagger:
    """Hears nothing but its intents, and the tags that it is given for each text."""

    tags: dict
    intents: frozenset = frozenset()

    def track(self, contexts):
        return [
            Tracked(domains=c.domains, intents=self.intents, tags=self.tags.get(c.text, ()))
            for c in contexts
        ]

    def decide(self, situations):
        return [() for _ in situations]


def test_every_measure_is_printed_with_its_count(folder):
    result = CliRunner().invoke(app, ["--corpora", str(folder), "--split", "test"])
    shares = [line for line in result.stdout.splitlines() if "% of " in line]
    assert [line.split()[0] for line in shares] == [
        *["restaurant8k"] * 6,
        "clinc150",
        "nlupp",
        "sgd",
    ]
    assert shares[-1].endswith("100.0% of 2")


@pytest.mark.parametrize(("intent", "right"), [(Intent.HAS_BOOKING, True), (Intent.BOOK, False)])
def test_a_caller_with_a_booking_is_misheard_if_a_new_one_is_begun(folder, intent, right):
    verdicts = callers(folder, "test", Tagger({}, frozenset({intent})), None)
    assert [v.right for v in verdicts if "a new one" in v.measure] == [right]


def test_span_f1_needs_both_ends_and_joins_a_name(folder):
    turns = readers.restaurant8k(folder, "test")[1:2]
    whole, part = (Tagger({"Ada Quill": (Tagged(Tag.PERSON, (0, end)),)}) for end in (9, 3))
    assert span_f1(turns, whole) == {"exact": 1, "overlapping": 1}
    assert span_f1(turns, part) == {"exact": 0, "overlapping": 1}


def test_a_sentence_with_another_name_falls_in_the_same_split():
    one, other = (
        readers.Said(f"it is under {name}", (readers.Label("last_name", (12, 12 + len(name))),))
        for name in ("Quill", "Marlowe")
    )
    assert one.sentence == other.sentence


def test_a_folder_without_them_or_with_a_damaged_one_is_refused(folder):
    (folder / "empty").mkdir()
    with pytest.raises(DoraError, match="none of the corpora"):
        CliRunner().invoke(app, ["--corpora", str(folder / "empty")], catch_exceptions=False)
    (folder / readers.FILES["restaurant8k"]).write_text("{")
    with pytest.raises(DoraError, match="cannot read"):
        readers.restaurant8k(folder, "val")
