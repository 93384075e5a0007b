"""The JSON of maps and web pages (GeoJSON, OpenStreetMap, schema.org), as flat records."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from dora.db.importing.sheets import MAX_COLUMNS

_Record = Mapping[str, Any]


def flatten(records: Sequence[_Record]) -> tuple[Sequence[_Record], list[str]]:
    """The records, and notes of what was left out. A map has nameless points and rare tags."""
    tags = [_tags(record) for record in records]
    if not any(tags):
        return [_linked(record) if "@type" in record else record for record in records], []
    named = [each for each in tags if each and any(key.lower() == "name" for key in each)]
    places = named or [each for each in tags if each]
    notes = []
    if left := len(records) - len(places):
        notes.append(f"skipped {left:,} of the map's features, as they have no name")
    uses = Counter(key for each in places for key in each)
    if len(uses) > MAX_COLUMNS:
        notes.append(f"read only the {MAX_COLUMNS} commonest of its {len(uses):,} tags")
    common = dict(uses.most_common(MAX_COLUMNS))
    return [{key: each[key] for key in each if key in common} for each in places], notes


def _tags(record: _Record) -> _Record | None:
    kind, tags = record.get("type"), None
    if kind in ("node", "way", "relation"):
        tags = record.get("tags")
    elif kind == "Feature" or "geometry" in record:
        tags = record.get("properties")
    return tags if isinstance(tags, dict) else None


def _linked(record: _Record) -> _Record:
    flat: dict[str, Any] = {}
    for key, value in record.items():
        if isinstance(value, dict) and "ratingValue" in value:
            flat[key] = value["ratingValue"]
        elif isinstance(value, dict) and key == "address":
            flat |= value
        elif isinstance(value, list) and key == "openingHours":
            flat[key] = "; ".join(map(str, value))
        else:
            flat[key] = value
    return {key: value for key, value in flat.items() if not key.startswith("@")}
