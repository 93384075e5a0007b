"""The built-in domains, read from builtin.yaml."""

from importlib.resources import files
from typing import Any

import yaml

from dora.dialogue.schema.domains import Domain, Field, HouseRules, Kind, Schema, Slot, Way


def _field(name: str, entry: dict[str, Any]) -> Field:
    return Field(**{"name": name, "noun": name, **entry, "kind": Kind(entry["kind"])})


def _fields(entries: dict[str, Any]) -> dict[str, Field]:
    return {name: _field(name, entry) for name, entry in entries.items()}


def _domain(name: str, entry: dict[str, Any]) -> Domain:
    booking = entry.get("booking")
    return Domain(
        name=name,
        noun=entry["noun"],
        plural=entry["plural"],
        about=entry["about"],
        cues=frozenset(entry["cues"].split()),
        weak_cues=frozenset(entry.get("weak_cues", "").split()),
        label=entry.get("label", "name"),
        fields=_fields(entry["fields"]),
        slots={slot: Kind(kind) for slot, kind in entry.get("slots", {}).items()},
        search=tuple(entry.get("search", ())),
        required=tuple(entry.get("required", ())),
        rules=HouseRules(way=booking and Way(booking["kind"])),
    )


_FILE = yaml.safe_load((files(__package__) / "builtin.yaml").read_bytes())

COMMON_FIELDS = _fields(_FILE["declared"]["fields"])
"""What every declared domain has besides its own fields."""

NIGHTLY_FIELDS = _fields(_FILE["declared"]["nights"])

DETAILS = {slot: Kind(kind) for slot, kind in _FILE["declared"]["details"].items()}

DOMAINS: Schema = {name: _domain(name, entry) for name, entry in _FILE["domains"].items()}
"""What the model was trained on. The engine reads its catalogue's schema, which may hold more."""

SLOTS: tuple[Slot, ...] = tuple((name, slot) for name, d in DOMAINS.items() for slot in d.slots)

NAMED_DOMAINS = tuple(name for name, domain in DOMAINS.items() if "name" in domain.slots)
"""The built-in domains whose venues a user can ask for by name."""

FLAGS = frozenset(slot for name, slot in SLOTS if DOMAINS[name].slots[slot] is Kind.FLAG)
