"""Amounts, and limits on them."""

from dora.dialogue.values.cells import parse_minutes, parse_number

__all__ = ["parse_minutes", "parse_number"]
