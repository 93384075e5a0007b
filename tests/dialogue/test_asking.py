from dora.dialogue.model import Tracked, Update
from dora.dialogue.schema import Gate
from tests.dialogue.scripted import Chat, mishear


def test_a_fact_that_the_tracker_missed_is_given():
    chat = Chat()
    chat.say(name="Thimble")
    reply = mishear(chat, "can I have the address and number", "restaurant", ask="address")
    assert "960001" in reply.text


def test_a_question_before_a_second_task_is_about_the_first():
    chat = Chat()
    chat.say(name="Thimble")
    text = "What's the phone number? I also need a hotel called Tor Hotel"
    reply = mishear(chat, text, "hotel", ask="phone", name="Tor Hotel")
    assert reply.text.index("960001") < reply.text.index("Tor Hotel")
    assert reply.venue.label == "Tor Hotel"


def test_a_question_is_answered_of_the_alternative():
    reply = Chat().say(food="thai", area="Saltgate", ask="address")
    assert "Would you like that instead?" in reply.text
    assert "1 Pin Lane" in reply.text


def test_a_terse_question_about_a_flag_keeps_the_venue():
    chat = Chat()
    chat.say(domain="hotel", name="Quay House")
    parking = ("hotel", "parking")
    both = Tracked(
        domains=("hotel",),
        updates={parking: Update(Gate.UPDATE, "yes")},
        requests=(parking,),
        intents=frozenset(),
    )
    assert "Quay House has no parking" in chat.hear("and parking?", both).text


def test_a_question_that_no_column_answers_is_admitted():
    chat = Chat()
    chat.say(name="Thimble")
    assert "don't have that information" in mishear(chat, "has it a roof garden", "restaurant").text
