"""An assistant file's `domains`: new ones, and more fields and rules for the built-in ones."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from yaml import Node, ScalarNode

from dora.dialogue import yaml_nodes as nodes
from dora.dialogue.schema.builtin import COMMON_FIELDS, DETAILS, DOMAINS, NIGHTLY_FIELDS
from dora.dialogue.schema.domains import (
    MAX_FIELDS,
    MAX_NAME,
    RESERVED,
    Domain,
    Field,
    HouseRules,
    Kind,
    Way,
)
from dora.dialogue.schema.house_rules import (
    DECLARED_WAYS,
    DOMAIN_KEYS,
    field_of_kind,
    overlay,
    with_resource,
)
from dora.dialogue.text import fold
from dora.dialogue.yaml_nodes import Fault

MAX_DOMAINS = 20
MAX_SYNONYMS = 2000  # of one field
NOT_DOMAINS = ("faq", "general", "booking")

_WORDS = ("noun", "plural", "about")
_KEYS = (*_WORDS, "cues", "fields", "booking")
_KINDS = tuple(kind for kind in Kind if kind is not Kind.PLACE)
_NOT_CUES = frozenset({"a", "an", "and", "the", "of", "to", "for", "booking", "reservation"})


def domain_name(node: Node) -> str:
    name = _name(node)
    if name in NOT_DOMAINS:
        raise Fault(node, f"`{name}` cannot name a domain; choose another name")
    if name.endswith("s") and name[:-1] in DOMAINS:
        raise Fault(node, f"write `{name[:-1]}` for the built-in domain, or choose another name")
    return name


def plural_of(noun: str) -> str:
    if re.search("(ss|us|x|z|ch|sh)$", noun):
        return f"{noun}es"
    return noun if noun.endswith("s") else re.sub("(?<=[^aeiou])y$", "ie", noun) + "s"


def extend(domain: Domain, entry: Node) -> Domain:
    """A built-in domain keeps its slots and its way of booking, which the model has learned."""
    parts = nodes.mapping(entry, _KEYS)
    fields = {**domain.fields, **_fields(parts.get("fields"), domain.fields)}
    block = nodes.mapping(parts["booking"], DOMAIN_KEYS) if "booking" in parts else {}
    if block and domain.way is None:
        raise Fault(parts["booking"], f"{domain.plural} are not booked; declare a new domain")
    if "kind" in block and nodes.word(block["kind"]) != domain.way:
        raise Fault(block["kind"], f"{domain.plural} are booked by {domain.way}; remove `kind`")
    words: dict[str, Any] = _words(parts)
    rules = with_resource(overlay(domain.rules, block), block, fields)
    return replace(domain, **words, cues=domain.cues | _cues(parts), fields=fields, rules=rules)


def declare(name: str, entry: Node, shared: HouseRules) -> Domain:
    parts = nodes.mapping(entry, (*_KEYS, "label"))
    block = nodes.mapping(parts["booking"], DOMAIN_KEYS) if "booking" in parts else {}
    way = _way(parts["booking"], block) if block else None
    standard = {**COMMON_FIELDS, **(NIGHTLY_FIELDS if way is Way.NIGHTS else {})}
    own = _fields(parts.get("fields"), standard)
    terms = [field.name for field in own.values() if field.kind is Kind.TERM]
    if "label" in parts and nodes.word(parts["label"]) != "name":
        label = field_of_kind(parts["label"], own, Kind.TERM)
    else:
        label = "name" if "label" in parts or "name" in own else next(iter(terms), "name")
        own = {label: Field(name=label, kind=Kind.TERM, noun=label), **own}
        if own[label].kind is not Kind.TERM:
            raise Fault(parts["fields"], f"`{label}` names each row, so its kind must be term")
    fields = own | {key: field for key, field in standard.items() if key not in own}
    search = tuple(dict.fromkeys((label, *(t for t in terms if not own[t].internal))))
    rules = with_resource(overlay(replace(shared, way=way), block), block, fields)
    spoken = name.replace("_", " ")
    words: dict[str, Any] = {"noun": spoken, "plural": plural_of(spoken)} | _words(parts)
    return Domain(
        name=name,
        **words,
        cues=(frozenset(fold(f"{name} {words['noun']}").split()) - _NOT_CUES) | _cues(parts),
        label=label,
        fields=fields,
        slots=dict.fromkeys(search, Kind.TERM) | {slot: DETAILS[slot] for slot in rules.recorded},
        search=search,
        rules=rules,
        declared=True,
    )


def _way(node: Node, block: Mapping[str, Node]) -> Way:
    if "kind" in block:
        return Way(nodes.one_of(block["kind"], DECLARED_WAYS))
    if "holds" in block:
        return Way.APPOINTMENT
    raise Fault(node, f"`booking` needs a `kind`: one of {', '.join(DECLARED_WAYS)}")


def _words(parts: Mapping[str, Node]) -> dict[str, str]:
    words = {key: nodes.text(parts[key]) for key in _WORDS if key in parts}
    return {"plural": plural_of(words["noun"])} | words if "noun" in words else words


def _cues(parts: Mapping[str, Node]) -> frozenset[str]:
    typed = (fold(nodes.text(item)) for item in nodes.items(parts.get("cues")))
    return frozenset(word for cue in typed for word in cue.split()) - _NOT_CUES


def _name(node: Node) -> str:
    name = nodes.text(node, most=MAX_NAME)
    if name != (plain := fold(name).replace(" ", "_")):
        raise Fault(node, f"write `{name}` in small letters and underscores, as `{plain or 'a_b'}`")
    return name


def _fields(node: Node | None, standard: Mapping[str, Field]) -> dict[str, Field]:
    fields = {}
    for name, key, entry in nodes.named(node, _name) if node else ():
        if name in RESERVED and name not in standard:
            raise Fault(key, f"`{name}` belongs to a booking; give the field another name")
        fields[name] = _field(name, entry, standard.get(name))
        if len(fields.keys() - standard.keys()) > MAX_FIELDS:
            raise Fault(key, f"a domain has at most {MAX_FIELDS} fields of your own")
    return fields


def _field(name: str, entry: Node, standard: Field | None) -> Field:
    if isinstance(entry, ScalarNode) and not nodes.is_blank(entry):
        parts: dict[str, Node] = {"kind": entry}
    else:
        parts = nodes.mapping(entry, ("kind", "noun", "about", "synonyms", "internal"))
    if "kind" not in parts and not standard:
        raise Fault(entry, f"`{name}` needs a `kind`: one of {', '.join(_KINDS)}")
    kind = Kind(nodes.one_of(parts["kind"], _KINDS)) if "kind" in parts else None
    field = standard or Field(name=name, kind=kind or Kind.TEXT, noun=name.replace("_", " "))
    if kind not in (None, field.kind):
        raise Fault(parts["kind"], f"`{name}` is built in, and its kind is {field.kind}")
    said: dict[str, Any] = {k: nodes.text(parts[k]) for k in ("noun", "about") if k in parts}
    if "internal" in parts:
        said["internal"] = nodes.truth(parts["internal"])
    if "synonyms" in parts:
        if field.kind is not Kind.TERM:
            raise Fault(parts["synonyms"], "only a term has synonyms; describe this with `about`")
        said["synonyms"] = _synonyms(parts["synonyms"])
    return replace(field, **said)


def _synonyms(node: Node) -> dict[str, tuple[str, ...]]:
    synonyms, count = {}, 0
    for term, key, others in nodes.named(node, nodes.text):
        if (count := count + len(nodes.items(others))) > MAX_SYNONYMS:
            raise Fault(key, f"a field has at most {MAX_SYNONYMS:,} synonyms")
        synonyms[term] = tuple(map(nodes.text, nodes.items(others)))
    return synonyms
