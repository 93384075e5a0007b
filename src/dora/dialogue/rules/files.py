"""Reads a rule file, and refuses a bad one with its line."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

from yaml import MappingNode, Node

from dora.dialogue.actions import Act
from dora.dialogue.rules.rule import (
    ANY,
    GENERAL_ACTS,
    NONE,
    REQUESTED,
    UNREQUESTED,
    WANTED,
    Pattern,
    Range,
    Rule,
    Test,
)
from dora.dialogue.schema import DOMAINS, Schema
from dora.dialogue.text import fold
from dora.dialogue.yaml_nodes import Fault, items, load, mapping, one_of, pairs, truth, word
from dora.errors import DoraError

FORMAT_VERSION = 1
BUILT_IN = ("default", "paper", "none")

_EDITABLE = (Act.INFORM, Act.RECOMMEND, Act.SELECT, Act.REQUEST, Act.OFFERBOOK, *GENERAL_ACTS)
_CONDITIONS = (
    "domain",
    "actions",
    "not_actions",
    "requests",
    "searching",
    "matches",
    "belief",
    "venue",
)


@dataclass(frozen=True)
class _Names:
    """What a rule may speak of."""

    domains: tuple[str, ...]
    slots: tuple[str, ...]
    columns: tuple[str, ...]

    @classmethod
    def of(cls, schema: Schema) -> "_Names":
        columns = dict.fromkeys(column for domain in schema.values() for column in domain.columns)
        slots = (slot for domain in schema.values() for slot in (*domain.slots, *domain.searchable))
        return cls(tuple(schema), tuple(dict.fromkeys(slots)), tuple(columns))


def load_rules(
    name_or_path: str | Path = "default", *, schema: Schema = DOMAINS
) -> tuple[Rule, ...]:
    """`schema` is the assistant file's: a rule may name its domains and fields."""
    name, names = str(name_or_path), _Names.of({**DOMAINS, **schema})
    source = files(__package__) / f"{name}.yaml" if name in BUILT_IN else Path(name)
    try:
        return load(source, name, lambda root: tuple(_rules(root, names)), what="a rule file")
    except OSError as error:
        raise DoraError(
            f"cannot read the rules {name}: {error.strerror}; give {', '.join(BUILT_IN)} or a file"
        ) from None


def _rules(root: Node, names: _Names) -> Iterator[Rule]:
    top = mapping(root, ("version", "extends", "rules"))
    if "version" not in top or word(top["version"]) != str(FORMAT_VERSION):
        raise Fault(top.get("version", root), f"this release reads `version: {FORMAT_VERSION}`")
    base = load_rules(one_of(top["extends"], BUILT_IN)) if "extends" in top else ()
    own: dict[str, Rule] = {}
    for node in items(top.get("rules")):
        rule = _rule(node, names)
        if rule.name in own:
            raise Fault(node, f"two rules are named {rule.name}; rename one")
        own[rule.name] = rule
    yield from ({rule.name: rule for rule in base} | own).values()


def _rule(node: Node, names: _Names) -> Rule:
    parts = mapping(node, ("name", "when", "add", "remove", "replace"))
    if "name" not in parts or not word(parts["name"]):
        raise Fault(node, "a rule needs a name")
    if not parts.keys() & {"add", "remove", "replace"}:
        raise Fault(node, "a rule needs add, remove or replace")
    when = mapping(parts["when"], _CONDITIONS) if "when" in parts else {}
    conditions: dict[str, Any] = {}
    for key, value in when.items():
        match key:
            case "domain":
                conditions["domains"] = frozenset(one_of(n, names.domains) for n in items(value))
            case "actions" | "not_actions":
                conditions[key] = tuple(_pattern(n, tuple(Act), names) for n in items(value))
            case "requests":
                known = (ANY, NONE, *names.columns, "reference")
                conditions[key] = frozenset(one_of(n, known) for n in items(value))
            case "searching":
                conditions[key] = truth(value)
            case "matches":
                conditions[key] = _range(value)
            case _:
                tests = mapping(value, names.slots if key == "belief" else names.columns)
                conditions[key] = {slot: _test(test) for slot, test in tests.items()}
    swaps = pairs(parts["replace"]) if "replace" in parts else []
    return Rule(
        name=word(parts["name"]),
        replace=tuple(
            (_pattern(old, _EDITABLE, names), _pattern(new, _EDITABLE, names)) for old, new in swaps
        ),
        remove=tuple(_pattern(n, _EDITABLE, names) for n in items(parts.get("remove"))),
        add=tuple(_pattern(n, _EDITABLE, names, whole=True) for n in items(parts.get("add"))),
        **conditions,
    )


def _pattern(node: Node, acts: Collection[Act], names: _Names, *, whole: bool = False) -> Pattern:
    act, _, slot = word(node).lower().partition("-")
    if act not in acts:
        barred = "no rule may edit" if act in tuple(Act) else "there is no act"
        raise Fault(node, f"{barred} `{act}`; use one of {', '.join(acts)}")
    slots = dict.fromkeys(
        (*names.columns, *names.slots, "choice", "reference", REQUESTED, UNREQUESTED, WANTED)
    )
    if slot and slot not in slots:
        raise Fault(node, f"there is no slot `{slot}`; use one of {', '.join(slots)}")
    if whole and not slot and act in (Act.INFORM, Act.RECOMMEND, Act.REQUEST):
        raise Fault(node, f"`{act}` needs a slot, as in `{act}-area`")
    return Pattern(Act(act), slot or None)


def _test(node: Node) -> Test:
    if isinstance(node, MappingNode):
        return _range(node)
    words = (fold(word(item)) for item in items(node))
    return frozenset({"true": "yes", "false": "no"}.get(word, word) for word in words)


def _range(node: Node) -> Range:
    bounds = (
        mapping(node, ("min", "max"))
        if isinstance(node, MappingNode)
        else {"min": node, "max": node}
    )
    for bound in bounds.values():
        if not word(bound).isdecimal():
            raise Fault(bound, f"`{word(bound)}` is not a whole number")
    numbers = {key: float(word(bound)) for key, bound in bounds.items()}
    return Range(numbers.get("min", 0), numbers.get("max", float("inf")))
