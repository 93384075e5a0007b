"""Reads a file of conversation tests. docs/testing.md describes the format.

Every scalar stays text, as it was typed: YAML would make a number of 19:30, a boolean of "yes",
and an octal of a phone number.
"""

import datetime as dt
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

import yaml

from dora.db.importing.headers import FAQ
from dora.dialogue.actions import GENERAL, Act
from dora.dialogue.schema import DOMAINS, Schema
from dora.dialogue.turns import MAX_TEXT_LENGTH
from dora.errors import DoraError

FORMAT_VERSION = "1"
MAX_FILE_BYTES = 1_000_000
FACT = re.compile(r"\$([a-z][a-z0-9_]*)")
"""Stands for the booking's reference, or a column of the venue in focus."""

_MAX_ITEMS = 200_000  # aliases could otherwise multiply a small file without end
_EXPECTATIONS = (
    "says", "says_any", "never_says", "actions", "actions_any", "never_actions",
    "belief", "venue", "booking", "bookings", "handoff",
)  # fmt: skip
_OF_FIELDS = (Act.INFORM, Act.RECOMMEND, Act.SELECT)  # the desk's acts have slots of their own
_DETAILS = ("date", "note", "rooms")


@dataclass(frozen=True, slots=True)
class Expectation:
    line: int
    kind: str  # one of a turn's keys
    path: tuple[str, ...]  # inside a belief, a venue or a booking
    values: tuple[str, ...]  # any one will do; with none, nothing should be there


@dataclass(frozen=True, slots=True)
class ScriptedTurn:
    customer: str  # turns with the same customer are one session
    text: str
    expectations: tuple[Expectation, ...]


@dataclass(frozen=True, slots=True)
class Script:
    name: str
    turns: tuple[ScriptedTurn, ...]


@dataclass(frozen=True, slots=True)
class ConversationFile:
    now: dt.datetime | None
    venues: Mapping[str, list[dict[str, str]]]
    imports: tuple[Path, ...]
    scripts: tuple[Script, ...]


def read_file(path: Path, schema: Schema = DOMAINS) -> ConversationFile:
    return _Reader(path, schema).file(_compose(path), scripts=True)


def read_catalogue(path: Path, schema: Schema) -> ConversationFile:
    """All but its conversations, which may name columns that only its imports bring."""
    return _Reader(path, schema).file(_compose(path), scripts=False)


