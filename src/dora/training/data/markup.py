"""Turns a phrase with markup into a labelled example.

| Markup | Text | Label |
|---|---|---|
| `{food}`, `{food:words}` | an invented value, or those words | the slot's new value |
| `{!food}` | an invented value | the value is excluded |
| `{~food}`, `{~hotel.name}` | an invented value | none |
| `{%type:hotel}` | those words | the gate may go either way, unless the slot is filled |
| `{parking=yes}`, `{area=dontcare}` | none | that value |
| `{area@}`, `{departure@hotel.focus}` | none | copied from another domain, or from that slot |
| `{destination@here}` | none | copied from the venue that was last spoken of |
| `{?phone}` | none | a request |
| `{+book}`, `{*book}` | none | an intent; one that is left out of the loss |
| `[note:words]` | those words, which may hold other markup | that tag |
| `[*note:words]` | the same | the tag is left out of the loss there |
| `[term:words]`, `[phone:words]` | the same | a mark: the catalogue's, or of a contact detail |
"""

import random
import re
from dataclasses import replace

from dora.dialogue.actions import GENERAL
from dora.dialogue.lexicon import Mark
from dora.dialogue.model import FOCUS, GENERIC, GENERIC_TERM, SHARED_TRAITS, Intent, Tag, Tagged
from dora.dialogue.schema import DOMAINS, DONTCARE, NAMED_DOMAINS, Gate, Kind, Slot
from dora.training.data.examples import Example, Span, Value
from dora.training.data.invented import invent
from dora.training.data.scenes import OUTLINES, Scene
from dora.training.data.tags import tagged_by_rule

_MARKUP = re.compile(r"\{([!~%?+*]?)([\w.]+)([:=@]?)([^{}]*)\}")
_OPENING = re.compile(r"\[(\*?\w+): ?")
_MARKS = {"term": GENERIC_TERM} | {s: (GENERAL, s) for s in ("phone", "email", "reference")}
_STATIONS = [("train", "departure"), ("train", "destination")]


def label(phrase: str, scene: Scene, rng: random.Random) -> Example | None:
    """None if the phrase sets a slot twice, or one that the domain lacks."""
    domain, slots = scene.domain, OUTLINES[scene.domain].slots
    marks: list[Mark] = []
    gates: dict[Slot, Gate] = {}
    values: dict[Slot, Value] = {}
    either: dict[Slot, Value] = {}
    notes: dict[str, list[str]] = {"?": [], "+": [], "*": []}
    opened: list[tuple[str, int]] = []
    spans: list[tuple[str, Span]] = []
    text, *pieces = _MARKUP.split(_OPENING.sub(r"{open:\1}", phrase).replace("]", "{shut}"))
    for sign, name, how, given, after in zip(*[iter(pieces)] * 5, strict=True):
        owner, _, name = name.rpartition(".")
        slot = (owner or domain, name)
        if sign in notes:
            notes[sign].append(name)
        elif name == "open":
            opened.append((given, len(text)))
        elif name == "shut":
            kind, start = opened.pop()
            spans.append((kind, (start, len(text.rstrip()))))
        elif name not in OUTLINES[slot[0]].slots or (slot in gates and sign != "~"):
            return None
        elif given == DONTCARE:
            gates[slot] = Gate.DONTCARE
        else:
            if how == "@":
                value = Value(text="", sources=_sources(slot, given, scene, rng))
            elif how == "=":
                value = Value(text=given)
            else:
                words = given or invent(slot, rng)
                span = (len(text), len(text) + len(words))
                text += words
                marks += _marks(slot, span, rng)
                value = Value(text=words.lower(), spans=(span,), excluded=sign == "!")
            if sign == "%" and name not in scene.belief.get(domain, {}):
                either[slot] = value
            elif sign != "~":
                gates[slot], values[slot] = Gate.UPDATE, value
        text += after.lstrip() if not text or text.endswith(" ") else after
    searching = any(name in OUTLINES[domain].search for _, name in gates)
    if "name" in slots and domain in scene.focus and not searching and "another" not in notes["+"]:
        # The corpus often labels the venue in focus once the user has taken to it.
        either[domain, "name"] = Value(text="", sources=((domain, FOCUS),))
    intents = frozenset(map(Intent, notes["+"]))
    marks += [Mark(*span, _MARKS[kind], exact=True) for kind, span in spans if kind in _MARKS]
    example = Example(
        context=replace(scene.context(text.rstrip()), marks=tuple(marks)),
        domains=tuple(dict.fromkeys((domain, *(owner for owner, _ in gates)))),
        gates=gates,
        values=values,
        restated={slot: value for slot, value in either.items() if slot not in gates},
        requests=tuple((domain, name) for name in notes["?"]),
        intents=intents,
        unsure=frozenset(map(Intent, notes["*"])) - intents,
        tags=tuple(Tagged(Tag(k), span) for k, span in spans if k not in _MARKS and k[0] != "*"),
        maybe=tuple(Tagged(Tag(k[1:]), span) for k, span in spans if k[0] == "*"),
    )
    example = tagged_by_rule(example, slips=False)
    if was := [each.span for each in example.tags if each.tag is Tag.WAS]:
        # The public corpora label these as any other day or time.
        maybe = (Tagged(tag, span) for span in was for tag in (Tag.DAY, Tag.TIME))
        unsaid = {(domain, name) for name in ("day", "time") if name in slots} - gates.keys()
        example = replace(example, maybe=(*example.maybe, *maybe), ungated=frozenset(unsaid))
    # The generic domain has no slot queries: its values are heard by their tags alone.
    return (
        replace(example, gates={}, values={}, restated={}, ungated=frozenset())
        if domain == GENERIC
        else example
    )


def _sources(slot: Slot, given: str, scene: Scene, rng: random.Random) -> tuple[Slot, ...]:
    """Put the source into the scene, and give every slot that would do as well."""
    if given == "here":
        given = f"{scene.in_hand[0] if scene.in_hand[0] in NAMED_DOMAINS else 'hotel'}.{FOCUS}"
    if not given:
        others = [d for d in DOMAINS if d not in (slot[0], "taxi") and slot[1] in DOMAINS[d].slots]
        filled = [(d, slot[1]) for d in others if slot[1] in scene.belief.get(d, {})]
        given = ".".join(rng.choice(filled or [(d, slot[1]) for d in others]))
        return (_put(_slot(given), scene, rng), *filled)
    source = _put(_slot(given), scene, rng)
    named = source[1] == FOCUS and "name" in scene.belief.get(source[0], {})
    return (source, (source[0], "name")) if named else (source,)


def _put(source: Slot, scene: Scene, rng: random.Random) -> Slot:
    by_name = source[1] in SHARED_TRAITS and rng.random() < 0.4
    scene.fill((source[0], FOCUS) if by_name else source)
    return source


def _slot(dotted: str) -> Slot:
    domain, name = dotted.split(".")
    return domain, name


def _marks(slot: Slot, span: Span, rng: random.Random) -> list[Mark]:
    domain, name = slot
    kind = DOMAINS[domain].slots[name] if domain in DOMAINS else None
    marked: list[Slot] = []
    if kind is Kind.PLACE:
        marked = rng.choice([[], _STATIONS, *([(d, "name")] for d in NAMED_DOMAINS)])
    elif slot in _STATIONS:
        marked = _STATIONS
    elif name in ("area", "pricerange"):
        marked = [(d, name) for d in DOMAINS if name in DOMAINS[d].slots]
    elif kind is Kind.TERM:
        marked = [slot]
    return [Mark(*span, each, exact=True) for each in marked]
