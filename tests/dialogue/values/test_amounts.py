import pytest

from dora.dialogue.values.amounts import parse_bound, parse_rank
from dora.dialogue.values.readings import Bound, Unit

BOUNDS = {
    "under $150 a night": Bound(None, 149.99, Unit.MONEY),
    "no more than £80": Bound(None, 80, Unit.MONEY),
    "$150": Bound(None, 150, Unit.MONEY),
    "my budget is 150": Bound(None, 150, Unit.MONEY),
    "between 50 and 80 quid": Bound(50, 80, Unit.MONEY),
    "$100-150": Bound(100, 150, Unit.MONEY),
    "free": Bound(None, 0, Unit.MONEY),
    "at least 4 stars": Bound(4, None, Unit.STARS),
    "4 stars or more": Bound(4, None, Unit.STARS),
    "4+ stars": Bound(4, None, Unit.STARS),
    "three star": Bound(3, 3, Unit.STARS),
    "rated above 4.5": Bound(4.51, None),
    "within 2 miles": Bound(None, 2, Unit.DISTANCE),
    "up to an hour and a half": Bound(None, 90, Unit.MINUTES),
    **dict.fromkeys(("free parking", "under the name Jones", "under 5 elephants", "")),
}
RANKS = {
    "cheapest": ("least", Unit.MONEY),
    "the least expensive one": ("least", Unit.MONEY),
    "most expensive": ("most", Unit.MONEY),
    "best rated": ("most", None),
    "lowest rated": ("least", None),
    "most stars": ("most", Unit.STARS),
    "quickest": ("least", Unit.MINUTES),
    "closest": ("least", Unit.DISTANCE),
    "cheap": ("least", Unit.MONEY),
    **dict.fromkeys(("most romantic", "best for kids", "")),
}


@pytest.mark.parametrize(("phrase", "bound"), BOUNDS.items())
def test_reads_a_bound(phrase, bound):
    assert parse_bound(phrase) == bound


@pytest.mark.parametrize(("phrase", "rank"), RANKS.items())
def test_reads_a_rank(phrase, rank):
    assert parse_rank(phrase) == rank
