"""The manual's links lead somewhere, and its examples run."""

import json
import re
import shlex
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from dora.cli.main import app
from dora.evaluation.corpus.reader import read_corpus
from dora.evaluation.scores.responses import standard_response
from tests.evaluation.tiny_corpus import write_tiny_corpus

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DORA_DATABASE_URL", f"sqlite:///{tmp_path / 'dora.db'}")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_has_the_options_that_the_manual_gives_it(page):
    lines = re.findall(r"(?:^|`)dora ([^`\n#|>]+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    for words in map(shlex.split, (line.rstrip("\\ ") for line in lines)):
        command = typer.main.get_command(app)
        while words and hasattr(command, "get_command") and words[0].isalpha():
            command = command.get_command(None, words.pop(0))
            assert command
        known = {name for p in command.params for name in (*p.opts, *p.secondary_opts)}
        assert {word for word in words if word.startswith("--")} <= {*known, "--help"}


def test_the_readmes_conversation_is_a_real_one():
    (conversation,) = blocks("README.md", "text")
    said = re.findall(r"^> (.*)", conversation, re.MULTILINE)
    shown = [" ".join(reply.split()) for reply in re.split(r"^> .*", conversation, flags=re.M)[1:]]
    heard = CliRunner().invoke(app, ["chat"], input="\n".join(said)).stdout.splitlines()

    def facts(reply):  # the date and the reference differ from run to run
        return set(
            re.findall(r"Trattoria Sole|\d\d:\d\d|\d+ people|\d{5} \d+|booked|changed", reply)
        )

    assert [facts(reply) for reply in heard] == [facts(reply) for reply in shown]


def test_the_python_examples_run(tmp_path, capsys):
    turn, scoring = blocks("docs/python.md", "python")
    exec(turn, {})
    *_, booked, reference = capsys.readouterr().out.splitlines()
    assert len(reference) == 8 and reference in booked

    corpus = write_tiny_corpus(tmp_path).rename("MultiWOZ_2.1.zip")
    clerks = {
        dialogue.id: [{"response": standard_response(e.reference)} for e in dialogue.exchanges]
        for dialogue in read_corpus(corpus).splits["val"]
    }
    Path("predictions.json").write_text(json.dumps(clerks))
    exec(scoring.replace('split="val"', 'split="val", allow_missing=True'), {})
    assert capsys.readouterr().out.split()[-1] == "100.0"


def test_the_conversation_test_example_passes():
    Path("conversations.yaml").write_text(blocks("docs/testing.md", "yaml")[0], encoding="utf-8")
    result = CliRunner().invoke(app, ["test", "conversations.yaml"])
    assert result.exit_code == 0, result.output


def test_the_readmes_spreadsheet_takes_a_booking(monkeypatch):
    Path("salon.csv").write_text(blocks("README.md", "csv")[0], encoding="utf-8")
    assert CliRunner().invoke(app, ["init", "salon.csv"]).exit_code == 0
    monkeypatch.setenv("DORA_ASSISTANT", "assistant.yaml")
    monkeypatch.setenv("DORA_NOW", "2027-01-04T09:00")
    assert CliRunner().invoke(app, ["db", "import", "salon.csv"]).exit_code == 0
    said = ["can I book highlights on Friday at ten", "Ada Okoro, 07700 900123", "yes"]
    CliRunner().invoke(app, ["chat"], input="\n".join(said))
    _, booking = CliRunner().invoke(app, ["db", "bookings"]).stdout.splitlines()
    assert all(fact in booking for fact in ("Highlights", "2027-01-08", "10:00", "Ada Okoro"))
