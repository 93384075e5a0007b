"""Whatever the actions, each value is said and nothing else factual is."""

import random
import re

import pytest

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.replies.voice import Speech, Voice
from dora.dialogue.schema import Assistant, Kind
from tests.dialogue.replies.speaking import SCHEMA

OTHER_SLOTS = [
    None, "choice", "reference", "total", "until", "rooms", "note", "customer_name", "wish",
    "customer_phone", "customer_email", "change", "cancel", "undo", "overlap", "checking", "open",
    "reason", "question", "answer", "contact", "message", "other", "value", "rank", "unheard_of",
]  # fmt: skip
FLAGS = ("change", "cancel", "undo", "overlap", "checking", "other")
WORDED = (Act.RANK, Act.INVALID)  # their values are codes, and so is which booking to select


def random_speech(rng):
    actions, names = [], rng.sample([*SCHEMA, "removed"], 2)
    for _ in range(rng.randint(1, 4)):
        name, act = rng.choice([*names, GENERAL]), rng.choice(list(Act))
        domain = SCHEMA.get(name)
        own_slots = [*domain.fields, *domain.slots, domain.label] if domain else []
        for _ in range(rng.randint(1, 5)):
            slot = rng.choice(own_slots if own_slots and rng.random() < 0.75 else OTHER_SLOTS)
            value = f"V{len(actions)}q[name]{{noun}}"
            if domain and domain.kind(slot) is Kind.FLAG:
                value = rng.choice(("yes", "no", value))
            blank = not slot or slot in FLAGS or act is Act.REQUEST or rng.random() < 0.1
            actions.append(Action(name, act, slot, None if blank else value))
    own = frozenset(names[: rng.randrange(3)])
    return Speech(
        actions=tuple(actions),
        schema=SCHEMA,
        served=tuple(names),
        own=own,
        variant=rng.randrange(3),
    )


@pytest.mark.parametrize("seed", range(4))
def test_every_value_is_said_and_no_other(seed):
    rng, voice = random.Random(seed), Voice(Assistant(), model=None)
    speeches = [random_speech(rng) for _ in range(250)]
    for speech, said in zip(speeches, voice.say(speeches), strict=True):
        for action in speech.actions:
            domain = speech.domain(action.domain)
            ours = speech.is_own(action.domain) and action.slot == domain.label
            if action.value in ("yes", "no") and action.act not in WORDED:
                assert domain.fields[action.slot].noun in said.text.lower(), (speech.actions, said)
            elif action.value and not ours and action.act not in WORDED:
                assert action.value in said.text, (action, speech.actions, said.text)
        rest = re.sub(r"V\d+q\[name\]\{noun\}", "", said.text)
        assert said.text and not re.search(r"[\d\[\]{}\x00-\x08]|None", rest), said.text
        assert "V" not in said.template
        assert len(voice.suggest(speech, lambda domain, field: ("x", "y"))) <= 4
