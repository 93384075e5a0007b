from dataclasses import replace
from xml.etree import ElementTree

import pytest

from dora.errors import DoraError
from dora.evaluation.bench.figures import Figures, Point, this_machine
from dora.evaluation.bench.page import BEGIN, END, check_page, table, write_page

FIGURES = Figures(
    **{"p50_ms": 5.0, "p99_ms": 20.0, "http_p50_ms": 6.0, "floor_p50_ms": 4.0},
    **{"paper_p50_ms": 2000.0, "t5_p50_ms": 500.0, "t5_int8_p50_ms": 100.0, "sample_p50_ms": 5.1},
    **{"turns_per_second": 300.0, "load_p99_ms": 400.0, "load_errors": 0},
    **{"padded_ms": 40.0, "cuda_turns_per_second": None, "rss_mb": 200.0, "ready_seconds": 2.0},
    **{"turns": 60, "baseline_turns": 2, "load_turns": 400, "threads": 2, "seed": 0},
    **{"words_per_turn": 7.0, "turns_per_conversation": 8.64, "sessions": "in Redis"},
    machine=this_machine(),
    by_turn=tuple(
        Point(
            turn=turn,
            ms=5.0,
            t5_ms=500.0 * turn if turn % 5 == 1 else None,
            state_bytes=240,
            history_bytes=120 * turn,
        )
        for turn in range(1, 12)
    ),
    hints=(),
)
BARE = replace(
    FIGURES,
    paper_p50_ms=None,
    t5_p50_ms=None,
    t5_int8_p50_ms=None,
    by_turn=tuple(replace(point, t5_ms=None) for point in FIGURES.by_turn),
)


def cells(page):
    rows = [line.strip("| ").split(" | ") for line in page.read_text().splitlines() if "|" in line]
    return {name: rest for name, *rest in rows}


def curves(image):
    lines = ElementTree.parse(image).iterfind(".//{*}polyline")
    return [[float(pair.split(",")[1]) for pair in line.get("points").split()] for line in lines]


def test_the_page_holds_figures_ratios_and_sizing(tmp_path):
    write_page(page := tmp_path / "speed.md", FIGURES)
    rows = cells(page)
    assert rows["`paper_p50_ms`"][0] == "2,000"
    assert "`cuda_turns_per_second`" not in rows
    ratios = [rows[f"`{name}`"][0] for name in FIGURES.ratios]
    assert ratios == ["400", "100", "20", "4", "8", "1.25", "1.2", "1.5"]
    sizing = ("Mean turns a second", "Peak turns a second", "Workers", "Their memory, in MB")
    assert [rows[name][-1] for name in sizing] == ["100", "500", "3", "600"]
    assert rows["Live sessions"][-1] == "208,333"
    assert rows["Workers without batching: t5-small"][-1] == "417"


def test_the_plot_shows_the_history_grow_beside_a_flat_state(tmp_path):
    write_page(tmp_path / "speed.md", FIGURES)
    dora, t5, state, history = curves(tmp_path / "speed.svg")
    assert (len(dora), len(t5), len(set(dora)), len(set(state))) == (11, 3, 1, 1)
    assert t5[2] < t5[1] < t5[0] < dora[0]  # y runs down the page
    assert history[1] == state[1] > history[2]


def test_a_second_run_replaces_only_its_own_section(tmp_path):
    page = tmp_path / "speed.md"
    page.write_text(f"# Speed\n\n{BEGIN}\n{END}\n\n## Method\n")
    write_page(page, FIGURES)
    write_page(page, BARE)
    text = page.read_text()
    assert text.startswith(f"# Speed\n\n{BEGIN}") and text.endswith(f"{END}\n\n## Method\n")
    assert text.count("## Figures") == 1
    assert "t5" not in text
    assert len(curves(tmp_path / "speed.svg")) == 3


def test_the_table_shows_what_was_not_measured_as_null():
    assert ["t5_p50_ms", "null"] in [line.split()[:2] for line in table(BARE).splitlines()]


@pytest.mark.parametrize("name", ["speed.svg", "missing/speed.md"])
def test_a_bad_page_is_refused(tmp_path, name):
    with pytest.raises(DoraError, match="--page"):
        check_page(tmp_path / name)
