import pytest

from dora.dialogue.replies.book import PHRASES, check_phrase, render


def test_an_optional_part_is_its_first_choice_that_has_its_values():
    phrase = "[{rooms} rooms at {name}|{name}|a stay][ on {day}]"
    assert render(phrase, {"name": "Tor", "day": "[{name}]"}) == "Tor on [{name}]"
    assert render(phrase, {}) == "a stay"


def test_the_book_passes_its_own_check():
    assert not [name for name, said in PHRASES.items() for text in said if check_phrase(name, text)]


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("greting", "Hi", "did you mean 'greeting'?"),
        ("spaceport.greeting", "Hi", "no phrase called 'spaceport.greeting'"),
        ("greeting", "Hi {customer}", "no placeholder {customer}; it has {services}"),
        ("book", "Quote [reference]", "no placeholder [reference]"),
        ("book", "Quote {reference", "not paired"),
        ("bye", " ", "empty"),
    ],
)
def test_a_wrong_phrase_is_explained(name, text, fault):
    assert fault in check_phrase(name, text)
