import numpy as np

from dora.dialogue.model import Tag
from dora.model.checkpoint import read_checkpoint
from dora.model.compact.tagging import BEGINS, INSIDE, read_tags, word_spans

TOKENIZER = read_checkpoint().tokenizer


def tags(text, **marked):
    """For each tag, a letter for each word: begins, inside, or a dot."""
    encoding = TOKENIZER.encode(text, add_special_tokens=False)
    logits = np.full((len(encoding) + 2, len(marked), 2), -5, np.float32)
    for column, letters in enumerate(marked.values()):
        for token, letter in zip(word_spans(encoding), letters, strict=True):
            logits[token, column, INSIDE] = -5 if letter == "." else 5
            logits[token, column, BEGINS] = 5 if letter == "B" else -5
    found = read_tags(list(marked), encoding, logits.reshape(len(logits), -1))
    return [(each.tag, text[slice(*each.span)]) for each in found]


def test_a_span_holds_whole_words_and_a_beginning_parts_two():
    found = tags("balayage hot towel please", wanted="BBI.")
    assert found == [(Tag.WANTED, "balayage"), (Tag.WANTED, "hot towel")]


def test_a_word_can_have_two_tags_and_a_span_needs_no_beginning():
    found = tags("in an hour", day="III", time=".BI")
    assert found == [(Tag.DAY, "in an hour"), (Tag.TIME, "an hour")]


def test_an_empty_turn_has_no_tags():
    assert tags("", day="") == []
