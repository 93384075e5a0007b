"""A kind of service that the business has others of, and not that one: "any padel courts?"."""

from collections.abc import Sequence
from itertools import pairwise

from dora.dialogue import commands as c
from dora.dialogue.commands import DOUBTFUL, LINKER, Gap
from dora.dialogue.english import EVERYDAY, FUNCTION_WORDS
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.linking.roots import root, roots_of, shared
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.model import Intent
from dora.dialogue.opening_hours import every_row
from dora.dialogue.schema import Way
from dora.dialogue.text import fold

_PLAIN = 0.7  # the confidence of an answer that stands


def unlisted(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """It is admitted, and what there is follows. A likeness of its last word answers nothing."""
    sought = _sought(utterance) if found and all(map(_is_a_guess, found)) else ""
    if not sought:
        return list(found)
    lacking = c.Unheard(gap=Gap.WISH, domain=utterance.domain.name, text=sought, source=LINKER)
    return [lacking, c.List(source=LINKER, confidence=DOUBTFUL)]


def _is_a_guess(command: c.Command) -> bool:
    if isinstance(command, c.Unheard):
        return command.gap is Gap.QUESTION
    weak = isinstance(command, c.Ask) and command.confidence < _PLAIN
    return command.source == LINKER and (weak or isinstance(command, c.List))


def _sought(utterance: Utterance) -> str:
    """Its two words, if the first is nowhere in the rows or the FAQ."""
    domain, linker = utterance.domain, utterance.linker
    asked = [fold(part.text).split() for part in parts_of(utterance.text) if part.asks]
    if not (linker and domain.way is Way.APPOINTMENT and asked and utterance.means(Intent.OFFERS)):
        return ""
    rows = every_row(utterance.world, domain)
    labels = [roots_of(label) for label in {row.label for row in rows}]
    written = " ".join(value for row in rows for value in row.facts.values())
    for word, kind in pairwise(asked[0]):
        others = any(root(kind) in label for label in labels)
        rare = word not in EVERYDAY | FUNCTION_WORDS and not shared({word}, written)
        if others and rare and not linker.having({word}):
            return f"{word} {kind}"
    return ""
