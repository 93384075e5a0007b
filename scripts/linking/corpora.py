"""SGD's services as declared domains, and DSTC10's venues with their FAQ."""

import json
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dora.db.faq import FaqRow
from dora.dialogue.schema import Domain, Field, Kind
from dora.dialogue.schema.domains import RESERVED


@dataclass(frozen=True)
class SgdQuestion:
    service: str
    text: str
    slots: frozenset[str]  # those that it asks for


class Sgd:
    def __init__(self, corpora: Path, split: str) -> None:
        self._zip = zipfile.ZipFile(corpora / "sgd.zip")
        self._split = split
        schema = json.loads(self._zip.read(f"{split}/schema.json"))
        self.services = {service["service_name"]: service for service in schema}

    def questions(self) -> Iterator[SgdQuestion]:
        """The user's turns that ask for slots, in one service."""
        for name in sorted(self._zip.namelist()):
            if name.startswith(f"{self._split}/dialogues"):
                for dialogue in json.loads(self._zip.read(name)):
                    yield from _questions(dialogue)

    def domain(self, name: str) -> Domain:
        fields = {slot["name"]: _field(slot) for slot in self.services[name]["slots"]}
        return Domain(name=name, noun="place", plural="places", fields=fields, slots={})

    def declaration(self, name: str) -> dict[str, Any]:
        """The service as an assistant file has it."""
        fields = {
            self.column(field.name): {"kind": field.kind.value, "about": field.about}
            for field in self.domain(name).fields.values()
        }
        about = self.services[name]["description"]
        return {"noun": "place", "about": about, "label": "name", "fields": fields}

    def row(self, name: str) -> dict[str, str]:
        fields = self.domain(name).fields.values()
        cells = {self.column(f.name): "Yes" if f.kind is Kind.FLAG else "Zq7" for f in fields}
        return {"name": "Quillon Vane", **cells}

    @staticmethod
    def column(slot: str) -> str:
        """A few names, such as `time`, belong to a booking and cannot be declared."""
        return f"listed_{slot}" if slot in RESERVED else slot


def _questions(dialogue: Mapping[str, Any]) -> Iterator[SgdQuestion]:
    for turn in dialogue["turns"]:
        if turn["speaker"] == "USER" and len(turn["frames"]) == 1:
            [frame] = turn["frames"]
            if slots := frozenset(a["slot"] for a in frame["actions"] if a["act"] == "REQUEST"):
                yield SgdQuestion(frame["service"], turn["utterance"], slots)


def _field(slot: Mapping[str, Any]) -> Field:
    kind = Kind.FLAG if set(slot["possible_values"]) == {"True", "False"} else Kind.TEXT
    noun = slot["name"].replace("_", " ")
    return Field(name=slot["name"], kind=kind, noun=noun, about=slot["description"])


class Dstc:
    def __init__(self, corpora: Path) -> None:
        folder = corpora / "dstc10"
        self.questions = json.loads((folder / "questions.json").read_bytes())
        self.knowledge = json.loads((folder / "knowledge.json").read_bytes())
        listed = json.loads((folder / "db.json").read_bytes())
        self.venues = {
            venue["id"]: (domain, venue)
            for domain, venues in listed.items()
            for venue in venues
            if str(venue["id"]) in self.knowledge[domain]
        }

    def docs(self, entity: int) -> Mapping[str, Mapping[str, str]]:
        return self.knowledge[self.venues[entity][0]][str(entity)]["docs"]

    def tables(self, entities: list[int]) -> dict[str, list[dict[str, str]]]:
        tables: dict[str, list[dict[str, str]]] = {}
        for domain, venue in map(self.venues.__getitem__, entities):
            row = {key: str(value) for key, value in venue.items() if key != "city"}
            tables.setdefault(domain, []).append(row)
        return tables

    def faq(self, entities: list[int]) -> list[FaqRow]:
        return [
            FaqRow(doc["title"], doc["body"], str(entity))
            for entity in entities
            for doc in self.docs(entity).values()
        ]
