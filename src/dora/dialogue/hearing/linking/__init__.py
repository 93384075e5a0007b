"""Matches customers' words to the operator's fields, values and FAQ, with no training."""

from dora.dialogue.hearing.linking.linker import Linker
from dora.dialogue.hearing.linking.parts import Part, parts_of, questions_of
from dora.dialogue.hearing.linking.questions import Link

__all__ = ["Link", "Linker", "Part", "parts_of", "questions_of"]
