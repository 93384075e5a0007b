"""The paper's one vocabulary: the encoder's word pieces, with special words among them."""

import json
import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from tokenizers import Tokenizer

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.schema import DOMAINS, DONTCARE
from dora.errors import DoraError
from dora.model.compact.features import ACTION_SLOTS

# The most pieces that each decoder writes, its end token included.
VALUE_LIMIT = 10
ACTIONS_LIMIT = 50
RESPONSE_LIMIT = 100

MARKERS = ("DOMAIN", "ON", "OFF", "SLOT", "DB", "ACTION", "EOS")
TAGS = (*DOMAINS, GENERAL, *map(str, Act), *ACTION_SLOTS)  # a slot's tag is its placeholder
SPECIAL_WORDS = (*(f"[{word}]" for word in (*MARKERS, *TAGS)), DONTCARE, "pricerange")

_UNUSED = re.compile(r"\[unused\d+\]")
_PLACEHOLDER = re.compile(r"\[({})\]".format("|".join(ACTION_SLOTS)))
_LOOSE = re.compile(r" (?=[.,?!:;'/-])|(?<=['/-]) |(?:(?<=\d :)|(?<=\d\.)) (?=\d)")
_CAPITAL = re.compile(r"(?:^|(?<=[.?!] ))[a-z]|\bi\b")


def with_special_words(tokenizer: Tokenizer) -> Tokenizer:
    """The special words take BERT's unused positions. A vocabulary with too few of them grows."""
    missing = [word for word in SPECIAL_WORDS if tokenizer.token_to_id(word) is None]
    stored = json.loads(tokenizer.to_str())
    if stored["model"]["type"] == "WordPiece":
        pieces = stored["model"]["vocab"]
        for unused in list(filter(_UNUSED.fullmatch, pieces))[: len(missing)]:
            pieces[missing.pop(0)] = pieces.pop(unused)
    extended = Tokenizer.from_str(json.dumps(stored))
    extended.add_special_tokens(missing)
    extended.encode_special_tokens = True  # a user's "[SLOT]" is text
    return extended


class Vocabulary:
    """Values, actions and templates as pieces, and back. No sequence includes its end token."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self.first, self.separator = tokenizer.encode("").ids
        self.end = self.special("EOS")
        (self.dash,) = self.text("-")
        self._domains = {self.special(domain): domain for domain in (*DOMAINS, GENERAL)}
        self._acts = {self.special(act): act for act in Act}
        self._slots = {tuple(self.text(slot)): slot for slot in ACTION_SLOTS}

    def special(self, word: str) -> int:
        piece = self._tokenizer.token_to_id(f"[{word}]")
        if piece is None:
            raise DoraError(f"the checkpoint's tokenizer lacks [{word}]; train the model again")
        return piece

    def text(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False).ids

    def value(self, value: str) -> list[int]:
        return self.text(value)[: VALUE_LIMIT - 1]

    def actions(self, actions: Iterable[Action]) -> list[int]:
        """`[ACTION] [hotel] - [inform] - phone` for each that fits, in one fixed order."""
        pieces: list[int] = []
        for action in sorted(actions, key=lambda action: (action.domain, action.act)):
            marker, domain, act = map(self.special, ("ACTION", action.domain, action.act))
            slot = [self.dash, *self.text(action.slot)] if action.slot else []
            if len(pieces) + 4 + len(slot) >= ACTIONS_LIMIT:
                break
            pieces += [marker, domain, self.dash, act, *slot]
        return pieces

    def template(self, template: str) -> list[int]:
        pieces: list[int] = []
        for at, part in enumerate(_PLACEHOLDER.split(template)):
            pieces += [self.special(part)] if at % 2 else self.text(part)
        return pieces[: RESPONSE_LIMIT - 1]

    def read_value(self, pieces: Sequence[int]) -> str:
        words = self._tokenizer.decode(list(pieces), skip_special_tokens=False)
        return _LOOSE.sub("", words).strip()

    def read_actions(self, pieces: Sequence[int]) -> tuple[Action, ...]:
        """The policy can write anything, so what is not an action is left out."""
        marker, actions = self.special("ACTION"), []
        for _, group in groupby(pieces, key=lambda piece: piece == marker):
            match list(group):
                case [domain, _, act, *rest] if domain in self._domains and act in self._acts:
                    slot = self._slots.get(tuple(rest[1:]))
                    if slot or not rest:
                        actions.append(Action(self._domains[domain], self._acts[act], slot))
        return tuple(dict.fromkeys(actions))

    def read_template(self, pieces: Sequence[int]) -> str:
        """With the capitals that an uncased vocabulary loses."""
        return _CAPITAL.sub(lambda letter: letter[0].upper(), self.read_value(pieces))
