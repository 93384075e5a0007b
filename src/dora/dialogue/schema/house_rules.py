"""An assistant file's `booking` blocks."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from yaml import Node

from dora.dialogue import yaml_nodes as nodes
from dora.dialogue.clock import DAY
from dora.dialogue.schema.domains import Field, HouseRules, Kind, Way
from dora.dialogue.yaml_nodes import Fault

_RANGES = {
    "max_people": (1, 100_000),
    "max_nights": (1, 3650),
    "notice_minutes": (0, 365 * DAY),
    "horizon_days": (0, 3650),
    "last_seating_minutes": (0, DAY),
}
_LISTS = {"ask": ("name", "phone", "email"), "lookup": ("reference", "contact")}

SHARED_KEYS = (*_LISTS, "confirm", *_RANGES)
DOMAIN_KEYS = ("kind", "holds", "lasts", "party", *SHARED_KEYS)
DECLARED_WAYS = (Way.SITTING, Way.NIGHTS, Way.APPOINTMENT)


def overlay(rules: HouseRules, block: Mapping[str, Node]) -> HouseRules:
    """The rules with the block's shared keys laid over them. A blank key lifts its rule."""
    changes: dict[str, Any] = {}
    for key in filter(block.__contains__, SHARED_KEYS):
        node = block[key]
        if nodes.is_blank(node):
            changes[key] = getattr(HouseRules(), key)
        elif key in _LISTS:
            chosen = {nodes.one_of(item, _LISTS[key]) for item in nodes.items(node)}
            changes[key] = tuple(each for each in _LISTS[key] if each in chosen)
        elif key in _RANGES:
            changes[key] = nodes.whole(node, *_RANGES[key])
        else:
            changes[key] = nodes.one_of(node, ("unsure", "always"))
    return replace(rules, **changes)


def with_resource(
    rules: HouseRules, block: Mapping[str, Node], fields: Mapping[str, Field]
) -> HouseRules:
    """The rules with what a booking holds, and for how long."""
    if node := block.get("holds"):
        if rules.way is not Way.APPOINTMENT:
            raise Fault(node, "only `kind: appointment` holds a resource; remove `holds`")
        rules = replace(rules, holds=field_of_kind(node, fields, Kind.TERM))
    if node := block.get("party"):
        if rules.way is not Way.APPOINTMENT:
            raise Fault(node, "only an appointment may lack a party; remove `party`")
        rules = replace(rules, party=nodes.truth(node))
    if node := block.get("lasts"):
        if rules.way not in (Way.APPOINTMENT, Way.SITTING):
            raise Fault(node, "only an appointment or a sitting has a length; remove `lasts`")
        if nodes.word(node)[:1].isdecimal() and nodes.word(node) not in fields:
            return replace(rules, lasts=nodes.whole(node, 1, DAY))
        rules = replace(rules, lasts=field_of_kind(node, fields, Kind.MINUTES))
    return rules


def field_of_kind(node: Node, fields: Mapping[str, Field], kind: Kind) -> str:
    name = nodes.word(node).lower()
    if name not in fields or fields[name].kind is not kind:
        fitting = ", ".join(field.name for field in fields.values() if field.kind is kind)
        advice = f"use one of {fitting}" if fitting else "add one under `fields`"
        raise Fault(node, f"`{name}` is not a field of kind {kind}; {advice}")
    return name
