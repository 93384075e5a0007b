"""The fields that imports have kept, beyond those of the assistant's own schema."""

from collections.abc import Collection, Iterable
from dataclasses import replace

import sqlalchemy as sa

from dora.db.tables.catalogue import kept_fields
from dora.dialogue.schema import Domain, Field, Kind, Schema


def with_fields(domain: Domain, added: Iterable[Field]) -> Domain:
    """The domain's own fields win, which is how the assistant file corrects a kept one."""
    new = {field.name: field for field in added if field.name not in domain.fields}
    return replace(domain, fields={**domain.fields, **new}) if new else domain


def read_schema(connection: sa.Connection, schema: Schema, *, sample: bool = True) -> Schema:
    """`sample` counts the sample town's fields too. An import is about to remove those."""
    kept: dict[str, list[Field]] = {}
    for row in connection.execute(sa.select(kept_fields).order_by(kept_fields.c.position)):
        if sample or not row.sample:
            field = Field(name=row.name, kind=Kind(row.kind), noun=row.noun)
            kept.setdefault(row.domain, []).append(field)
    return {name: with_fields(domain, kept.get(name, ())) for name, domain in schema.items()}


def remember(connection: sa.Connection, domain: str, fields: Iterable[Field]) -> None:
    of_domain = sa.select(kept_fields.c.name, kept_fields.c.position).filter_by(domain=domain)
    known = {row.name: row.position for row in connection.execute(of_domain)}
    rows = [
        {"name": field.name, "position": position, "kind": field.kind.value, "noun": field.noun}
        for position, field in enumerate(fields, max(known.values(), default=0) + 1)
        if field.name not in known  # another import may have had the lock first
    ]
    if rows:
        connection.execute(kept_fields.insert().values(domain=domain, sample=False), rows)


def forget_others(connection: sa.Connection, domain: str, names: Collection[str]) -> None:
    others = kept_fields.c.name.not_in(list(names))
    connection.execute(kept_fields.delete().where(kept_fields.c.domain == domain, others))
