"""The compact model's three inputs, as arrays: for the tracker, the policy and the generator."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from dora.dialogue.actions import Act, Action
from dora.dialogue.model import FOCUS, Context, Situation
from dora.dialogue.schema import DONTCARE
from dora.dialogue.state import Belief
from dora.model.compact.features import MATCH_BUCKETS, Features, Floats, action_flags
from dora.model.config import Config

MAX_PIECES = 128  # of the utterance
MAX_LAST_ACTIONS = 10
STATUSES = 6
_FILLED, _DONTCARE, _ASKED, _TOLD, _ON, _FOCUS = range(STATUSES)
_ASKING = (Act.REQUEST, Act.SELECT, Act.INVALID)
# The tokenizer has one unknown token for all of these. A letter for each keeps the offsets.
_GESTURES = str.maketrans("\U0001f44d\U0001f44c\u2705\U0001f44e\u274c", "yyynn")


@dataclass(frozen=True, slots=True)
class InitialContexts:
    """`[CLS] utterance [SEP]`, a token for each last action and one for each domain in use."""

    encodings: Sequence[Encoding]  # piece i of the utterance is token i + 1
    ids: NDArray[np.int64]
    features: Floats
    mask: Floats
    status: Floats  # of each query: the slots, then the domains
    lengths: Sequence[int]  # in tokens


class Contexts:
    def __init__(self, config: Config, tokenizer: Tokenizer) -> None:
        self._config = config
        self._tokenizer = tokenizer
        self._features = Features(config.features)
        self._first, self._separator = tokenizer.encode("").ids
        self._word_ids: dict[str, int] = {}
        self.queries = (*config.slots, *((domain, FOCUS) for domain in config.domains))
        self.query_index = {query: index for index, query in enumerate(self.queries)}
        self._rows = {
            domain: [index for index, (owner, _) in enumerate(self.queries) if owner == domain]
            for domain in config.domains
        }

    def initial(self, contexts: Sequence[Context]) -> InitialContexts:
        encodings = [self._encode(context.text) for context in contexts]
        tails = [self._state_tokens(context) for context in contexts]
        lengths = [len(e) + 2 + len(tail) for e, tail in zip(encodings, tails, strict=True)]
        ids = np.zeros((len(contexts), max(lengths)), np.int64)
        mask = np.zeros(ids.shape, np.float32)
        features = self._features.blank(*ids.shape)
        status = np.zeros((len(contexts), len(self.queries), STATUSES), np.float32)
        for row, (context, encoding, tail) in enumerate(
            zip(contexts, encodings, tails, strict=True)
        ):
            tokens = [self._first, *encoding.ids, self._separator, *(word for word, _ in tail)]
            ids[row, : len(tokens)] = tokens
            mask[row, : len(tokens)] = 1
            for at, (_, flags) in enumerate(tail, len(encoding) + 2):
                self._features.set(features[row, at], flags)
            self._set_marks(features[row, 1:], context, encoding)
            self._set_status(status[row], context)
        return InitialContexts(encodings, ids, features, mask, status, lengths)

    def belief(self, situations: Sequence[Situation]) -> Floats:
        """Flags for the policy's memory: a row for the turn, and one for each domain."""
        features = self._features.blank(len(situations), 1 + len(self._config.domains))
        for rows, situation in zip(features, situations, strict=True):
            for at, domain in enumerate(self._config.domains, 1):
                if domain not in situation.belief and domain not in situation.domains:
                    continue
                flags = _filled(domain, situation.belief)
                if domain in situation.domains:
                    bucket = bisect_left(MATCH_BUCKETS, situation.matches.get(domain, 0))
                    flags += ["is:on", f"domain:{domain}", f"matches:{bucket}"]
                    self._features.set(rows[0], flags)
                self._features.set(rows[at], flags)
        return features

    def actions(self, replies: Sequence[Sequence[Action]]) -> tuple[Floats, Floats]:
        """Flags and a mask for the generator's memory: a row for all, then one for each action."""
        features = self._features.blank(len(replies), 1 + max(map(len, replies)))
        mask = np.zeros(features.shape[:2], np.float32)
        for row, actions in enumerate(replies):
            mask[row, : 1 + len(actions)] = 1
            seen: Counter[str] = Counter()
            for at, action in enumerate(actions, 1):
                repeat = ("is:first", "is:second", "is:third")[min(seen[action.key], 2)]
                seen[action.key] += 1
                self._features.set(features[row, at], (*action_flags(action), repeat))
            features[row, 0] = features[row].max(0)
        return features, mask

    def _encode(self, text: str) -> Encoding:
        text = text if text.isascii() else text.translate(_GESTURES)
        encoding = self._tokenizer.encode(text, add_special_tokens=False)
        encoding.truncate(MAX_PIECES)
        return encoding

    def _state_tokens(self, context: Context) -> list[tuple[int, Sequence[str]]]:
        actions = {action.key: action for action in context.last_actions[-MAX_LAST_ACTIONS:]}
        tokens: list[tuple[int, Sequence[str]]] = [
            (self._word(action.slot or action.act), action_flags(action))
            for _, action in sorted(actions.items())
        ]
        in_use = {*context.belief, *context.domains, *context.focus}
        for domain in filter(in_use.__contains__, self._config.domains):
            flags = _filled(domain, context.belief)
            flags += ["is:on"] * (domain in context.domains)
            flags += ["is:focus"] * (domain in context.focus)
            if flags:
                tokens.append((self._word(domain), ["is:state", *flags]))
        return tokens

    def _word(self, word: str) -> int:
        if word not in self._word_ids:
            self._word_ids[word] = self._encode(word.rpartition("_")[2] or "term").ids[0]
        return self._word_ids[word]

    def _set_marks(self, rows: Floats, context: Context, encoding: Encoding) -> None:
        starts = [start for start, _ in encoding.offsets] if context.marks else []
        for mark in context.marks:
            first, end = bisect_left(starts, mark.start), bisect_left(starts, mark.end)
            flags = ["mark:{} {}".format(*mark.slot), *["is:inexact"] * (not mark.exact)]
            if first < end:
                self._features.set(rows[first:end], flags)
                self._features.set(rows[first], ["is:first"])

    def _set_status(self, status: Floats, context: Context) -> None:
        index = self.query_index
        for domain, slots in context.belief.items():
            for slot, value in slots.items():
                if (domain, slot) in index:
                    status[index[domain, slot], _DONTCARE if value == DONTCARE else _FILLED] = 1
        for action in context.last_actions:
            query = index.get((action.domain, action.slot or FOCUS))
            if query is not None:
                status[query, _ASKED if action.act in _ASKING else _TOLD] = 1
        for column, domains in ((_ON, context.domains), (_FOCUS, context.focus)):
            for domain in domains:
                for query in self._rows.get(domain, ()):
                    status[query, column] = 1


def _filled(domain: str, belief: Belief) -> list[str]:
    return [f"filled:{domain} {slot}" for slot in belief.get(domain, ())]
