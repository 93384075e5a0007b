"""Real users' sentences from a corpus, with their values cut out so that others can go in."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable

from dora.dialogue.english import EVERYDAY
from dora.dialogue.schema import DOMAINS, Gate
from dora.dialogue.text import fold
from dora.evaluation.corpus.dialogues import Dialogue, Exchange
from dora.evaluation.simulation.moves import Intent, Move

_Key = tuple[Intent, str, frozenset[str], frozenset[str]]

# Left in a sentence, these would say something that the move does not mean.
_LOADED = re.compile(
    r"\b(?:yes|yeah|no|not|dont|doesnt|sure|ok|okay|same|instead|actually|else|other|another|either"
    r"|any|about|sorry|again|then|or|near|close|free|parking|wifi|internet|stars?|cheap\w*|expensive"
    r"|moderate|north|south|east|west|cent(?:re|er|ral)|\w+day|tomorrow|tonight|morning|afternoon"
    r"|evening|one|two|three|four|five|six|seven|eight|first|last|earliest|latest|husband|wife"
    r"|myself|friends?|family|reference|confirmation|guesthouse|house|park|bye|all|sounds|ones"
    r"|which)\b|\d"
)
_BOOKING = re.compile(r"\b(?:book\w*|reserv\w+|tickets?|table|rooms?)\b")
_FACTS = {
    **{"address": "address", "phone": "phone|number", "postcode": "post ?code|postal"},
    **{"price": "price|fee|cost|much", "duration": "travel|long", "area": "area"},
}


class Borrowed:
    def __init__(self, dialogues: Iterable[Dialogue]) -> None:
        found: dict[_Key, dict[str, None]] = defaultdict(dict)
        for dialogue in dialogues:
            seen: set[str] = set()
            for exchange in dialogue.exchanges:
                if entry := _entry(exchange, seen):
                    found[entry[0]][entry[1]] = None
                seen.update(exchange.domains)
        self._templates = {key: tuple(templates) for key, templates in found.items()}

    def __len__(self) -> int:
        return sum(map(len, self._templates.values()))

    def template(self, move: Move, rng: random.Random, *, opening: bool) -> str | None:
        """A sentence that says just what the move does, with a `{slot}` for each value."""
        if move.details is not None or move.excluded or move.same_as:
            return None
        if opening != (move.intent is Intent.SEARCH):
            return None
        key = (move.intent, move.domain, frozenset(move.slots), frozenset(move.facts))
        return rng.choice(self._templates[key]) if key in self._templates else None


def _entry(exchange: Exchange, seen: set[str]) -> tuple[_Key, str] | None:
    domains = {a.domain for a in exchange.informed} | {domain for domain, _ in exchange.requests}
    if len(domains) != 1 or (domain := domains.pop()) not in DOMAINS:
        return None
    slots = {a.slot: a.value for a in exchange.informed if a.slot and a.value}
    facts = frozenset(column for _, column in exchange.requests)
    if exchange.gates != {(domain, slot): Gate.UPDATE for slot in slots}:
        return None
    template = " ".join(exchange.user.split()).replace("{", "").replace("}", "")
    for slot, value in slots.items():
        pattern = rf"\b{re.escape(value)}\b"
        template, count = re.subn(pattern, f"{{{slot}}}", template, flags=re.IGNORECASE)
        if count != 1 or (
            slot in ("area", "pricerange") and value != exchange.belief[domain][slot]
        ):
            return None
    template = re.sub(r"\b[Oo]n \{day\}", "{on}", template)
    rest = fold(re.sub(r"\{\w+\}", "", template))
    if not _says_only(rest, domain, facts):
        return None
    intent = _intent(rest, domain, set(slots), opening=domain not in seen)
    return ((intent, domain, frozenset(slots), facts), template) if intent else None


def _says_only(rest: str, domain: str, facts: frozenset[str]) -> bool:
    """Whether the words around the values are free of meanings that the labels missed."""
    words = rest.split()
    if _LOADED.search(rest) or not EVERYDAY.issuperset(words):
        return False
    if any(other != domain and {other, other + "s"} & set(words) for other in DOMAINS):
        return False
    ranged = rest.replace("price range", "")
    heard = {fact for fact, cue in _FACTS.items() if re.search(rf"\b(?:{cue})\b", ranged)}
    return heard - {"area"} == (facts & _FACTS.keys()) - {"area"}


def _intent(rest: str, domain: str, slots: set[str], *, opening: bool) -> Intent | None:
    schema = DOMAINS[domain]
    if _BOOKING.search(rest):
        details = set(schema.booking) - set(schema.search)
        return Intent.BOOK if not opening and slots and slots <= details else None
    if not slots:
        return None if opening else Intent.ASK
    if not slots <= set(schema.search):
        return None
    if "type" in schema.search and "name" not in slots and "hotel" in rest:
        return None  # the word may be taken for the type
    if opening:
        return Intent.SEARCH if domain in rest or slots & {"name", "type", "food"} else None
    return Intent.TELL
