"""Expands phrase patterns: `(a|b)` is a choice, and `<rule>` is one of a rule's patterns."""

import random
import re
from collections.abc import Callable, Mapping, Sequence

_CHOICE = re.compile(r"\(([^()]*)\)")
_RULE = re.compile(r"<([\w-]+)>")


class Grammar:
    """A rule is a list of patterns, or one string of them with commas between."""

    def __init__(
        self,
        rules: Mapping[str, str | Sequence[str]],
        *,
        makers: Mapping[str, Callable[[random.Random], str]] | None = None,
        parent: "Grammar | None" = None,
    ) -> None:
        self._rules = {
            name: patterns.strip().split(", ") if isinstance(patterns, str) else patterns
            for name, patterns in rules.items()
        }
        self._makers = makers or {}
        self._parent = parent  # has the rules that this lacks

    def __contains__(self, rule: str) -> bool:
        return rule in self._rules

    def expand(self, pattern: str, rng: random.Random) -> str:
        changes = 1
        while changes:
            pattern, changes = _CHOICE.subn(lambda m: rng.choice(m[1].split("|")), pattern)
        return " ".join(_RULE.sub(lambda m: self._rule(m[1], rng), pattern).split())

    def _rule(self, name: str, rng: random.Random) -> str:
        if name in self._makers:
            return self._makers[name](rng)
        if self._parent and name not in self._rules:
            return self._parent.expand(f"<{name}>", rng)
        return self.expand(rng.choice(self._rules[name]), rng)
