"""Reads an assistant file, and refuses a bad one with its line."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from yaml import Node

from dora.dialogue import yaml_nodes as nodes
from dora.dialogue.replies.book import check_phrase
from dora.dialogue.schema.assistant import Assistant
from dora.dialogue.schema.builtin import DOMAINS
from dora.dialogue.schema.declaring import MAX_DOMAINS, declare, domain_name, extend
from dora.dialogue.schema.domains import HouseRules, Schema
from dora.dialogue.schema.house_rules import SHARED_KEYS, overlay
from dora.dialogue.yaml_nodes import Fault
from dora.errors import DoraError

FORMAT_VERSION = 1
LOCALES = tuple(
    f"en_{land}" for land in ("GB", "US", "AU", "CA", "HK", "IE", "IN", "NZ", "PH", "SG", "ZA")
)

_KEYS = ("version", "name", "locale", "contact", "voice", "booking", "phrases", "domains")
_MAX_PHRASE = 1000  # characters


def load_assistant(path: str | Path | None) -> Assistant:
    """With no path, the assistant of a deployment that has no file."""
    if path is None:
        return Assistant()
    try:
        return nodes.load(Path(path), str(path), _assistant, what="an assistant file")
    except OSError as error:
        raise DoraError(
            f"cannot read the assistant file {path}: {error.strerror}; check DORA_ASSISTANT, "
            "or write one with `dora init`"
        ) from None


def _assistant(root: Node) -> Assistant:
    top = nodes.mapping(root, _KEYS)
    if "version" not in top or nodes.word(top["version"]) != str(FORMAT_VERSION):
        raise Fault(top.get("version", root), f"this release reads `version: {FORMAT_VERSION}`")
    given = {key: node for key, node in top.items() if not nodes.is_blank(node)}
    said: dict[str, Any] = {k: nodes.text(given[k]) for k in ("name", "contact") if k in given}
    if "locale" in given:
        said["locale"] = _locale(given["locale"])
    if "voice" in given:
        said["voice"] = nodes.one_of(given["voice"], ("phrases", "model"))
    if "phrases" in given:
        said["phrases"] = _phrases(given["phrases"])
    rules = HouseRules()
    if "booking" in given:
        rules = overlay(rules, nodes.mapping(given["booking"], SHARED_KEYS))
    return Assistant(**said, booking=rules, schema=_schema(given.get("domains"), rules))


def _locale(node: Node) -> str:
    typed = nodes.word(node)
    for locale in LOCALES:
        if typed.replace("-", "_").lower() == locale.lower():
            return locale
    raise Fault(node, f"`{typed}` is not one of {', '.join(LOCALES)}")


def _phrases(node: Node) -> dict[str, tuple[str, ...]]:
    phrases = {}
    for name, key, value in nodes.named(node, nodes.word):
        variants = nodes.items(value)
        if not variants:
            raise Fault(key, f"the phrase `{name}` is blank; write it, or remove the line")
        for variant in variants:
            if fault := check_phrase(name, nodes.text(variant, most=_MAX_PHRASE)):
                raise Fault(variant, fault)
        phrases[name] = tuple(map(nodes.word, variants))
    return phrases


def _schema(node: Node | None, rules: HouseRules) -> Schema:
    schema = {
        name: replace(domain, rules=replace(rules, way=domain.way))
        for name, domain in DOMAINS.items()
    }
    for name, key, entry in nodes.named(node, domain_name) if node else ():
        schema[name] = (
            extend(schema[name], entry) if name in schema else declare(name, entry, rules)
        )
        if len(schema) > len(DOMAINS) + MAX_DOMAINS:
            raise Fault(key, f"a file declares at most {MAX_DOMAINS} domains")
    return schema
