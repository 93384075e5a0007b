"""Corpus dialogues as examples, each turn with the context that the engine would give it."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from rapidfuzz import fuzz

from dora.dialogue.actions import Action
from dora.dialogue.lexicon import Lexicon
from dora.dialogue.model import FOCUS, SHARED_TRAITS, Context, Situation, can_copy
from dora.dialogue.queries import query_for
from dora.dialogue.schema import DOMAINS, DONTCARE, FLAGS, NAMED_DOMAINS, Gate, Kind, Slot
from dora.dialogue.text import fold
from dora.dialogue.venues import Catalogue
from dora.evaluation.corpus.dialogues import Dialogue, Exchange
from dora.training.data.examples import Example, Value
from dora.training.data.intents import label_indifference, label_intents, label_requests, needless
from dora.training.data.lateness import on_time
from dora.training.data.spans import find_spans
from dora.training.data.tags import tagged_by_rule

_INFORMAL = {
    "day": re.compile(r"(?i)\b(?:tonight|tomorrow|this (?:evening|weekend))\b"),
    "people": re.compile(r"(?i)\bmy (?:wife|husband|partner|friend) and (?:I|me|myself)\b"),
}


def dialogue_examples(
    dialogue: Dialogue, catalogue: Catalogue, lexicon: Lexicon
) -> Iterator[Example]:
    before = Context(text="")
    focus: dict[str, str] = {}
    traits: dict[Slot, str] = {}  # of the venues in focus
    for exchange in on_time(dialogue.exchanges, lexicon):
        context = replace(before, text=exchange.user, marks=lexicon.mark(exchange.user))
        intents, unsure = label_intents(exchange, context.last_actions)
        in_focus = {s: trait for s, trait in traits.items() if s[0] in focus}
        in_focus |= {(domain, FOCUS): name for domain, name in focus.items()}
        gates = {**exchange.gates, **needless(exchange)}
        updated = [slot for slot, gate in gates.items() if gate is Gate.UPDATE]
        again = {
            slot: _value(slot, exchange, context, in_focus, lexicon)
            for slot in _unchanged(exchange, context)
        }
        informed = {(action.domain, action.slot) for action in exchange.informed}
        # The tracker sees that a slot is filled, but not with what. To hear every change, it must
        # also hear a value that is only said again.
        heard = {s: v for s, v in again.items() if v.spans and _is_plain(s, v, informed)}
        unsure_values = {
            slot: value
            for slot, value in again.items()
            if slot in informed and slot not in heard and (value.spans or slot[1] in FLAGS)
        }
        example = Example(
            context=context,
            domains=exchange.domains,
            gates={
                **label_indifference(exchange, context),
                **dict.fromkeys(heard, Gate.UPDATE),
                **gates,
            },
            values={s: _value(s, exchange, context, in_focus, lexicon) for s in updated} | heard,
            restated=dict(_never_labelled(exchange)) | unsure_values,
            requests=label_requests(exchange),
            intents=intents,
            unsure=unsure,
            situation=Situation(
                text=exchange.user,
                memory=None,
                domains=exchange.domains,
                belief=exchange.belief,
                matches={
                    domain: catalogue.search(query_for(domain, exchange.belief, lexicon)).count
                    for domain in exchange.domains
                },
            ),
            actions=exchange.actions,
            template=exchange.template,
        )
        yield tagged_by_rule(example)
        for domain, slot in updated:
            if slot == "name":
                focus[domain] = exchange.belief[domain][slot]
            elif slot in DOMAINS[domain].search and slot in context.belief.get(domain, {}):
                focus.pop(domain, None)
        if exchange.named:
            focus[exchange.named[0]] = exchange.named[1]
        for domain in focus.keys() & NAMED_DOMAINS:
            query = query_for(domain, {domain: {"name": focus[domain]}}, lexicon)
            for venue in catalogue.search(query).venues[:1]:
                traits |= {(domain, s): venue.facts[s] for s in SHARED_TRAITS if s in venue.facts}
        before = Context(
            text="",
            domains=exchange.domains,
            belief=exchange.belief,
            last_actions=tuple(Action(a.domain, a.act, a.slot) for a in exchange.actions),
            focus=tuple(focus),
        )


def _unchanged(exchange: Exchange, context: Context) -> Iterator[Slot]:
    for domain in exchange.domains:
        for slot, value in context.belief.get(domain, {}).items():
            kept = exchange.belief.get(domain, {}).get(slot) == value
            if kept and (domain, slot) not in exchange.gates and value != DONTCARE:
                yield domain, slot


def _is_plain(slot: Slot, value: Value, informed: Collection[tuple[str, str | None]]) -> bool:
    """Whether the value's words in a turn must be that value. A "2" or "the museum" need not."""
    vague = slot[1] == "type" or DOMAINS[slot[0]].slots[slot[1]] in (Kind.COUNT, Kind.PLACE)
    return value.text != slot[0] and (slot in informed or not vague)


def _never_labelled(exchange: Exchange) -> Iterator[tuple[Slot, Value]]:
    """The corpus labels only weekdays and numbers, so its silence on these is no lesson."""
    for domain in exchange.domains:
        for slot, pattern in _INFORMAL.items():
            found = pattern.search(exchange.user)
            if found and slot in DOMAINS[domain].slots and (domain, slot) not in exchange.gates:
                yield (domain, slot), Value(text=found[0].lower(), spans=(found.span(),))


def _value(
    slot: Slot, exchange: Exchange, context: Context, focus: Mapping[Slot, str], lexicon: Lexicon
) -> Value:
    text = exchange.belief[slot[0]][slot[1]]
    surfaces = [a.value for a in exchange.informed if a.slot == slot[1] and a.value]
    known = {(d, s): value for d, slots in context.belief.items() for s, value in slots.items()}
    known = {**focus, **known}
    return Value(
        text=text,
        spans=find_spans(context, slot, text, surfaces, lexicon),
        sources=tuple(
            source
            for source, value in known.items()
            if source[1] in (FOCUS, *DOMAINS[source[0]].slots)
            and can_copy(source, slot)
            and _same(value, text)
        ),
    )


def _same(one: str, other: str) -> bool:
    one, other = fold(one).removeprefix("the "), fold(other).removeprefix("the ")
    long = min(len(one), len(other)) > 5
    return one == other or (long and fuzz.partial_ratio(one, other) > 90)