def _compose(path: Path) -> yaml.Node:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise DoraError(f"cannot read {path}: {error.strerror}; check the path") from None
    if len(data) > MAX_FILE_BYTES:
        raise DoraError(f"{path} is over {MAX_FILE_BYTES:,} bytes; split it into several files")
    try:
        root = yaml.compose(data, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise DoraError(
            f"{path}:{line}: this is not YAML ({error.problem}); "
            "check the indentation, and quote text that holds punctuation"
        ) from None
    except yaml.YAMLError:
        raise DoraError(f"{path} is not plain text in UTF-8; save it as UTF-8") from None
    except RecursionError:
        raise DoraError(f"{path} is nested too deeply; check its brackets") from None
    if root is None:
        raise DoraError(f"{path} is empty; begin it with `version: {FORMAT_VERSION}`")
    return root


class _Reader:
    def __init__(self, path: Path, schema: Schema) -> None:
        self._path, self._schema = path, schema
        domains = schema.values()
        self._columns = {"id"}.union(*(domain.columns for domain in domains))
        self._slots = {"choice", "reference", "total", *_DETAILS, *self._columns}
        self._slots.update(*(domain.slots for domain in domains))
        self._of_booking = {"status", "domain", "venue", *_DETAILS}.union(
            *(domain.slots if domain.declared else domain.booking for domain in domains)
        )
        self._items = 0

    def file(self, root: yaml.Node, *, scripts: bool) -> ConversationFile:
        version = self._mapping(root, None, "version")["version"]
        if self._text(version) != FORMAT_VERSION:
            raise self._error(version, f"this release reads only `version: {FORMAT_VERSION}`")
        keys = ("version", "now", "import", "venues", "conversations")
        top = self._mapping(root, keys, "conversations")
        tables = self._mapping(top["venues"], (*self._schema, FAQ.name)) if "venues" in top else {}
        imports = self._list(top["import"]) if "import" in top else []
        return ConversationFile(
            now=self._moment(top["now"]) if "now" in top else None,
            venues={d: [self._row(d, row) for row in self._list(n)] for d, n in tables.items()},
            imports=tuple(self._path.parent / self._text(node) for node in imports),
            scripts=tuple(map(self._script, self._list(top["conversations"]) if scripts else ())),
        )

    def _row(self, domain: str, node: yaml.Node) -> dict[str, str]:
        table = self._schema.get(domain, FAQ)
        cells = self._mapping(node, {"id", *table.columns}, table.label)
        return {column: self._text(cell) for column, cell in cells.items() if not _is_null(cell)}

    def _script(self, node: yaml.Node) -> Script:
        fields = self._mapping(node, ("name", "turns"), "name", "turns")
        turns = tuple(map(self._turn, self._list(fields["turns"])))
        if not any(turn.expectations for turn in turns):
            raise self._error(node, "this conversation expects nothing; add `says` or the like")
        return Script(self._text(fields["name"]), turns)

    def _turn(self, node: yaml.Node) -> ScriptedTurn:
        fields = self._mapping(node, ("user", "customer", *_EXPECTATIONS), "user")
        customer = self._text(fields.pop("customer")) if "customer" in fields else ""
        text = self._text(fields.pop("user"))
        if len(text) > MAX_TEXT_LENGTH:
            raise self._error(node, f"a turn holds at most {MAX_TEXT_LENGTH:,} characters")
        expectations = [e for kind, value in fields.items() for e in self._expect(kind, value)]
        return ScriptedTurn(customer, text, tuple(expectations))

    def _expect(self, kind: str, node: yaml.Node, path: tuple[str, ...] = ()) -> list[Expectation]:
        if kind in ("belief", "venue", "booking") and _is_null(node):
            return [Expectation(_line(node), kind, path, ())]
        keys: Collection[str] | None = None
        if kind == "belief" and len(path) < 2:
            domain = self._schema[path[0]] if path else None
            keys = {*domain.slots, *domain.searchable, *_DETAILS} if domain else self._schema
        elif kind == "booking" and not path:
            keys = self._of_booking
        elif kind == "venue" and not path and isinstance(node, yaml.MappingNode):
            keys = self._columns
        if keys is not None:
            fields = self._mapping(node, keys).items()
            return [e for key, value in fields for e in self._expect(kind, value, (*path, key))]
        items = self._list(node) if "says" in kind or "actions" in kind else [node]
        if kind.endswith("_any"):
            return [Expectation(_line(node), kind, (), tuple(self._value(kind, n) for n in items))]
        return [Expectation(_line(n), kind, path, (self._value(kind, n),)) for n in items]

    def _value(self, kind: str, node: yaml.Node) -> str:
        text = self._text(node)
        if kind == "handoff" and text.lower() not in ("true", "false"):
            raise self._error(node, "`handoff` is true or false")
        if kind == "bookings" and not text.isdecimal():
            raise self._error(node, "`bookings` is a count; for one booking's fields use `booking`")
        fact = FACT.fullmatch(text) if "says" in kind else None
        if fact and fact[1] not in ("reference", *self._columns):
            raise self._error(node, f"there is no {text}; use $reference or a column, like $phone")
        if "actions" in kind:
            parts = text.split("-")
            act, *slot = parts[parts[0] in (*self._schema, GENERAL) :] or [""]
            if act not in list(Act):
                raise self._error(node, f"{text!r} is not an action such as hotel-inform-phone")
            if slot and act in _OF_FIELDS and "-".join(slot) not in self._slots:
                raise self._error(node, f"there is no slot {'-'.join(slot)!r}; check its spelling")
        return text

    def _moment(self, node: yaml.Node) -> dt.datetime:
        try:
            moment = dt.datetime.fromisoformat(self._text(node))
        except ValueError:
            moment = dt.datetime.min
        if not 2000 <= moment.year < 3000:
            raise self._error(node, "`now` is a date and a time, such as 2027-01-06 09:00")
        return moment

    def _mapping(
        self, node: yaml.Node, keys: Collection[str] | None, *required: str
    ) -> dict[str, yaml.Node]:
        if not isinstance(node, yaml.MappingNode) or not node.value:
            raise self._error(node, "expected `key: value` lines here; check the indentation")
        fields: dict[str, yaml.Node] = {}
        for key_node, value in node.value:
            key = self._text(key_node)
            if keys is not None and key not in keys:
                raise self._error(key_node, f"unknown key {key!r}; use {', '.join(sorted(keys))}")
            if key in fields:
                raise self._error(key_node, f"`{key}` is given twice; keep one")
            fields[key] = value
        if missing := [key for key in required if key not in fields]:
            raise self._error(node, f"`{missing[0]}` is missing; add it")
        return fields

    def _list(self, node: yaml.Node) -> list[yaml.Node]:
        """A list's items; one item may stand alone."""
        if not isinstance(node, yaml.SequenceNode):
            return [node]
        if not node.value:
            raise self._error(node, "this list is empty; fill it or remove it")
        return list(node.value)

    def _text(self, node: yaml.Node) -> str:
        self._items += 1
        if self._items > _MAX_ITEMS:
            raise self._error(node, f"a file holds at most {_MAX_ITEMS:,} values; split it")
        if not isinstance(node, yaml.ScalarNode) or not node.value.strip():
            raise self._error(node, "expected text here; quote it if it holds a colon or brackets")
        return str(node.value).strip()

    def _error(self, node: yaml.Node, message: str) -> DoraError:
        return DoraError(f"{self._path}:{_line(node)}: {message}")


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _is_null(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null")
