import pytest

from dora.dialogue.values.readings import Step, Unit
from dora.dialogue.values.steps import parse_step

STEPS = {
    Unit.MINUTES: {
        **{"an hour later": 60, "push it back half an hour": 30, "15 mins earlier": -15},
        "bring the booking forward by an hour and a half": -90,
    },
    Unit.PEOPLE: {
        **{"one more person": 1, "one of us has dropped out": -1, "increase the party by 2": 2},
        **{"two fewer guests": -2, "add another adult": 1, "my wife can't make it": -1},
        **{"2 more are coming": 2, "my parents are joining us": 2},
    },
    Unit.NIGHTS: {
        "an extra night": 1,
        "a day longer": 1,
        "extend my stay by 2": 2,
        "one less night": -1,
    },
    Unit.DAYS: {"the day after": 1, "the night before": -1, "two weeks later": 14},
    None: {"reduce it by 1": -1, "two more": 2},
}


@pytest.mark.parametrize(
    ("phrase", "step"),
    [(phrase, Step(by, unit)) for unit, steps in STEPS.items() for phrase, by in steps.items()],
)
def test_reads_a_step(phrase, step):
    assert parse_step(phrase) == step


@pytest.mark.parametrize(
    "phrase", ["one more thing", "the day after tomorrow", "me and 2 more", "later", "4 people", ""]
)
def test_what_is_no_step_is_not_read(phrase):
    assert parse_step(phrase) is None
