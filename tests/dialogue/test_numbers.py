import pytest

from dora.dialogue.numbers import parse_choice, parse_count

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
