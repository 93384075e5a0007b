"""What users say means what they want."""

import datetime as dt
import random

import pytest

from dora.dialogue.values.dates import parse_date
from dora.evaluation.corpus.reader import read_corpus
from dora.evaluation.simulation.borrowed import Borrowed
from dora.evaluation.simulation.goals import NOW
from dora.evaluation.simulation.moves import Intent, Move
from dora.evaluation.simulation.values import say_day, say_time
from dora.evaluation.simulation.voice import Style, Voice
from tests.evaluation.tiny_corpus import write_tiny_corpus


def ways(move, style, borrowed=None):
    return {Voice(style, random.Random(seed), borrowed).say(move) for seed in range(40)}


def test_a_spoken_day_means_its_date():
    rng = random.Random(1)
    for ahead in [*range(71)] * 5:
        date = NOW.date() + dt.timedelta(ahead)
        for spoken in say_day(date.isoformat(), rng, plain=False):
            assert parse_date(spoken, today=NOW.date()) == date, spoken


def test_two_journey_times_never_sound_alike():
    rng, meanings = random.Random(1), {}
    for minute in [*range(0, 24 * 60, 15)] * 20:
        time = f"{minute // 60:02}:{minute % 60:02}"
        spoken = say_time(time, rng, plain=False, meal=False)
        assert meanings.setdefault(spoken, time) == time, spoken


def test_a_terse_refusal_stays_apart_from_its_question():
    move = Move(Intent.DECLINE, "hotel", facts=("parking",))
    assert all(text.endswith(", parking?") for text in ways(move, Style.TERSE))


@pytest.mark.parametrize("style", list(Style))
def test_a_repeat_is_spelt_out_in_any_style(style):
    move = Move(Intent.CORRECT, "restaurant", {"food": "Lebanese"}, again=True)
    assert all("Lebanese" in text for text in ways(move, style))


def test_a_real_users_sentence_takes_the_goals_values(tmp_path):
    dialogues = read_corpus(write_tiny_corpus(tmp_path)).splits["val"]
    move = Move(Intent.SEARCH, "restaurant", {"food": "Zubian", "area": "docks"})
    sentence = "I want Zubian food in the docks."
    assert sentence in ways(move, Style.FULL, Borrowed(dialogues))
    assert sentence not in ways(move, Style.FULL)
