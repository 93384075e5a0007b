import pytest

from dora.dialogue.values.counts import digits, infants_in, parse_choice, parse_count, parse_party
from dora.dialogue.values.readings import Party, Refused, Why

COUNTS = {
    1: ["just me", "a night", "one", "only myself", "a single ticket", "just the one"],
    2: ["a couple", "me and my wife", "my husband and I", "both of us", "with a friend", "2ppl"],
    3: ["thre", "me, my mum and my dad", "me + 2", "my parents and me"],
    4: ["4 people", "me and three friends", "2 adults and 2 kids", "4-star", "two couples"],
    5: ["five of us", "5 including me", "my wife and I and our three children"],
    6: ["party of six", "half a dozen"],
    7: ["a week", "one week"],
    14: ["a fortnight", "two weeks"],
    21: ["twenty-one"],
    0: ["zero", "0 people", "nobody"],
    -2: ["-2", "minus two"],
    None: ["", "a few", "me and some friends", "2.5", "7:30", "8pm", "3 or 4", "3-4", "for", "3rd"],
}


@pytest.mark.parametrize(
    ("phrase", "count"), [(phrase, n) for n, phrases in COUNTS.items() for phrase in phrases]
)
def test_reads_a_count(phrase, count):
    assert parse_count(phrase) == count


@pytest.mark.parametrize(
    ("text", "index"),
    [
        ("the second one", 1),
        ("First, please!", 0),
        ("I'll take the 3rd", 2),
        ("the last", 2),
        ("the latter", 2),
        ("the former sounds good", 0),
        ("number 2", 1),
        ("#2", 1),
        ("option three", 2),
        ("the fourth one", None),
        ("the middle one", 1),
        ("the second hotel please", 1),
        ("the first one, for 4 on Friday", 0),
        ("First, I need a hotel", None),
        ("on second thoughts", None),
        ("2", None),
        ("no, 2", None),
        ("first I need a hotel", None),
        ("the second of March", None),
        ("first class", None),
        ("last train", None),
    ],
)
def test_reads_a_choice_among_three(text, index):
    assert parse_choice(text, 3) == index


PARTIES = {
    "me, my wife and our 7 year old": Party(3),
    "him and me": Party(2),
    "four couples": Party(8),
    "two dozen": Party(24),
    "2 adults and 2 kids aged 6 and 9": Party(4),
    "3 adults and 2 childs": Party(5),
    "4 people, 2 adults and 2 kids": Party(4),
    "9 pax of which two are children": Party(9),
    "4 people and a baby": Party(5),
    "with 3 of my mates": Party(4),
    "two rooms for two people each": Party(4, 2),
    "5 adults in 3 rooms": Party(5, 3),
    "a double room": Party(None, 1),
    "2 single rooms": Party(2, 2),
    "us two": Party(2),
    "2 families of 4": Party(8),
    "me and our 3 year old twins": Party(3),
    "nobody": Refused(Why.IMPOSSIBLE),
    "5000 people": Refused(Why.IMPOSSIBLE),
    "4 or 5 people": Refused(Why.AMBIGUOUS),
    "me and the kids": Refused(Why.AMBIGUOUS),
    "4 people with 2 kids": Refused(Why.AMBIGUOUS),
    "me and 2 dogs": Refused(Why.PARTLY),
    "three of my friends are vegan": Refused(Why.PARTLY),
    "two of us are": None,
    "one of us": None,
    "just one of us": Party(1),
    "2 nights": None,
    "7pm": None,
}


@pytest.mark.parametrize(("phrase", "party"), PARTIES.items())
def test_reads_a_party(phrase, party):
    assert parse_party(phrase) == party


@pytest.mark.parametrize(
    ("phrase", "infants"),
    [
        ("me, my wife and our 9 month old", 1),
        ("2 adults and 2 babies", 2),
        ("2 adults, 1 child", 0),
    ],
)
def test_counts_those_who_are_too_young_for_a_bed(phrase, infants):
    assert infants_in(phrase) == infants


def test_writes_number_words_in_digits():
    assert digits("twenty one at seven ten on the twenty first") == "21 at 7 10 on the 21st"
