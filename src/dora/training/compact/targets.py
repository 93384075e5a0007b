"""A batch's labels, as the compact network's heads index them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.schema import Gate, Slot
from dora.model.compact.contexts import Contexts, InitialContexts
from dora.model.compact.features import ACTION_SLOTS, Floats
from dora.model.compact.tagging import BEGINS, INSIDE, word_spans
from dora.model.compact.words import END
from dora.model.config import Config
from dora.training.data.examples import Example, Value

IGNORED = -100


class TrackerTargets(NamedTuple):
    gates: NDArray[np.int64]
    domains: Floats  # with their requests
    known: Floats  # which of those count
    intents: Floats
    sure: Floats  # which intents count
    # One row for each value.
    owners: NDArray[np.int64]  # its turn and its slot
    excluded: Floats
    starts: Floats  # those that are right
    ends: Floats  # all ones for a value that is not a span
    allowed: Floats  # the starts and then the ends that decoding could choose


def policy_keys(actions: Iterable[Action]) -> list[str]:
    """A turn's actions in one fixed order, so that the policy has one sequence to learn."""
    acts, slots = list(Act), [None, *ACTION_SLOTS]
    known = [action for action in actions if action.slot in slots]
    known.sort(
        key=lambda a: (a.domain == GENERAL, acts.index(a.act), slots.index(a.slot), a.domain)
    )
    return list(dict.fromkeys(action.key for action in known))


def sequences(rows: Sequence[Sequence[int]]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """A decoder's inputs and targets."""
    targets = np.full((len(rows), 1 + max(map(len, rows))), IGNORED, np.int64)
    inputs = np.full(targets.shape, END, np.int64)
    for at, row in enumerate(rows):
        inputs[at, 1 : 1 + len(row)] = row
        targets[at, : 1 + len(row)] = [*row, END]
    return inputs, targets


def tracker_targets(
    batch: Sequence[Example], inputs: InitialContexts, contexts: Contexts, config: Config
) -> TrackerTargets:
    tokens = inputs.ids.shape[1]
    width = tokens + len(contexts.queries) + len(config.values)
    gates = np.zeros((len(batch), len(config.slots)), np.int64)
    domains = np.zeros((len(batch), len(config.domains), 1 + len(config.requests)), np.float32)
    known = np.ones_like(domains)
    rows = []
    for turn, (example, encoding) in enumerate(zip(batch, inputs.encodings, strict=True)):
        known[turn, :, 0], known[turn, :, 1:] = not example.may_switch, not example.may_request
        gates[turn, [contexts.query_index[slot] for slot in example.ungated]] = IGNORED
        for slot, gate in example.gates.items():
            gates[turn, contexts.query_index[slot]] = gate
        for slot, value in (*example.values.items(), *example.restated.items()):
            query = contexts.query_index[slot]
            starts, ends = _places(slot, value, encoding, tokens, contexts, config)
            # A value that cannot be reached came from the clerk's words, or is a wrong label.
            gates[turn, query] = Gate.UPDATE if starts else Gate.COPY
            if slot in example.restated:
                gates[turn, query] = IGNORED
            if starts:
                rows.append((turn, query, value.excluded, starts, ends, len(encoding)))
        for domain in example.domains:
            domains[turn, config.domains.index(domain), 0] = 1
        for domain, asked in example.requests:
            if asked in config.requests:
                domains[turn, config.domains.index(domain), 1 + config.requests.index(asked)] = 1
    right = np.zeros((len(rows), width + tokens), np.float32)
    allowed = np.zeros_like(right)
    for row, (*_, starts, ends, pieces) in enumerate(rows):
        allowed[row, 1 : 1 + pieces] = allowed[row, tokens : width + 1 + pieces] = 1
        right[row, starts] = 1
        right[row, [width + end for end in ends] if ends else slice(width, None)] = 1
    return TrackerTargets(
        gates=gates,
        domains=domains,
        known=np.maximum(known, domains),
        intents=np.array([[i in e.intents for i in config.intents] for e in batch], np.float32),
        sure=np.array([[i not in e.unsure for i in config.intents] for e in batch], np.float32),
        owners=np.array([row[:2] for row in rows], np.int64).reshape(-1, 2),
        excluded=np.array([row[2] for row in rows], np.float32),
        starts=right[:, :width],
        ends=right[:, width:],
        allowed=allowed,
    )


def tag_targets(
    batch: Sequence[Example], inputs: InitialContexts, config: Config
) -> tuple[Floats, Floats]:
    """[turns, tokens, tags, 2]: what is right, and what counts. A word's first piece speaks."""
    right = np.zeros((*inputs.ids.shape, len(config.tags), 2), np.float32)
    counts = np.zeros_like(right)
    for turn, (example, encoding) in enumerate(zip(batch, inputs.encodings, strict=True)):
        words = word_spans(encoding)
        counts[turn, list(words), :, INSIDE] = [tag not in example.untagged for tag in config.tags]
        for sure, spans in ((False, example.maybe), (True, example.tags)):
            for tagged in spans:
                column, (start, end) = config.tags.index(tagged.tag), tagged.span
                tokens = [at for at, word in words.items() if word[0] < end and start < word[1]]
                counts[turn, tokens, column] = sure
                right[turn, tokens, column, INSIDE] = sure
                right[turn, tokens[:1], column, BEGINS] = sure
    return right, counts


def _places(
    slot: Slot, value: Value, encoding: Encoding, tokens: int, contexts: Contexts, config: Config
) -> tuple[list[int], list[int]]:
    """Right starts and ends. The user's own words come before any other way to the value."""
    offsets = encoding.offsets
    firsts, lasts = [start for start, _ in offsets], [end for _, end in offsets]
    spans = [(1 + bisect_right(lasts, a), bisect_left(firsts, b)) for a, b in value.spans]
    if spans := [(first, last) for first, last in spans if first <= last]:
        return [first for first, _ in spans], [last for _, last in spans]
    starts = [tokens + contexts.query_index[source] for source in value.sources]
    if (slot[1], value.text) in config.values:
        starts.append(tokens + len(contexts.queries) + config.values.index((slot[1], value.text)))
    return starts, []
