"""The results script, with budgets of a step or two."""

import pytest
from typer.testing import CliRunner

from dora.errors import DoraError
from scripts.results import plan
from scripts.results.__main__ import app
from scripts.results.claims import difference, verdict
from scripts.results.page import render


@pytest.fixture
def results(compact, tmp_path):
    def run(*arguments, start=compact.start):
        paths = {"data": compact.data, "from": start, "work": tmp_path / "work"}
        paths |= {"page": tmp_path / "page.md"}
        flags = [f"--{name}={path}" for name, path in paths.items()]
        budget = "--steps 1 --fraction 1"
        result = CliRunner().invoke(app, [*arguments, *flags, *budget.split()])
        if result.exception:
            raise result.exception
        return (tmp_path / "page.md").read_text(), result.stderr

    return run


def test_it_runs_a_subset_once_and_names_what_it_left_out(results, paper):
    page, progress = results("caspi")
    assert page.count("| CASPI | `") == page.count("| Supervised | `") == 2
    assert "**Not run:** `reinforce-none`," in page
    assert "| DORA: so does its action control (1.2) |  | Not run |" in page
    assert "| CASPI: the learned reward raises Success |  | Too short to tell |" in page
    assert "caspi: starting" in progress
    assert results("caspi") == results() == (page, "")
    assert "| Supervised |" not in results("--limit", "2")[0]  # scores of unlike sets never mix
    with pytest.raises(DoraError, match="another --from"):
        results("caspi", start=paper.start)


def test_with_no_runs_the_page_makes_no_claim(tmp_path):
    page = render(tmp_path, "all of val")
    assert "have not been compared" in page
    assert "|" not in page


def test_an_unknown_run_is_refused():
    with pytest.raises(DoraError, match="no run 'caspy'"):
        plan.select(["caspy"])


def test_a_claim_holds_only_if_its_interval_excludes_zero():
    gap, *ends = difference([("1" * 60 + "0" * 40, "1" * 50 + "0" * 50)])
    assert (gap, verdict(*ends)) == (10, "Held")
    assert "Did not hold" in verdict(*difference([("0" * 20, "1" * 20)])[1:])
    assert "Not shown" in verdict(*difference([("10" * 10, "01" * 10)])[1:])


def test_one_lucky_seed_of_three_proves_nothing():
    lucky, level = ("1" * 100, "0" * 100), ("10" * 50, "10" * 50)
    assert "Not shown" in verdict(*difference([lucky, level, level])[1:])


def test_a_further_seed_is_added_to_those_that_are_done(results):
    results("supervised")
    page, progress = results("supervised", "--seeds", "2")
    assert progress.count("supervised: starting") == 1
    assert "| Supervised | `none` | 2 |" in page
