from dataclasses import replace

import pytest

from dora.dialogue.replies.voice import Voice
from dora.dialogue.schema import Assistant
from tests.dialogue.replies.speaking import SCHEMA, speech

OPTIONS = {"food": ("thai", "Italian", "Greek", "French"), "service": ("Men's cut",)}


def suggest(asked, **assistant):
    return Voice(Assistant(**assistant), None).suggest(
        asked, lambda _, field: OPTIONS.get(field, ())
    )


def test_the_opening_suggests_only_what_is_served():
    assert suggest(speech("", "restaurant")) == ("I'm looking for a restaurant", "I need a train")
    assert "table" not in " ".join(suggest(speech("", "salon", own=True)))


def test_a_question_is_met_with_the_catalogues_values():
    assert suggest(speech("request food", "restaurant")) == (
        "Thai",
        "Italian",
        "Greek",
        "I don't mind",
    )
    assert suggest(speech("request service", "salon")) == ("Tell me about Men's cut",)


@pytest.mark.parametrize(
    ("actions", "agrees"),
    [
        ("offerbook people=2; time=19:00", True),
        ("recall people=2 | request cancel | offerbook cancel", True),
        ("available people=2; time=19:00 | offerbook", True),
        ("inform name=Luna | offerbook", False),
        ("nobook people=2; reason=full | alternative time=19:30", False),
        ("book people=2; reference=AB12", False),
    ],
)
def test_a_yes_is_suggested_only_after_a_read_back(actions, agrees):
    said = suggest(speech(actions, "restaurant"))
    assert said
    assert ("Yes please" in said) is agrees
    assert "cancel" not in " ".join(said).lower()


def test_a_detail_that_could_complete_an_order_is_not_suggested_unless_a_read_back_follows():
    asked = speech("request people", "restaurant")
    assert suggest(asked) == ()
    assert suggest(speech("request people; day", "restaurant")) == ("2 people", "4 people")
    domain = SCHEMA["restaurant"]
    careful = replace(domain, rules=replace(domain.rules, confirm="always"))
    assert suggest(replace(asked, schema={"restaurant": careful})) == ("2 people", "4 people")


def test_a_fact_that_was_just_told_is_not_suggested():
    assert "What's the address?" not in suggest(speech("inform name=Tor; address=1 Hill"))
    assert "What's the address?" in suggest(speech("inform name=Tor"))


def test_suggested_times_follow_the_locale():
    offered = speech("available time=19:30; time=20:00 | request time", "restaurant")
    assert suggest(offered, locale="en_US") == ("7:30 PM", "8:00 PM")


def test_branches_of_a_chain_are_suggested_by_their_addresses():
    asked = speech("select name=Tor; address=1 Hill; name=Tor; address=2 Quay")
    assert suggest(asked) == ("Tell me about the one at 1 Hill", "Tell me about the one at 2 Quay")


def test_no_station_is_suggested_since_it_could_complete_an_order():
    assert suggest(speech("select destination=Ely; destination=Leeds", "train")) == ()
