import pytest

from dora.db.booking_rows import new_reference
from dora.dialogue.values.contacts import find_emails, find_phones, find_references, phone_key


def found(find, text):
    return [text[stretch.start : stretch.end] for stretch in find(text)]


@pytest.mark.parametrize(
    "spellings",
    [
        ("07700 900123", "07700900123", "+44 7700 900123", "+44 (0)7700 900 123", "00447700900123"),
        ("020 7946 0958", "(020) 7946-0958", "+442079460958"),
        ("(503) 555-0101", "503.555.0101", "1-503-555-0101", "+1 503 555 0101", "5035550101"),
        ("+33 1 99 00 12 34", "01 99 00 12 34"),
    ],
)
def test_finds_a_phone_number_however_it_is_spelt(spellings):
    for phone in spellings:
        assert found(find_phones, f"for 2, {phone} 4 people") == [phone]
    assert len(set(map(phone_key, spellings))) == 1


def test_different_numbers_have_different_keys():
    assert phone_key("503 555 0101") != phone_key("603 555 0101")


@pytest.mark.parametrize(
    "text", ["2027-01-05 1930", "05-01-2027 19 30", "09.00-11.30 12", "$1,200,000", "900-1100"]
)
def test_dates_times_and_prices_are_no_phone_numbers(text):
    assert find_phones(text) == ()


def test_finds_an_email_address():
    assert found(find_emails, "it's sam.o+2@mail.example.org. See you @7") == [
        "sam.o+2@mail.example.org"
    ]


def test_finds_a_reference_in_any_case_and_no_word():
    reference = new_reference()[:7] + "7"
    text = f"hmmmmmmm tomorrow #{reference} birthday {reference.lower()}."
    assert found(find_references, text) == [reference, reference.lower()]
