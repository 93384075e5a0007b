"""Reads the tracker's logits as a domain state, slot updates, requests and intents."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import exp
from typing import NamedTuple

from tokenizers import Encoding

from dora.dialogue.model import FOCUS, SHARED_TRAITS, Context, Intent, Tracked, Update, can_copy
from dora.dialogue.schema import DOMAINS, DONTCARE, Gate, Kind, Slot
from dora.model.compact.features import Floats
from dora.model.compact.tagging import sigmoid
from dora.model.config import Config

MAX_SPAN = 16  # word pieces
_SURE = 0.9  # the probability at which a second domain may take the same phrase
_SHUT = 4  # logits: a gate so far below Copy is under every threshold
_NAMES = 1.65  # times the odds of a venue's name, which the corpus often leaves unlabelled
_LINK = re.compile(r",? (?:from|to|at|on|for|in|by)(?: the)? $", re.IGNORECASE)
_VAGUE = frozenset({Intent.AFFIRM, Intent.DECLINE})


class _Thresholds(NamedTuple):
    marked: float  # the probability that opens a gate to a value that the catalogue has
    dontcare: float
    request: float  # a logit


# Both were chosen on val.
_USUAL = _Thresholds(marked=0.3, dontcare=0.5, request=0)
_GUESSING = _Thresholds(marked=0.08, dontcare=0.1, request=-2)


class Reader:
    def __init__(self, config: Config, queries: Sequence[Slot]) -> None:
        self._config = config
        self._queries = queries
        self._intents = tuple(map(Intent, config.intents))
        self._leanings = [_NAMES if slot == "name" else 1 for _, slot in config.slots]
        self._sources = {
            slot: [at for at, s in enumerate(queries) if s[0] in DOMAINS and can_copy(s, slot)]
            for slot in config.slots
        }
        self._values = {
            slot: [at for at, (name, _) in enumerate(config.values) if name == slot[1]]
            for slot in config.slots
        }

    def read(self, context: Context, encoding: Encoding, outputs: Sequence[Floats]) -> Tracked:
        """`outputs` are one turn's rows of `track`. A fair guess beats hearing nothing."""
        tracked = self._read(context, encoding, outputs, _USUAL)
        heard = any(not update.source for update in tracked.updates.values()) or tracked.requests
        if heard or not _VAGUE.issuperset(tracked.intents or ()):
            return tracked
        return self._read(context, encoding, outputs, _GUESSING)

    def _read(
        self, context: Context, encoding: Encoding, outputs: Sequence[Floats], bar: _Thresholds
    ) -> Tracked:
        config = self._config
        _, domains, intents, _, _, summary = outputs
        logits = zip(domains[:, 0].tolist(), config.domains, strict=True)
        active = sorted((-logit, domain) for logit, domain in logits if logit > 0)
        odds = dict(zip(self._intents, map(sigmoid, intents[0].tolist()), strict=True))
        return Tracked(
            domains=tuple(domain for _, domain in active),
            updates=self._updates(context, encoding, outputs, bar),
            requests=self._requests(domains[:, 1:], bar),
            intents=frozenset(intent for intent, odd in odds.items() if odd > 0.5),
            odds=odds,
            memory=summary,
        )

    def _requests(self, logits: Floats, bar: _Thresholds) -> tuple[Slot, ...]:
        if (best := logits.max()) <= bar.request:
            return ()
        asked = (logits > min(0, max(bar.request, best - 0.5))) & (logits == logits.max(0))
        pairs = zip(*asked.nonzero(), strict=True)  # each fact of one domain
        return tuple((self._config.domains[d], self._config.requests[r]) for d, r in pairs)

    def _updates(
        self, context: Context, encoding: Encoding, outputs: Sequence[Floats], bar: _Thresholds
    ) -> dict[Slot, Update]:
        gates, _, _, starts, ends, _ = outputs
        rows = enumerate(gates.tolist())
        # Most gates are far too surely shut to be worth a softmax.
        ajar = ((at, row) for at, row in rows if max(row[1:-1]) > row[0] - _SHUT)
        opened = [(at, *_gate(row, self._leanings[at], bar), row[-1] > 0) for at, row in ajar]
        updates: dict[Slot, Update] = {}
        for at, gate, odds, excluded in sorted(opened, key=lambda each: -each[2][Gate.UPDATE]):
            slot = self._config.slots[at]
            if gate in (Gate.DONTCARE, Gate.DELETE):
                updates[slot] = Update(gate, confidence=odds[gate])
            elif (gate is Gate.UPDATE or odds[Gate.UPDATE] > bar.marked) and (
                found := self._value(slot, context, encoding, starts[at], ends[at])
            ):
                if odds[Gate.UPDATE] > _SURE and slot[0] in _owners(found[1], updates):
                    found = self._runner_up(slot, context, encoding, starts[at], ends[at]) or found
                update = Update(Gate.UPDATE, *found, excluded, odds[Gate.UPDATE])
                timed = DOMAINS[slot[0]].slots[slot[1]] is Kind.TIME and ":" in update.phrase
                wanted = gate is Gate.UPDATE or timed or _is_marked(context, slot, update)
                if wanted and not _is_taken(slot, update, updates):
                    updates[slot] = update
        if len(updates) < 2:
            return updates
        return {slot: _apart(context.text, update, updates) for slot, update in updates.items()}

    def _runner_up(
        self, slot: Slot, context: Context, encoding: Encoding, starts: Floats, ends: Floats
    ) -> tuple[str, tuple[int, int] | None, Slot | None] | None:
        """For a slot whose phrase another has taken, its next choice, if that is its own term."""
        starts = starts.copy()
        starts[starts[: len(ends)].argmax()] = starts.min()
        found = self._value(slot, context, encoding, starts, ends)
        marks = (m for m in context.marks if m.exact and m.slot == slot)
        mark = next((m for m in marks if found and found[1] and m.start == found[1][0]), None)
        return (context.text[mark.start : mark.end], (mark.start, mark.end), None) if mark else None

    def _value(
        self, slot: Slot, context: Context, encoding: Encoding, starts: Floats, ends: Floats
    ) -> tuple[str, tuple[int, int] | None, Slot | None] | None:
        """The likeliest phrase with its span, source or generated value that could be right."""
        tokens = len(ends)
        words = encoding.word_ids if DOMAINS[slot[0]].slots[slot[1]] is not Kind.FLAG else []
        options = [1 + at for at, word in enumerate(words) if at == 0 or word != words[at - 1]]
        options += [tokens + at for at in self._sources[slot] if _holds(context, self._queries[at])]
        options += [tokens + len(self._queries) + at for at in self._values[slot]]
        if not options:
            return None
        start = max(options, key=starts.tolist().__getitem__)
        if start >= tokens + len(self._queries):
            return self._config.values[start - tokens - len(self._queries)][1], None, None
        if start >= tokens:
            return "", None, self._queries[start - tokens]
        reach = range(start, min(start + MAX_SPAN, len(words) + 1))
        lasts = [at for at in reach if at == len(words) or words[at] != words[at - 1]] or [start]
        offsets = encoding.offsets
        span = offsets[start - 1][0], offsets[max(lasts, key=ends.tolist().__getitem__) - 1][1]
        return context.text[span[0] : span[1]], span, None


