"""A venue as a row of the `venues` table, and back."""

import json
from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa

from dora.db.clock import DAY
from dora.db.facts import readers
from dora.db.tables.catalogue import venues
from dora.dialogue.schema import Domain, Schema
from dora.dialogue.text import fold
from dora.dialogue.venues import Venue

MAX_TERM = 200  # characters; it must fit one entry of a PostgreSQL index

LISTED = venues.c.retired == sa.false()


def twin(value: str) -> str:
    """The form in which a value is compared."""
    return fold(value)[:MAX_TERM]


def is_id(number: int) -> bool:
    return 0 < number < 2**31


def to_columns(domain: Domain, cells: Mapping[str, str]) -> dict[str, Any]:
    return {
        "domain": domain.name,
        "code": cells.get("id"),
        "label": twin(cells[domain.label]),
        "facts": json.dumps(cells, ensure_ascii=False, separators=(",", ":")),
    }


def to_venue(row: sa.Row[Any], schema: Schema) -> Venue | None:
    return venue_of(row.id, row.domain, row.facts, schema)


def venue_of(number: int, name: str, facts: str, schema: Schema) -> Venue | None:
    """None if the schema has lost the row's domain, or now names its rows by another field."""
    domain, cells = schema.get(name), json.loads(facts)
    return _read(number, domain, cells) if domain and domain.label in cells else None


def _read(number: int, domain: Domain, stored: Mapping[str, str]) -> Venue:
    """A cell whose field has left the schema stays in SQL, and is never told."""
    cells = {name: read(stored[name]) for name, read in readers(domain).items() if name in stored}
    facts = {name: cell.told for name, cell in cells.items() if cell.told}
    numbers = {name: float(c.number) for name, c in cells.items() if c.number is not None}
    if "openhours" in facts:
        facts.setdefault("hours", facts["openhours"])
    if domain.timetabled and numbers["arrive"] < numbers["leave"]:
        numbers["arrive"] += DAY
    return Venue(
        number,
        domain.name,
        facts,
        labelled_by=domain.label,
        terms={name: cell.terms for name, cell in cells.items() if cell.terms},
        numbers=numbers,
        remarks={name: cell.remark for name, cell in cells.items() if cell.remark},
    )
