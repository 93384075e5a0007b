"""A venue as a row of the `venues` table, and back."""

from collections.abc import Iterable, Mapping
from typing import Any

import sqlalchemy as sa

from dora.db.clock import DAY, minutes
from dora.db.tables.catalogue import FACET_COLUMNS, FACETS, FACT_COLUMNS
from dora.dialogue.schema import DOMAINS
from dora.dialogue.text import fold
from dora.dialogue.venues import Venue

MAX_TERM = 200  # characters; three of them must fit one entry of a PostgreSQL index

FACTS = {name: tuple(dict.fromkeys((*d.columns, "id"))) for name, d in DOMAINS.items()}
"""What a venue of each domain may tell: its columns, and the operator's `id`."""


def twin(value: str) -> str:
    """The form in which a value is stored for searching, and searched for."""
    return fold(value)[:MAX_TERM]


def to_columns(domain: str, facts: Mapping[str, str]) -> dict[str, Any]:
    """The facts, and all that is derived from them for searching."""
    columns: dict[str, Any] = {name: facts.get(fact) for fact, name in FACT_COLUMNS.items()}
    columns["label"] = twin(facts[DOMAINS[domain].label])
    columns |= dict.fromkeys(FACET_COLUMNS, "")
    columns |= {name: twin(facts.get(slot, "")) for slot, name in FACETS[domain].items()}
    leave, arrive = minutes(facts.get("leave")), minutes(facts.get("arrive"))
    if leave is not None and arrive is not None and arrive < leave:
        arrive += DAY
    return columns | {"leave_minute": leave, "arrive_minute": arrive}


def known_facts(domain: str, values: Iterable[str | None]) -> dict[str, str]:
    """`values` are in the order of `FACTS`."""
    pairs = zip(FACTS[domain], values, strict=True)
    return {fact: value for fact, value in pairs if value is not None}


def to_facts(row: sa.Row[Any]) -> dict[str, str]:
    columns = row._mapping
    return known_facts(row.domain, (columns[FACT_COLUMNS[fact]] for fact in FACTS[row.domain]))


def to_venue(row: sa.Row[Any]) -> Venue:
    return Venue(row.id, row.domain, to_facts(row))
