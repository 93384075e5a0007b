"""Reads a rule file, and refuses a bad one with its line."""

from collections.abc import Collection, Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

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
from dora.dialogue.schema import DOMAINS
from dora.dialogue.text import fold
from dora.errors import DoraError

FORMAT_VERSION = 1
BUILT_IN = ("default", "paper", "none")
MAX_BYTES = 256 * 1024

_SLOTS = tuple(dict.fromkeys(slot for domain in DOMAINS.values() for slot in domain.slots))
_COLUMNS = tuple(dict.fromkeys(column for domain in DOMAINS.values() for column in domain.columns))
_ACTION_SLOTS = (*dict.fromkeys((*_COLUMNS, *_SLOTS)), "choice", "reference")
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
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}


class _Fault(Exception):
    def __init__(self, node: Node, cause: str) -> None:
        super().__init__(f"line {node.start_mark.line + 1}: {cause}")


def load_rules(name_or_path: str | Path = "default") -> tuple[Rule, ...]:
    name = str(name_or_path)
    source = files(__package__) / f"{name}.yaml" if name in BUILT_IN else Path(name)
    try:
        with source.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise DoraError(
            f"cannot read the rules {name}: {error.strerror}; give {', '.join(BUILT_IN)} or a file"
        ) from None
    if len(content) > MAX_BYTES:
        raise DoraError(f"{name} is over {MAX_BYTES // 1024} KiB, the limit for a rule file")
    try:
        root = yaml.compose(content, yaml.SafeLoader)
        if root is None:
            raise DoraError(f"{name}, line 1: it is empty; begin with `version: {FORMAT_VERSION}`")
        return tuple(_rules(root))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise DoraError(f"{name}, line {line}: it is not valid YAML ({error.problem})") from None
    except (yaml.YAMLError, RecursionError):
        raise DoraError(f"{name} is not YAML text; save it as UTF-8") from None
    except _Fault as fault:
        raise DoraError(f"{name}, {fault}") from None


def _rules(root: Node) -> Iterator[Rule]:
    top = _mapping(root, ("version", "extends", "rules"))
    if "version" not in top or _word(top["version"]) != str(FORMAT_VERSION):
        raise _Fault(top.get("version", root), f"this release reads `version: {FORMAT_VERSION}`")
    base = load_rules(_one_of(top["extends"], BUILT_IN)) if "extends" in top else ()
    own: dict[str, Rule] = {}
    for node in _items(top.get("rules")):
        rule = _rule(node)
        if rule.name in own:
            raise _Fault(node, f"two rules are named {rule.name}; rename one")
        own[rule.name] = rule
    yield from ({rule.name: rule for rule in base} | own).values()


def _rule(node: Node) -> Rule:
    parts = _mapping(node, ("name", "when", "add", "remove", "replace"))
    if "name" not in parts or not _word(parts["name"]):
        raise _Fault(node, "a rule needs a name")
    if not parts.keys() & {"add", "remove", "replace"}:
        raise _Fault(node, "a rule needs add, remove or replace")
    when = _mapping(parts["when"], _CONDITIONS) if "when" in parts else {}
    conditions: dict[str, Any] = {}
    for key, value in when.items():
        match key:
            case "domain":
                conditions["domains"] = frozenset(_one_of(n, DOMAINS) for n in _items(value))
            case "actions" | "not_actions":
                conditions[key] = tuple(_pattern(n, tuple(Act)) for n in _items(value))
            case "requests":
                known = (ANY, NONE, *_COLUMNS, "reference")
                conditions[key] = frozenset(_one_of(n, known) for n in _items(value))
            case "searching":
                conditions[key] = _TRUTH[_one_of(value, _TRUTH)]
            case "matches":
                conditions[key] = _range(value)
            case _:
                tests = _mapping(value, _SLOTS if key == "belief" else _COLUMNS)
                conditions[key] = {slot: _test(test) for slot, test in tests.items()}
    pairs = _pairs(parts["replace"]) if "replace" in parts else []
    return Rule(
        name=_word(parts["name"]),
        replace=tuple((_pattern(old, _EDITABLE), _pattern(new, _EDITABLE)) for old, new in pairs),
        remove=tuple(_pattern(n, _EDITABLE) for n in _items(parts.get("remove"))),
        add=tuple(_pattern(n, _EDITABLE, whole=True) for n in _items(parts.get("add"))),
        **conditions,
    )


def _pattern(node: Node, acts: Collection[Act], *, whole: bool = False) -> Pattern:
    act, _, slot = _word(node).lower().partition("-")
    if act not in acts:
        barred = "no rule may edit" if act in tuple(Act) else "there is no act"
        raise _Fault(node, f"{barred} `{act}`; use one of {', '.join(acts)}")
    if slot and slot not in (slots := (*_ACTION_SLOTS, REQUESTED, UNREQUESTED, WANTED)):
        raise _Fault(node, f"there is no slot `{slot}`; use one of {', '.join(slots)}")
    if whole and not slot and act in (Act.INFORM, Act.RECOMMEND, Act.REQUEST):
        raise _Fault(node, f"`{act}` needs a slot, as in `{act}-area`")
    return Pattern(Act(act), slot or None)


def _test(node: Node) -> Test:
    if isinstance(node, MappingNode):
        return _range(node)
    words = (fold(_word(item)) for item in _items(node))
    return frozenset({"true": "yes", "false": "no"}.get(word, word) for word in words)


def _range(node: Node) -> Range:
    bounds = (
        _mapping(node, ("min", "max"))
        if isinstance(node, MappingNode)
        else {"min": node, "max": node}
    )
    for bound in bounds.values():
        if not _word(bound).isdecimal():
            raise _Fault(bound, f"`{_word(bound)}` is not a whole number")
    numbers = {key: float(_word(bound)) for key, bound in bounds.items()}
    return Range(numbers.get("min", 0), numbers.get("max", float("inf")))


def _pairs(node: Node) -> list[tuple[Node, Node]]:
    if not isinstance(node, MappingNode):
        raise _Fault(node, "expected `key: value` pairs here")
    return node.value


def _mapping(node: Node, keys: Collection[str]) -> dict[str, Node]:
    found: dict[str, Node] = {}
    for key, value in _pairs(node):
        if (name := _one_of(key, keys)) in found:
            raise _Fault(key, f"`{name}` is given twice")
        found[name] = value
    return found


def _items(node: Node | None) -> list[Node]:
    if node is None or node.tag.endswith(":null"):
        return []
    return node.value if isinstance(node, SequenceNode) else [node]


def _word(node: Node) -> str:
    if not isinstance(node, ScalarNode):
        raise _Fault(node, "expected a single value here")
    return str(node.value).strip()


def _one_of(node: Node, known: Collection[str]) -> str:
    if (word := _word(node).lower()) not in known:
        raise _Fault(node, f"`{word}` is not one of {', '.join(known)}")
    return word
