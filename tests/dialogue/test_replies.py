import pytest

from dora.dialogue.actions import Action
from dora.dialogue.replies.lexicaliser import fill
from dora.dialogue.replies.plain import Wording
from dora.dialogue.replies.verifier import says_exactly
from tests.dialogue.scripted import Chat


def actions(text, domain="hotel"):
    """ "inform-name=Tor|reqmore" as actions."""
    parsed = []
    for part in text.split("|"):
        key, _, value = part.partition("=")
        action = Action.from_key(f"{'general' if key == 'reqmore' else domain}-{key}")
        parsed.append(Action(action.domain, action.act, action.slot, value or None))
    return parsed


@pytest.mark.parametrize(
    ("template", "said"),
    [
        ("The phone number for [name] is [phone].", "inform-name=x|inform-phone=x"),
        ("[name] has parking. Shall I book it?", "inform-name=x|inform-parking=yes|offerbook"),
        ("I have [choice] options. What area would you like?", "inform-choice=x|request-area"),
    ],
)
def test_a_faithful_template_is_accepted(template, said):
    assert says_exactly(template, actions(said))


@pytest.mark.parametrize(
    ("template", "said"),
    [
        ("I recommend [name].", "inform-name=x|inform-phone=x"),
        ("[name] is at [address].", "inform-name=x"),
        ("[name] is cheap.", "inform-name=x"),
        ("[name] has 4 stars.", "inform-name=x"),
        ("[name] has free parking.", "inform-name=x|inform-parking=yes"),
        ("[name] does not have parking.", "inform-name=x|inform-parking=yes"),
        ("I have booked [name].", "inform-name=x"),
        ("The postcode is [phone].", "inform-phone=x"),
        ("It arrives at [leave] and leaves at [arrive].", "inform-leave=x|inform-arrive=x"),
        ("I booked it for [stay] people for [people] nights.", "book-stay=x|book-people=x"),
        ("I recommend [name]. Shall I book it?", "inform-name=x"),
        ("I recommend [name].", "inform-name=x|offerbook"),
        ("What price range would you like?", "request-area"),
        ("What area would you like at the phone number [phone]?", "request-area|inform-phone=x"),
        ("What day would you like to leave?", "request-day"),
        ("The number is the number is [phone].", "inform-phone=x"),
    ],
)
def test_an_unfaithful_template_is_rejected(template, said):
    assert not says_exactly(template, actions(said))


def test_the_first_true_candidate_is_said_and_otherwise_a_plain_sentence():
    false = "[name] is lovely. The phone number is [phone]."
    true = "You can reach [name] at [phone]."
    reply = Chat(rules="none").say(
        name="Thimble", ask="phone", policy="inform-name inform-phone", writes=(false, true)
    )
    assert (reply.text, reply.fallback) == ("You can reach Thimble at 01632 960001.", False)
    reply = Chat(rules="none").say(
        name="Thimble", ask="phone", policy="inform-name inform-phone", writes=(false,)
    )
    assert (reply.text, reply.fallback) == ("The phone number for Thimble is 01632 960001.", True)


@pytest.mark.parametrize(
    ("template", "said", "text"),
    [
        ("It is a [pricerange] place.", "inform-pricerange=expensive", "It is an expensive place."),
        ("It is an [food] place.", "inform-food=european", "It is a European place."),
        ("It serves [food] food.", "inform-food=seafood", "It serves seafood."),
        ("Try the [name].", "inform-name=the old bell", "Try The Old Bell."),
        ("It is in the [area].", "inform-area=Saltgate", "It is in Saltgate."),
        ("It is in the [area].", "inform-area=Old Town", "It is in the Old Town."),
        ("For [people] people.", "book-people=1", "For 1 person."),
        ("I have [choice] [type].", "inform-choice=3|inform-type=gallery", "I have 3 galleries."),
        ("[name] is a [type].", "inform-name=Pier 9 Hall|inform-type=zoo", "Pier 9 Hall is a zoo."),
        ("It is at [postcode].", "inform-postcode=wx12ab", "It is at WX12AB."),
        (
            "Try [name], on [phone].",
            "inform-name=A [phone] B|inform-phone=1",
            "Try A [phone] B, on 1.",
        ),
    ],
)
def test_the_words_around_a_value_agree_with_it(template, said, text):
    assert fill(template, actions(said), Wording()) == text
