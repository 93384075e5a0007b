"""Describes venues and bookings from whichever of their slots a reply has."""

import re
from collections.abc import Mapping, Sequence

from dora.dialogue.replies import phrases
from dora.dialogue.schema import Domain

Slots = Mapping[str, str | None]

_ADJECTIVES = ("[pricerange]", "[stars] star", "[food]")
_PLACES = ("in the [area]", "with a [department] department")
_ROUTE = ("from [departure]", "to [destination]", "on [day]")
_BOUNDS = ("leaving after [leave]", "arriving by [arrive]")
_ALONE = {
    "pricerange": "is in the [pricerange] price range",
    "food": "serves [food] food",
    "stars": "has [stars] stars",
    "area": "is located in the [area]",
    "department": "has a [department] department",
}
_TRAITS = (*_ALONE, "type")
_OWN_SENTENCES = {
    "car phone": "It will be a [car] and the contact number is [phone].",
    "car": "It will be a [car].",
    "openhours": "The opening hours are [openhours].",
    "opens closes": "It is open from [opens] to [closes].",
    "opens": "It opens at [opens].",
    "closes": "It closes at [closes].",
}


def listing(items: Sequence[str], conjunction: str) -> str:
    return (
        f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)
    )


def booking(domain: Domain, slots: Slots) -> str:
    return " ".join(_having(phrases.BOOKED[domain.name], slots))


def kind(domain: Domain, slots: Slots, *, plural: bool = False) -> str:
    """A noun phrase: "[pricerange] [food] restaurants in the [area]"."""
    noun = phrases.PLURALS[domain.name] if plural else domain.noun
    words = [*_having(_ADJECTIVES, slots), "[type]" + "s" * plural if "type" in slots else noun]
    words += _having((*_PLACES, *_ROUTE), slots)
    words += [listing(_having(_BOUNDS, slots), "and"), _amenities(slots, "with ")]
    return " ".join(filter(None, words))


def facts(domain: Domain, slots: Slots, *, offer: bool = False) -> str:
    """Sentences that give each slot once."""
    left, sentences = dict(slots), []
    if "choice" in left:
        own = ("leave", "arrive") if domain.label in left else ()
        shared = {s: left.pop(s) for s in domain.search if s in left and s not in (*own, "name")}
        sentences.append(f"There are [choice] {kind(domain, shared, plural=True)}.")
        del left["choice"]
    subject = f"[{domain.label}]" if left.pop(domain.label, None) else "It"
    traits = {slot: left.pop(slot) for slot in domain.search if slot in left}
    if traits:
        predicate = _journey(traits) if domain.timetabled else _predicate(domain, traits)
        sentences.append(f"{subject} {predicate}.")
    elif subject != "It" and (offer or "choice" in slots or not _listed(left)):
        sentences.append(
            f"I have {subject}."
            if offer
            else f"I recommend {subject}."
            if "choice" in slots
            else f"I found {subject}."
        )
    owner = f" for {subject}" if subject != "It" and subject not in " ".join(sentences) else ""
    for needed, sentence in _OWN_SENTENCES.items():
        if all(slot in left for slot in needed.split()):
            sentences.append(sentence)
            left = {slot: value for slot, value in left.items() if slot not in needed.split()}
    nouns = phrases.NOUNS | phrases.DOMAIN_NOUNS.get(domain.name, {})
    parts = [f"the {nouns.get(s, s)}{owner * (not at)} is [{s}]" for at, s in enumerate(left)]
    if parts:
        sentences.append(f"T{listing(parts, 'and')[1:]}.")
    text = " ".join(sentences)
    return re.sub(r"I found (\[\w+\])\. It ", r"\1 ", text)


def _listed(slots: Slots) -> bool:
    return any(slot not in _OWN_SENTENCES for slot in slots)


def _predicate(domain: Domain, traits: Slots) -> str:
    described = [slot for slot in traits if slot in _TRAITS]
    if not described:
        return _amenities(traits, "has ")
    if len(traits) == 1 and described[0] in _ALONE:
        return _ALONE[described[0]]
    return f"is a {kind(domain, traits)}"


def _journey(slots: Slots) -> str:
    leaving = _having(("[departure]", "on [day]", "at [leave]"), slots)
    arriving = _having(("in [destination]", "at [arrive]"), slots)
    verbs = (("leaves", leaving), ("arrives", arriving))
    return " and ".join(" ".join((verb, *parts)) for verb, parts in verbs if parts)


def _amenities(slots: Slots, lead: str) -> str:
    flags = sorted((slots[s] == "no", word) for s, word in phrases.FLAGS.items() if s in slots)
    words = [f"no {word}" if lacks else word for lacks, word in flags]
    mixed = len({lacks for lacks, _ in flags}) > 1
    return lead + listing(words, "but" if mixed else "and") if words else ""


def _having(parts: Sequence[str], slots: Slots) -> list[str]:
    return [part for part in parts if part[part.index("[") + 1 : part.index("]")] in slots]
