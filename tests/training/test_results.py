"""The results script, with budgets of a step or two."""

from dataclasses import replace

import pytest
from typer.testing import CliRunner

from dora.dialogue.model import Context
from dora.errors import DoraError
from scripts.results import plan
from scripts.results.__main__ import app
from scripts.results.ablations import ablate
from scripts.results.claims import difference, verdict


@pytest.fixture
def results(compact, tmp_path):
    def run(*arguments, start=compact.start):
        paths = {"data": compact.data, "from": start, "work": tmp_path / "work"}
        paths |= {"page": tmp_path / "page.md", "encoder": compact.encoder}
        flags = [f"--{name}={path}" for name, path in paths.items()]
        budget = "--minutes 0.001 --supervised-minutes 0.001 --fraction 1"
        result = CliRunner().invoke(app, [*arguments, *flags, *budget.split()])
        if result.exception:
            raise result.exception
        return (tmp_path / "page.md").read_text(), result.stderr

    return run


def test_it_runs_a_subset_once_and_names_what_it_left_out(results, paper):
    page, progress = results("caspi-reinforce")
    assert page.count("| CASPI, then REINFORCE | `") == page.count("| Supervised | `") == 3
    assert "**Not run:** `reinforce-none`," in page
    assert "| DORA: the domain state helps (6.1) |  | Not run |" in page
    assert "caspi: starting" in progress
    assert results("caspi-reinforce") == results() == (page, "")
    assert "| Supervised |" not in results("--limit", "2")[0]  # scores of unlike sets never mix
    with pytest.raises(DoraError, match="another --from"):
        results("caspi", start=paper.start)


def test_an_ablation_and_a_share_run(results, monkeypatch):
    for name in ("supervised-5", "caspi-5"):  # a twentieth of six dialogues makes no folds
        monkeypatch.setitem(plan.PLAN, name, replace(plan.PLAN[name], share=50))
    page, _ = results("history", "caspi-5")
    assert "| History as the input | `none` |" in page
    assert "| 5%, then CASPI | `none` |" in page
    assert "| `caspi-5` | `supervised-5` |" in page


def test_an_unknown_run_is_refused():
    with pytest.raises(DoraError, match="no run 'caspy'"):
        plan.select(["caspy"])


def test_each_ablation_takes_away_what_it_says(episodes):
    dialogue = episodes["sng0001"].dialogue
    context = Context(text="Yes.", domains=("restaurant",), belief={"restaurant": {"area": "west"}})
    assert ablate("full-input", context, dialogue, 1) == context
    assert ablate("no-domain-state", context, dialogue, 1) == replace(context, domains=())
    first = dialogue.exchanges[0]
    history = Context(text=f"Yes. | {first.clerk} | {first.user}")
    assert ablate("history", context, dialogue, 1) == history


def test_a_claim_holds_only_if_its_interval_excludes_zero():
    gap, *ends = difference("1" * 60 + "0" * 40, "1" * 50 + "0" * 50)
    assert (gap, verdict(*ends)) == (10, "Held")
    assert "Did not hold" in verdict(*difference("0" * 20, "1" * 20)[1:])
    assert "Not shown" in verdict(*difference("10" * 10, "01" * 10)[1:])
