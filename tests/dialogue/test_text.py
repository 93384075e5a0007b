import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dora.dialogue.text import fold


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("  Café  ZOË ", "cafe zoe"),
        ("Cafe\u0301", "cafe"),
        ("B&B", "b and b"),
        ("King's Lynn", "kings lynn"),
        ("King\u2019s Lynn", "kings lynn"),
        ("Stow-on-the-Wold, No.7!", "stow on the wold no 7"),
        ("Smørrebrød Straße", "smorrebrod strasse"),
        ("寿司 Бар", "寿司 бар"),  # noqa: RUF001
        ("서울 हिंदी", "서울 हिंदी"),
        ("?!", ""),
    ],
)
def test_folds(text, folded):
    assert fold(text) == folded


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(st.characters(max_codepoint=0x52F)))
def test_folding_twice_changes_nothing(text):
    assert fold(fold(text)) == fold(text)
