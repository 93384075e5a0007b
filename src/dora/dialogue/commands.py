"""What the customer meant, in a small closed vocabulary. Nothing after hearing sees the text."""

from dataclasses import dataclass
from typing import ClassVar

MODEL, LINKER = "model", "linker"
"""Sources. Any other is the name of a pattern or of a parser."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Command:
    text: str = ""  # the words that it was heard in; empty if it is the whole turn's sense
    span: tuple[int, int] | None = None
    confidence: float = 1.0
    source: str = MODEL

    type: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.type = "".join(f"_{c.lower()}" if c.isupper() else c for c in cls.__name__)[1:]
