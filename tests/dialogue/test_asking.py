from dora.dialogue.model import Tracked, Update
from dora.dialogue.schema import Gate
from tests.dialogue.scripted import Chat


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
