"""What the engine makes of each corpus's turns. A value is judged as it was heard, in a command."""

import datetime as dt
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from dora.dialogue import commands as c
from dora.dialogue.actions import GENERAL, Act
from dora.dialogue.model import Model
from dora.dialogue.state import State
from dora.dialogue.turns import Reply
from dora.evaluation.public import readers
from dora.evaluation.public.callers import has_booking
from dora.evaluation.public.readers import Label, Said
from dora.evaluation.public.sites import open_site

SLOTS = {
    **{"date": "day", "time": "time", "people": "people"},
    **{"first_name": "customer_name", "last_name": "customer_name"},
    **{"appointment_date": "day", "appointment_time": "time"},
}
# Each corpus's own present.
_CALLS_OF = dt.datetime(2018, 8, 1, 6)
_GUESTS_OF = dt.datetime(2022, 3, 15, 6)
_PATIENTS_OF = dt.datetime(2019, 3, 1, 6)
_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen twenty""".split()  # noqa: SIM905
_PLAIN_PARTY = re.compile(rf"(\d+|{'|'.join(_NUMBERS)})(?: (?:people|persons?|guests?))?\W*")
_CLOCK = re.compile(r"(\d\d?)(?:[:.](\d\d))? ?([ap])\.?m\b")
_SELLING = (Act.OFFERBOOK, Act.REQUEST, Act.BOOK)


@dataclass(frozen=True, slots=True)
class Verdict:
    measure: str
    right: bool
    text: str
    reply: Reply


Measure = Callable[[Path, str, Model, int | None], Iterator[Verdict]]


def callers(folder: Path, split: str, model: Model, limit: int | None) -> Iterator[Verdict]:
    turns = readers.restaurant8k(folder, split)[:limit]
    with open_site("restaurant", _CALLS_OF, model) as site:
        results = site.say([(turn.text, asked(turn)) for turn in turns])
        # Whoever has a booking says so unprompted.
        holders = [turn for turn in turns if has_booking(turn.text)]
        returning = site.say([(turn.text, ()) for turn in holders])
    for turn, (_, reply) in zip(turns, results, strict=True):
        yield from (Verdict(*each, turn.text, reply) for each in _details(turn, reply))
    for turn, (state, reply) in zip(holders, returning, strict=True):
        new = _is_selling(state, reply)
        yield Verdict(
            "A caller with a booking is not taken for a new one", not new, turn.text, reply
        )
        yield Verdict(
            "A caller with a booking is not booked again", not reply.booking, turn.text, reply
        )


def strangers(folder: Path, split: str, model: Model, limit: int | None) -> Iterator[Verdict]:
    """Always CLINC150's val, which is never trained on."""
    turns = [t for t in readers.clinc150(folder, "val") if not t.intents & readers.ON_TOPIC]
    turns = turns[:: max(1, len(turns) // (limit or len(turns) or 1))][:limit]
    with open_site("restaurant", _CALLS_OF, model) as site:
        results = site.say([(turn.text, ()) for turn in turns])
    for turn, (state, reply) in zip(turns, results, strict=True):
        pitch = any(a.act in (Act.INFORM, Act.RECOMMEND) for a in reply.actions)
        right = not (state.belief or pitch or _is_selling(state, reply))
        yield Verdict(
            "An off-topic turn sets no slot and gets no sales line", right, turn.text, reply
        )


def guests(folder: Path, split: str, model: Model, limit: int | None) -> Iterator[Verdict]:
    parties = [
        (turn, sum(sizes))
        for turn in readers.nlupp(folder, split)
        if (sizes := [each.value for each in turn.labels if each.slot in ("adults", "kids")])
        if all(isinstance(size, int) for size in sizes)
    ][:limit]
    with open_site("hotel", _GUESTS_OF, model) as site:
        results = site.say([(turn.text, ()) for turn, _ in parties])
    for (turn, size), (_, reply) in zip(parties, results, strict=True):
        right = _heard(reply, "people") == str(size)
        yield Verdict("A party of adults and children is right", right, turn.text, reply)


def patients(folder: Path, split: str, model: Model, limit: int | None) -> Iterator[Verdict]:
    """Always SGD's dev, whose `Services_4` is never trained on."""
    turns = list(readers.appointments(folder, "dev", "Services_4"))[:limit]
    with open_site("therapy", _PATIENTS_OF, model) as site:
        results = site.say([(turn.text, asked(turn)) for turn in turns])
    for turn, (_, reply) in zip(turns, results, strict=True):
        for label in turn.labels:
            right = _heard(reply, SLOTS[label.slot]) == label.value
            yield Verdict("A day or a time is right, in a declared domain", right, turn.text, reply)


MEASURES: dict[str, Measure] = {
    "restaurant8k": callers,
    "clinc150": strangers,
    "nlupp": guests,
    "sgd": patients,
}


def asked(turn: Said) -> tuple[str, ...]:
    return tuple(dict.fromkeys(SLOTS[slot] for slot in turn.asked if slot in SLOTS))


def _details(turn: Said, reply: Reply) -> Iterator[tuple[str, bool]]:
    """A turn with two values for a slot has no one right answer, and is left out."""
    if (party := _only(turn, "people")) and (
        plain := _PLAIN_PARTY.fullmatch(turn.words(party).lower())
    ):
        size = int(plain[1]) if plain[1].isdigit() else _NUMBERS.index(plain[1])
        yield "A plain party size is right", _heard(reply, "people") == str(size)
    if (time := _only(turn, "time")) and (clock := _CLOCK.match(turn.text[time.span[0] :].lower())):
        hour = int(clock[1]) % 12 + 12 * (clock[3] == "p")
        yield (
            "A time with AM or PM is right",
            _heard(reply, "time") == f"{hour:02}:{clock[2] or '00'}",
        )
    if _only(turn, "date"):
        refused = any(
            isinstance(e, c.Unheard) and e.field == "day" and e.why for e in reply.commands
        )
        yield "A date is heard", refused or bool(_heard(reply, "day"))
    if names := [turn.words(each) for each in turn.labels if each.slot.endswith("name")]:
        given = [
            e.value for e in reply.commands if isinstance(e, c.Identify) and e.detail == "name"
        ]
        yield "The caller's name is heard", _words(names) <= _words(given)


def _only(turn: Said, slot: str) -> Label | None:
    labels = [label for label in turn.labels if label.slot == slot]
    return labels[0] if len(labels) == 1 else None


def _heard(reply: Reply, slot: str) -> str | None:
    wants = (each for each in reply.commands if isinstance(each, c.Want) and not each.negated)
    return next((want.values[0] for want in wants if want.field == slot), None)


def _words(names: Sequence[str]) -> set[str]:
    return set(re.findall(r"\w+", " ".join(names).lower()))


def _is_selling(state: State, reply: Reply) -> bool:
    """Whether a new booking was made, offered or begun."""
    begun = any(a.act in _SELLING and a.domain != GENERAL for a in reply.actions)
    return bool(reply.booking or state.wanted or begun)
