import zlib
from contextlib import closing

import numpy as np
import pytest

from dora.db.database import Database
from dora.db.faq import FaqReport, FaqRow
from dora.db.faq.rows import LONGEST_ANSWER, MOST_ENTRIES
from dora.dialogue.faq import unit
from dora.dialogue.venues import Query
from dora.errors import DoraError

TOWN = {
    "restaurant": [
        {"id": "r1", "name": "The Copper Pot", "address": "14 Mill Street"},
        {"id": "r2", "name": "Copper Grill", "address": "1 Bell Lane"},
        {"id": "r3", "name": "Copper Grill", "address": "9 Quay Road"},
    ]
}


class Hashing:
    """Gives each text a random direction of its own, and remembers what it was asked."""

    def __init__(self, hash="first"):
        self.hash = hash
        self.embedded = []

    def embed(self, texts):
        self.embedded += texts
        seeds = [zlib.crc32(f"{self.hash} {text}".encode()) for text in texts]
        return unit(np.stack([np.random.default_rng(seed).normal(size=32) for seed in seeds]))


@pytest.fixture
def encoder():
    return Hashing()


@pytest.fixture
def database(url, encoder):
    with closing(Database(url, encoder=encoder)) as database:
        database.load(TOWN)
        yield database


def ids(database):
    venues = database.catalogue.search(Query("restaurant")).venues
    return {venue.facts["id"]: venue.id for venue in venues}


def answers(database, venue_id, encoder, text="anything"):
    found = database.faq.nearest(Hashing(encoder.hash).embed([text])[0], venue_id, encoder)
    return sorted(each.entry.answer for each in found)


def test_a_venue_has_its_own_entries_and_the_shared_ones_and_never_anothers(database, encoder):
    database.faq.load(
        [
            FaqRow("Dogs?", "pot", "the copper pot"),
            FaqRow("Dogs?", "bell", "r2"),
            FaqRow("Cards?", "shared", " "),
        ]
    )
    venue = ids(database)
    assert answers(database, venue["r1"], encoder) == ["pot", "shared"]
    assert answers(database, venue["r2"], encoder) == ["bell", "shared"]
    assert answers(database, venue["r3"], encoder) == ["shared"]
    assert answers(database, None, encoder) == ["shared"]


def test_an_answer_is_kept_word_for_word(database):
    answer = "=1+1 <b>Yes</b>; £5 — it's {free}\non Sundays'); --"
    assert database.faq.add("Corkage?", answer).answer == answer
    assert [entry.answer for entry in database.faq.entries()] == [answer]


def test_importing_again_changes_answers_and_embeds_only_new_questions(database, encoder):
    database.faq.load([FaqRow("Dogs?", "No"), FaqRow("Cards?", "Yes"), FaqRow("Wifi?", "Yes")])
    encoder.embedded.clear()
    rows = [FaqRow("dogs", "Yes"), FaqRow("Cards?", "Yes"), FaqRow("Parking?", "No")]
    assert database.faq.load(rows) == FaqReport(added=1, changed=1, unchanged=1)
    assert encoder.embedded == ["parking"]
    assert [entry.answer for entry in database.faq.entries()] == ["Yes", "Yes", "Yes", "No"]
    assert database.faq.load(rows, replace=True) == FaqReport(unchanged=3, removed=1)


def test_a_question_given_twice_keeps_both_answers_until_it_is_given_once(database):
    rows = [FaqRow("Parking?", "Free"), FaqRow("Parking?", "At the back")]
    assert database.faq.load([*rows, rows[0]]) == FaqReport(added=2)
    database.faq.add("Parking?", "None")
    assert [entry.answer for entry in database.faq.entries()] == ["None"]


@pytest.mark.parametrize("venue", ["The Copper Pot", "r1"])
def test_the_venues_name_is_not_embedded(database, encoder, venue):
    entry = database.faq.add("Does the Copper Pot allow dogs?", "Yes", venue)
    assert encoder.embedded[-1] == "does it allow dogs"
    assert entry.venue_id == ids(database)["r1"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (FaqRow("Dogs?", "Yes", "Nowhere", "faq.csv, row 3"), "faq.csv, row 3: no venue.*Nowhere"),
        (FaqRow("Dogs?", "Yes", 10**30), "no venue"),
        (FaqRow("Dogs?", "Yes", "Copper Grill"), "2 venues are called 'Copper Grill'; give the id"),
        (FaqRow("??", "Yes"), "no words"),
        (FaqRow("Dogs?", " "), "answer is blank"),
        (FaqRow("Dogs?", "a\0b"), "not text"),
        (FaqRow("Dogs?", "y" * (LONGEST_ANSWER + 1)), "longer than 2,000"),
    ],
)
def test_a_bad_entry_is_refused_and_nothing_is_stored(database, row, cause):
    with pytest.raises(DoraError, match=cause):
        database.faq.load([FaqRow("Cards?", "Yes"), row])
    assert database.faq.entries() == []


def test_too_many_entries_are_refused_before_any_is_embedded(database, encoder):
    with pytest.raises(DoraError, match="at most 20,000"):
        database.faq.load(FaqRow(f"Question {n}?", "Yes") for n in range(MOST_ENTRIES * 1000))
    assert encoder.embedded == []


def test_a_change_on_one_replica_is_live_on_another(database, replica, encoder):
    other = replica()
    assert answers(other, None, encoder) == []
    entry = database.faq.add("Dogs?", "Yes")
    assert answers(other, None, encoder) == ["Yes"]
    assert database.faq.remove(entry.id)
    assert answers(other, None, encoder) == []
    assert not database.faq.remove(entry.id)


def test_entries_stored_without_an_encoder_still_answer(database, replica, encoder):
    replica().faq.add("Dogs?", "Yes")
    [found] = database.faq.nearest(encoder.embed(["x"])[0], None, encoder)
    assert found.vector @ encoder.embed(["dogs"])[0] > 0.99


def test_another_encoder_embeds_the_entries_again_once(database, url):
    database.faq.add("Dogs?", "Yes")
    newer = Hashing("second")
    for _ in range(2):
        with closing(Database(url, encoder=newer)) as reopened:
            assert answers(reopened, None, newer) == ["Yes"]
    assert newer.embedded == ["dogs"]


def test_a_large_faq_gives_a_shortlist_with_the_nearest_entry(database, encoder):
    database.faq.load(FaqRow(f"Question {n}?", str(n)) for n in range(600))
    for n in (0, 300, 599):
        shortlist = answers(database, None, encoder, f"question {n}")
        assert str(n) in shortlist
        assert len(shortlist) < 100
