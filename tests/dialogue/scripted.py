"""The real engine and database, with a model that hears and decides what each test tells it to."""

import copy
import datetime as dt
from types import MappingProxyType

from dora.db.database import Database
from dora.dialogue.actions import Action
from dora.dialogue.engine import Engine
from dora.dialogue.model import Intent, Tag, Tagged, Tracked, Update
from dora.dialogue.rules import load_rules
from dora.dialogue.schema import DONTCARE, Gate, load_assistant
from dora.dialogue.state import State
from dora.dialogue.turns import Turn

WEDNESDAY = dt.datetime(2027, 1, 6, 9, 0)
_GENERAL = ("reqmore", "bye", "welcome", "greet")


def rows(header, *lines):
    return [dict(zip(header.split(","), line.split(","), strict=True)) for line in lines]


TOWN = {
    "restaurant": rows(
        "name,food,area,pricerange,phone,address,capacity,opens,closes",
        "Thimble,Thai,north,cheap,01632 960001,1 Pin Lane,4,17:00,23:00",
        "Long Barn,Thai,north,expensive,01632 960002,2 Hay Road,40,17:00,23:00",
        "Ember,Indian,Saltgate,cheap,,3 Coal Quay,,,",
    ),
    "hotel": rows(
        "name,type,area,parking,internet,capacity",
        "Quay House,guesthouse,north,no,yes,4",
        "Tor Hotel,hotel,south,yes,yes,",
    ),
    "train": rows(
        "id,departure,destination,day,leave,arrive",
        "NB1,Ashby,Oakmere,daily,06:00,06:40",
        "NB2,Ashby,Oakmere,daily,11:00,11:40",
        "NB3,Ashby,Oakmere,daily,23:40,00:20",
    ),
    "taxi": rows("name,phone,car", "Quick Cars,01632 960009,orange Volvo"),
}


class ScriptedModel:
    tracked = policy = templates = ()

    def track(self, contexts):
        return [self.tracked]

    def decide(self, situations):
        return [self.policy]

    def respond(self, situations, actions):
        return [self.templates]


class Chat:
    caller = MappingProxyType({})  # more fields of each Turn

    def __init__(
        self, tables=TOWN, *, rules="default", now=WEDNESDAY, database=None, assistant=None
    ):
        self.database = database or Database.in_memory(tables, assistant=assistant)
        self.model, self.state, self.domain = ScriptedModel(), State(), "restaurant"
        self.engine = Engine(
            model=self.model,
            catalogue=self.database.catalogue,
            ledger=self.database.ledger,
            rules=load_rules(rules, schema=self.database.assistant.schema),
            assistant=self.database.assistant,
            clock=lambda: now,
        )

    def say(self, intents="", *, domain=None, text="", ask="", policy="", writes=(), **slots):
        """`slots` are phrases of the text. "!" excludes one, and `intents=None` has no head."""
        self.domain = domain = domain or self.domain
        updates = {}
        for slot, phrase in slots.items():
            words = phrase.removeprefix("!")
            text += f", {'not ' * (phrase != words)}{words}"
            span = (len(text) - len(words), len(text))
            gate = Gate.DONTCARE if phrase == DONTCARE else Gate.UPDATE
            updates[domain, slot] = Update(gate, words, span, excluded=phrase != words)
        tracked = Tracked(
            domains=(domain,),
            updates=updates,
            requests=tuple((domain, slot) for slot in ask.split()),
            intents=None if intents is None else frozenset(map(Intent, intents.split())),
        )
        keys = (f"{'general' if key in _GENERAL else domain}-{key}" for key in policy.split())
        return self.hear(text, tracked, tuple(map(Action.from_key, keys)), writes)

    def tell(self, text, intents="", *, ask="", odds=None, **tags):
        """As a checkpoint that tags. Each of `tags` is one or more stretches of the text."""
        found = [
            Tagged(Tag(tag), (text.index(words), text.index(words) + len(words)))
            for tag, phrases in tags.items()
            for words in ([phrases] if isinstance(phrases, str) else phrases)
        ]
        tracked = Tracked(
            domains=(self.domain,),
            requests=tuple((self.domain, slot) for slot in ask.split()),
            intents=frozenset(map(Intent, intents.split())),
            odds={Intent(intent): odd for intent, odd in (odds or {}).items()},
            tags=tuple(found),
        )
        return self.hear(text, tracked)

    def anew(self):
        """Another conversation with the same business."""
        other = copy.copy(self)
        other.state = State()
        return other

    def hear(self, text, tracked, policy=(), writes=()):
        self.model.tracked, self.model.policy, self.model.templates = tracked, policy, writes
        self.turn = Turn(self.state, text or "...", request_id=f"r{self.state.turn}", **self.caller)
        ((state, reply),) = self.engine.step([self.turn])
        self.state = State.decode(state.encode())
        return reply

    def book(self, **slots):
        details = {"name": "Thimble", "people": "2", "day": "friday", "time": "7pm"} | slots
        return self.say("book", domain="restaurant", **details)

    @property
    def held(self):
        bookings = self.database.ledger.bookings(self.state.conversation)
        return [booking for booking in bookings if booking.status == "confirmed"]


def acts(reply):
    return [action.key.split("-", 1)[1] for action in reply.actions]


def mishear(chat, text, domain, intents="", ask="", **slots):
    """Each of `slots` is a stretch of the text."""
    spans = {slot: (text.index(w), text.index(w) + len(w)) for slot, w in slots.items()}
    tracked = Tracked(
        domains=(domain,),
        updates={(domain, s): Update(Gate.UPDATE, slots[s], span) for s, span in spans.items()},
        requests=tuple((domain, slot) for slot in ask.split()),
        intents=frozenset(map(Intent, intents.split())),
    )
    return chat.hear(text, tracked)


def assistant_of(folder, text):
    (folder / "assistant.yaml").write_text(f"version: 1\n{text}", encoding="utf-8")
    return load_assistant(folder / "assistant.yaml")


def appointments(folder, *lines):
    """A chat with a business of one's own. The header begins with the service and who gives it."""
    label, holds, *_ = lines[0].split(",")
    assistant = assistant_of(
        folder,
        f"""domains:
  shop:
    label: {label}
    fields: {{{label}: {{kind: term}}, {holds}: {{kind: term}}}}
    booking: {{kind: appointment, holds: {holds}, lasts: 30}}
""",
    )
    chat = Chat({"shop": rows(*lines)}, assistant=assistant)
    chat.domain = "business"
    return chat


def said(reply, act):
    return {action.slot: action.value for action in reply.actions if action.act == act}
