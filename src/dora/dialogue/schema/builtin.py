"""The built-in domains, read from builtin.yaml."""

from importlib.resources import files
from typing import Any

import yaml

from dora.dialogue.schema.domains import Domain, Field, HouseRules, Kind, Schema, Slot, Way


def _field(name: str, entry: dict[str, Any]) -> Field:
    return Field(**{"name": name, "noun": name, **entry, "kind": Kind(entry["kind"])})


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
        fields={key: _field(key, each) for key, each in entry["fields"].items()},
        slots={slot: Kind(kind) for slot, kind in entry.get("slots", {}).items()},
        search=tuple(entry.get("search", ())),
        required=tuple(entry.get("required", ())),
        rules=HouseRules(way=booking and Way(booking["kind"])),
    )


_ENTRIES = yaml.safe_load((files(__package__) / "builtin.yaml").read_bytes())["domains"]

DOMAINS: Schema = {name: _domain(name, entry) for name, entry in _ENTRIES.items()}
"""What the model was trained on. The engine reads its catalogue's schema, which may hold more."""

SLOTS: tuple[Slot, ...] = tuple((name, slot) for name, d in DOMAINS.items() for slot in d.slots)

NAMED_DOMAINS = tuple(name for name, domain in DOMAINS.items() if "name" in domain.slots)
"""The built-in domains whose venues a user can ask for by name."""

FLAGS = frozenset(slot for name, slot in SLOTS if DOMAINS[name].slots[slot] is Kind.FLAG)
