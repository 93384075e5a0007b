from dora.dialogue.desk.rates import is_per_head, summed
from dora.dialogue.model import Tracked, Update
from dora.dialogue.schema import Gate
from dora.dialogue.venues import Venue
from tests.dialogue.scripted import Chat, appointments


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


def test_a_business_with_two_addresses_says_what_is_at_each(tmp_path):
    lessons = ("Flute,Ada,1 Reed Row", "Organ,Ada,The Abbey")
    chat = appointments(tmp_path, "lesson,teacher,address", *lessons)
    said = chat.tell("what's your address?", ask="address").text
    assert "1 Reed Row for a Flute" in said and "The Abbey for an Organ" in said


def test_a_price_whose_cell_is_by_the_head_is_multiplied():
    row = Venue(1, "tour", {"name": "Caves", "price": "£18 per person"}, numbers={"price": 18})
    assert is_per_head(row, "price") and summed([row] * 3, "price") is None
    assert summed([row] * 3, "price", by_head=True) == "£54"
