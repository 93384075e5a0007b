import datetime as dt

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from dora.dialogue.model import Intent, Tracked, Update
from dora.dialogue.schema import DOMAINS, Gate
from tests.dialogue.scripted import TOWN, Chat, acts


def test_the_policys_untrue_actions_are_dropped():
    policy = "nooffer-food book-reference inform-phone request-food bye inform-name"
    reply = Chat(rules="none").say(food="indian", policy=policy)
    assert acts(reply) == ["inform-name", "offerbook"]
    assert reply.rules == ("truth",)


def test_a_count_is_described_only_by_what_every_match_shares():
    reply = Chat(rules="none").say(
        food="thai", policy="inform-choice inform-food inform-pricerange"
    )
    assert reply.text == "There are 2 Thai restaurants."
    assert reply.venue is None


def test_a_fact_that_the_row_lacks_is_admitted():
    assert "don't have the phone number" in Chat().say(name="Ember", ask="phone").text


def test_no_match_names_only_the_constraints_that_fail():
    chat = Chat()
    reply = chat.say(food="indian", area="north", pricerange="cheap")
    assert reply.text.startswith(
        "I'm sorry, there are no Indian restaurants in the north. Ember is"
    )
    assert reply.venue is None
    assert chat.say("affirm").venue.label == "Ember"
    assert chat.state.belief["restaurant"]["area"] == "saltgate"


def test_an_unknown_cuisine_gets_a_choice_that_a_position_answers():
    chat = Chat()
    assert "Thai or Indian" in chat.say(food="martian").text
    assert chat.say(text="the second one").venue.label == "Ember"


def test_the_focus_stays_while_it_fits_and_moves_when_it_does_not():
    chat = Chat()
    assert chat.say(food="thai").venue.label == "Thimble"
    assert chat.say("another").venue.label == "Long Barn"
    assert chat.say(area="north").venue.label == "Long Barn"
    assert chat.say(pricerange="!expensive").venue.label == "Thimble"


def test_when_every_match_was_passed_over_it_says_so():
    chat = Chat()
    chat.say(food="indian")
    assert "no other Indian restaurants" in chat.say("another").text


def test_a_list_is_answered_by_position_or_by_a_word():
    for answer in ("2", "the second one please", "the barn"):
        chat = Chat()
        assert "Thimble and Long Barn" in chat.say("list", food="thai").text
        assert chat.say(text=answer).venue.label == "Long Barn"


ROUTE = {"domain": "train", "departure": "Ashby", "destination": "Oakmere"}


def test_a_train_that_has_left_today_is_not_offered():
    assert Chat().say(**ROUTE, day="today", leave="05:00").venue.label == "NB2"


def test_after_the_last_train_the_nearest_is_offered():
    chat = Chat()
    assert "NB3" in chat.say(**ROUTE, day="friday", leave="23:50").text


def test_to_arrive_just_after_midnight_is_to_leave_the_night_before():
    chat = Chat()
    assert (
        "NB3 leaves on Friday 8 January" in chat.say(**ROUTE, day="saturday", arrive="00:30").text
    )
    assert chat.say("affirm book", people="1").booking.date == dt.date(2027, 1, 8)


def test_earlier_and_later_step_through_the_timetable():
    chat = Chat()
    chat.say(**ROUTE, day="friday", leave="10:00")
    assert chat.say("earlier").venue.label == "NB1"
    assert "no other trains" in chat.say("earlier").text
    assert chat.say("later").venue.label == "NB2"


def test_off_topic_text_changes_nothing_and_the_question_is_put_again():
    chat = Chat()
    chat.say("book", name="Thimble", people="2", day="friday")
    before = chat.state
    assert acts(chat.say("offtopic", food="indian")) == ["offtopic", "request-time"]
    assert (chat.state.belief, chat.state.focus) == (before.belief, before.focus)


def test_a_users_words_are_never_read_as_a_template():
    reply = Chat().say(name="[phone] \\1 {0} \ud800")
    assert "[" not in reply.text and "01632" not in reply.text
    reply.text.encode()


WORDS = "Thimble|Ember|Tor Hotel|thai|!thai|north|cheap|dontcare|yes|zzz|Ashby|Oakmere"
PHRASES = st.sampled_from(f"{WORDS}|2|9|0|friday|today|7pm|1pm|25:00".split("|"))
POLICY = """
    inform-name inform-choice inform-area inform-phone inform-id request-area request-day select
    select-food offerbook book-reference nooffer reqmore bye
"""


@st.composite
def turns(draw):
    domain = draw(st.sampled_from([*TOWN, "police"]))
    slots = draw(
        st.dictionaries(st.sampled_from([*DOMAINS[domain].slots] or ["text"]), PHRASES, max_size=5)
    )
    return {
        "intents": " ".join(
            draw(st.lists(st.sampled_from([*Intent, *["book", "affirm"] * 4]), max_size=2))
        ),
        "domain": domain,
        "ask": " ".join(
            draw(
                st.lists(
                    st.sampled_from(["phone", "price", "parking", "reference", "name"]), max_size=2
                )
            )
        ),
        "policy": " ".join(draw(st.lists(st.sampled_from(POLICY.split()), max_size=4))),
        **slots,
    }


@pytest.fixture(scope="module")
def database():
    return Chat().database


@settings(max_examples=150, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(script=st.lists(turns(), min_size=4, max_size=10))
def test_whatever_the_model_says_the_reply_is_whole_and_every_reference_is_real(database, script):
    chat = Chat(database=database)
    for turn in script:
        reply = chat.say(**turn)
        assert reply.text[-1] in ".?!" and "[" not in reply.text
        real = {b.reference for b in database.ledger.bookings(chat.state.conversation)}
        assert {a.value for a in reply.actions if a.slot == "reference" and a.value} <= real
        facts = [a for a in reply.actions if a.act in ("inform", "book") and a.placeholder]
        assert all(f"[{a.placeholder}]" in reply.template for a in facts)


def test_in_the_expensive_range_is_not_inexpensive():
    chat = Chat()
    chat.say(text="a place in the expensive range")
    (mark,) = chat.engine.catalogue.lexicon().mark(chat.turn.text)
    assert chat.turn.text[mark.start : mark.end] == "expensive"


def test_a_number_goes_to_the_slot_of_its_unit():
    chat = Chat()
    chat.model.track = lambda contexts: [
        Tracked(domains=("hotel",), updates={("hotel", "people"): Update(Gate.UPDATE, "3", (0, 1))})
    ]
    chat.say(text="3 nights")
    assert chat.state.belief == {"hotel": {"stay": "3"}}


def test_the_train_back_swaps_the_stations_and_forgets_the_times():
    chat = Chat()
    chat.say(**ROUTE, day="friday", leave="10:00")
    chat.say(text="and a return", day="sunday")
    assert chat.state.belief["train"] == {
        "departure": "oakmere",
        "destination": "ashby",
        "day": "sunday",
    }


def test_a_search_is_not_wiped_by_a_sentence_that_only_mentions_starting():
    chat = Chat()
    chat.say(food="thai")
    chat.say("restart", text="we would start on", day="monday")
    assert chat.state.belief["restaurant"]["food"] == "thai"


def test_with_no_venue_in_hand_a_question_gets_no_other_venues_facts():
    chat = Chat(rules="none")
    chat.say(policy="request-food")
    assert acts(chat.say(ask="phone", policy="inform-phone")) == ["request-name"]


def test_nor_does_a_question_that_comes_with_a_wish_to_book():
    assert acts(Chat().say("book", domain="hotel", ask="parking")) == ["request-type"]
