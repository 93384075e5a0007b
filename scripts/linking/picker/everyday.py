"""Adds everyday turns to what an invented business's customers say."""

import random

from dora.dialogue.english import FUNCTION_WORDS
from dora.dialogue.hearing.linking.roots import shared
from dora.dialogue.model import Intent
from dora.dialogue.schema import WEEKDAYS
from dora.dialogue.text import fold
from dora.training.data.firms import Business, Said
from dora.training.data.generated import generated_turns

_ORDERS = (
    "{}", "{} please", "can I book the {} on Friday at 3?", "how much is the {}?",
    "how long does the {} take?", "any chance of a {} this Saturday?", "who does the {}?",
    "I'd like to come for the {}, what have you got next week?", "what's the price of a {}",
    "when's your first free slot for {}?", "could you do the {} instead?",
    "can you put two of us down for the {}, Sunday at 10?", "the {} one then",
)  # fmt: skip
_CORRECTIONS = ("no, not {1}, I want the {0}", "the {0} please, not the {1}")
_TAILS = (
    "Could I come on {day} at {hour}?", "any slots {day}", "Have you got anything next week?",
    "{day} {hour}ish?", "Can you help?", "How much would that be?", "What should I book?",
    "Is {day} morning any good", "When can you fit me in?", "Please book me in for {day} at {hour}",
)  # fmt: skip
_LEADS = ("Great, thanks. ", "Hi, ", "ok and ", "One more thing: ", "Yes please. ", "Ah I see. ")
_OTHERS = {
    Intent.BOOK, Intent.AVAILABILITY, Intent.SOONEST, Intent.AFFIRM, Intent.DECLINE, Intent.RECALL,
    Intent.OFFTOPIC, Intent.GREET, Intent.THANKS, Intent.HELP, Intent.LIST, Intent.MESSAGE,
}  # fmt: skip
_OTHER_TURNS = 14


def with_everyday_turns(business: Business, rng: random.Random) -> list[Said]:
    """Most of what customers say orders something, and asks nothing of the FAQ."""
    said, names = [], " ".join(service["name"] for service in business.services)
    for text, entry, service in business.said:
        # A question that has no word of any service's name asks for none.
        apart = service is None and not shared(set(fold(text).split()) - FUNCTION_WORDS, names)
        lead = rng.choice(_LEADS) if rng.random() < 0.15 else ""
        tail = rng.choice(_TAILS) if service is not None and rng.random() < 0.35 else ""
        text = f"{lead}{text} {tail.format(day=rng.choice(WEEKDAYS), hour=rng.randint(1, 12))}"
        said.append(Said(text, entry, 0 if apart and rng.random() < 0.6 else service))
    for at, service in enumerate(business.services, 1):
        others = " ".join(each["name"] for each in business.services if each is not service)
        words = set(fold(service["name"]).split()) - FUNCTION_WORDS
        own = sorted(word for word in words if word[3:] and not shared({word}, others))
        for name in (service["name"], *rng.sample(own, min(1, len(own)))):  # whole, and for short
            other = rng.choice(business.services)
            order = rng.choice(_ORDERS if other is service else _ORDERS + _CORRECTIONS)
            said.append(Said(order.format(name, other["name"]), 0, at))
    turns = (e for e in generated_turns(rng) if e.intents & _OTHERS and not e.requests)
    turns = (e for e in turns if Intent.AMENITY not in e.intents | e.unsure)
    for _, turn in zip(range(_OTHER_TURNS), turns, strict=False):
        wishes = any(tagged.tag == "wanted" for tagged in (*turn.tags, *turn.maybe))
        said.append(Said(turn.context.text, 0, None if wishes else 0))
    return said