def _gate(logits: Sequence[float], leaning: float, bar: _Thresholds) -> tuple[Gate, list[float]]:
    """A slot's likeliest gate, and the odds of each."""
    most = max(logits[: len(Gate)])
    weights = [exp(logit - most) for logit in logits[: len(Gate)]]
    weights[Gate.UPDATE] *= leaning
    total = sum(weights)
    odds = [weight / total for weight in weights]
    gate = Gate(odds.index(max(odds)))
    indifferent = gate is Gate.COPY and odds[Gate.DONTCARE] > bar.dontcare
    return Gate.DONTCARE if indifferent else gate, odds


def _holds(context: Context, source: Slot) -> bool:
    domain, slot = source
    if slot in (FOCUS, *SHARED_TRAITS) and domain in context.focus:
        return True
    return context.belief.get(domain, {}).get(slot, DONTCARE) != DONTCARE


def _is_marked(context: Context, slot: Slot, update: Update) -> bool:
    # "Hotel" names the domain, and is a type only when it takes another's place.
    if update.phrase.lower().startswith(slot[0]) and not _holds(context, slot):
        return False
    start = update.span[0] if update.span else None
    return any(mark.exact and (mark.slot, mark.start) == (slot, start) for mark in context.marks)


def _owners(span: tuple[int, int] | None, updates: Mapping[Slot, Update]) -> list[str]:
    """The domains whose slots have taken that span."""
    return [domain for (domain, _), update in updates.items() if span and update.span == span]


def _is_taken(slot: Slot, update: Update, updates: Mapping[Slot, Update]) -> bool:
    owners = _owners(update.span, updates)
    return bool(owners) and (slot[0] in owners or update.confidence < _SURE)


def _apart(text: str, update: Update, updates: Mapping[Slot, Update]) -> Update:
    """A span that ran on over "from" or the like, into another slot's, is cut before it."""
    start, end = update.span or (0, 0)
    for other in updates.values():
        if (
            other.span
            and start < other.span[0] < end
            and (link := _LINK.search(text, start, other.span[0]))
        ):
            end = link.start()
    return replace(update, phrase=text[start:end], span=(start, end)) if update.span else update
