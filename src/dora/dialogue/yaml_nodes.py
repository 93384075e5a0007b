"""Reads an operator's YAML file as nodes, so that a mistake is refused with its line."""

from collections.abc import Callable, Collection
from importlib.resources.abc import Traversable
from typing import TypeVar

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from dora.errors import DoraError

T = TypeVar("T")

MAX_BYTES = 256 * 1024

_TRUTH = {"true": True, "yes": True, "false": False, "no": False}


class Fault(Exception):
    """A mistake at a node. `load` adds the file's name."""

    def __init__(self, node: Node, cause: str) -> None:
        super().__init__(f"line {node.start_mark.line + 1}: {cause}")


def load(source: Traversable, name: str, build: Callable[[Node], T], *, what: str) -> T:
    """`what` is the kind of file, as in "a rule file". An OSError is left to the caller."""
    with source.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise DoraError(f"{name} is over {MAX_BYTES // 1024} KiB, the limit for {what}")
    try:
        root = yaml.compose(content, yaml.SafeLoader)
        if root is None:
            raise DoraError(f"{name}, line 1: it is empty; begin with `version: 1`")
        return build(root)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise DoraError(f"{name}, line {line}: it is not valid YAML ({error.problem})") from None
    except (yaml.YAMLError, RecursionError):
        raise DoraError(f"{name} is not YAML text; save it as UTF-8") from None
    except Fault as fault:
        raise DoraError(f"{name}, {fault}") from None


def is_blank(node: Node) -> bool:
    return node.tag.endswith(":null")


def pairs(node: Node) -> list[tuple[Node, Node]]:
    if is_blank(node):
        return []
    if not isinstance(node, MappingNode):
        raise Fault(node, "expected `key: value` pairs here")
    return node.value


def mapping(node: Node, keys: Collection[str]) -> dict[str, Node]:
    """The values of known keys, each given at most once."""
    return {name: value for name, _, value in named(node, lambda key: one_of(key, keys))}


def named(node: Node, read_key: Callable[[Node], str]) -> list[tuple[str, Node, Node]]:
    """Each pair's name, key and value. No name is given twice."""
    found: dict[str, tuple[str, Node, Node]] = {}
    for key, value in pairs(node):
        if (name := read_key(key)) in found:
            raise Fault(key, f"`{name}` is given twice")
        found[name] = (name, key, value)
    return list(found.values())


def items(node: Node | None) -> list[Node]:
    """A list's items. One value is a list of one."""
    if node is None or is_blank(node):
        return []
    return node.value if isinstance(node, SequenceNode) else [node]


def word(node: Node) -> str:
    """A value as it was typed: `no` and `0123` stay text."""
    if not isinstance(node, ScalarNode):
        raise Fault(node, "expected a single value here")
    return str(node.value).strip()


def text(node: Node, *, most: int = 200) -> str:
    if isinstance(node, SequenceNode | MappingNode):
        raise Fault(node, "expected text here; put it in quotes if it has brackets or a colon")
    if not (typed := word(node)):
        raise Fault(node, "this is blank; fill it in, or remove the line")
    if len(typed) > most:
        raise Fault(node, f"this is longer than {most:,} characters; shorten it")
    return typed


def one_of(node: Node, known: Collection[str]) -> str:
    if (typed := word(node).lower()) not in known:
        raise Fault(node, f"`{typed}` is not one of {', '.join(known)}")
    return typed


def truth(node: Node) -> bool:
    return _TRUTH[one_of(node, _TRUTH)]


def whole(node: Node, least: int, most: int) -> int:
    typed = word(node)
    if not (typed.isdecimal() and len(typed) < 12 and least <= int(typed) <= most):
        raise Fault(node, f"`{typed[:40]}` is not a whole number from {least} to {most:,}")
    return int(typed)
