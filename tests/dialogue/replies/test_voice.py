from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from dora.dialogue.bookings import Refusal
from dora.dialogue.model import Situation
from dora.dialogue.replies.voice import Voice
from dora.dialogue.schema import Assistant
from dora.dialogue.values.readings import Why
from tests.dialogue.replies.speaking import say, speech

REPLIES = yaml.safe_load(Path(__file__).with_name("replies.yaml").read_bytes())
SITUATION = Situation(text="", memory=None, domains=(), belief={}, matches={})


@pytest.mark.parametrize("entry", REPLIES, ids=lambda entry: " ".join(entry.values())[:50])
def test_actions_are_said_as_a_receptionist_would(entry):
    (where, actions), (_, text) = entry.items()
    assert say(actions, where.split()[-1], own=where.startswith("own ")).text == text


def test_the_template_keeps_a_placeholder_for_each_value_but_a_flag():
    said = say("inform name=Tor; parking=yes; phone=01632 960001")
    assert said.template == "[name] has parking. The phone number is [phone]."
    assert not said.fallback


@pytest.mark.parametrize(
    ("actions", "text"),
    [
        ("inform pricerange=expensive; stars=4", "It is an expensive 4 star place to stay."),
        ("inform name=the old bell; area=Saltgate", "The Old Bell is located in Saltgate."),
        ("inform name=iStay; area=Old Town", "iStay is located in the Old Town."),
        ("inform choice=3; type=gallery", "There are 3 galleries."),
        ("inform choice=2; stars=5", "There are 2 matching 5 star places to stay."),
        ("inform postcode=wx12ab", "The postcode is WX12AB."),
        ("inform name=A [phone] {B}; phone=1", "The phone number for A [phone] {B} is 1."),
    ],
)
def test_the_words_around_a_value_agree_with_it(actions, text):
    assert say(actions).text == text


def test_american_english_has_its_own_clock_and_zip_codes():
    said = say(
        "inform postcode=97141; hours=Mon 09:00-17:30 | alternative time=19:30",
        "restaurant",
        locale="en_US",
    )
    assert said.text == (
        "The opening hours are Mon 9:00 AM-5:30 PM. The zip code is 97141. "
        "Would 7:30 PM work instead?"
    )
    assert "11:00-10:00pm" in say("inform hours=11:00-10:00pm", "restaurant", locale="en_US").text


@pytest.mark.parametrize(
    "actions", ["G reqmore", "G invalid | G request", "request rooms", "G greet"]
)
def test_a_repeated_reply_changes_its_words(actions):
    assert len({say(actions, variant=variant).text for variant in range(3)}) == 3


@pytest.mark.parametrize("refusal", sorted({*Refusal} - {Refusal.STAFF, Refusal.NOTHING}))
def test_every_refusal_is_put_into_words(refusal):
    said = say(f"nobook name=Tor; reason={refusal}", "attraction")
    assert " " in said.actions[-1].value
    assert said.text == f"I'm sorry, I can't book Tor: {said.actions[-1].value}."


def test_a_refusal_keeps_its_released_words_in_the_actions_on_any_site():
    said = say("nobook people=2; reason=closed", "restaurant", own=True)
    assert said.actions[-1].value == "it is closed then"
    assert said.text.endswith("we're closed then.")


def test_each_reason_for_refusing_a_value_has_its_own_words():
    said = set(Why) - {Why.EITHER, Why.PERIOD}  # those two get only a question
    assert len({say(f"invalid day={why}").text for why in said}) == len(said)


def test_an_override_wins_in_every_scope_and_may_leave_values_out():
    phrases = {"book": ("see you at {business}! Quote {reference}.",)}
    said = say("book people=2; reference=AB12", "restaurant", own=True, name="Pot", phrases=phrases)
    assert said.text == "see you at Pot! Quote AB12."


def test_a_scoped_override_holds_for_its_domain_alone():
    phrases = {"hotel.ask_people": ("How many guests?",)}
    assert say("request people", phrases=phrases).text == "How many guests?"
    assert say("request people", "restaurant", phrases=phrases).text != "How many guests?"


def test_an_override_of_one_outcome_is_not_said_for_another():
    assert "nothing" in say("G undo nothing", phrases={"undo": ("Undone!",)}).text


def test_the_greeting_and_handoff_settings_are_literal():
    voice = Voice(Assistant(), None, greeting="hi [name] {you}", handoff_text="Ring a {0}")
    hello, handoff = voice.say([speech("G greet"), speech("G handoff")])
    assert (hello.text, hello.template) == ("hi [name] {you}", "[greeting]")
    assert handoff.text == "Ring a {0}"


class Writer:
    def __init__(self, *templates):
        self.templates = templates

    def respond(self, situations, actions):
        return [self.templates for _ in situations]


def generated(*templates, own=False, **assistant):
    asked = replace(speech("inform name=Tor; postcode=97141", own=own), situation=SITUATION)
    said = Voice(Assistant(voice="model", **assistant), Writer(*templates)).say([asked])[0]
    return said.text, said.fallback


def test_the_generators_first_true_sentence_is_said_and_otherwise_the_phrase_books():
    false, true = (
        "[name] is lovely. The postcode is [postcode].",
        "The [name] has postcode [postcode].",
    )
    assert generated(false, true) == ("Tor has postcode 97141.", False)
    assert generated(false) == ("The postcode for Tor is 97141.", True)


def test_the_generator_gives_way_to_the_business_and_its_locale():
    true = "[name] has postcode [postcode]."
    assert generated(true, own=True) == ("Our postcode is 97141.", True)
    assert generated(true, locale="en_US") == ("The zip code for Tor is 97141.", True)
