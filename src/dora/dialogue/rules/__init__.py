"""The operator's rules, which edit a turn's actions. docs/rules.md describes their files."""

from dora.dialogue.rules.files import load_rules
from dora.dialogue.rules.rule import Rule

__all__ = ["Rule", "load_rules"]
