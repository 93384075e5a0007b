"""The invented businesses of `phrases/firms/`, and what their customers say."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

_HELD_OUT = 7  # one business in so many


class Said(NamedTuple):
    """`entry` and `service` count from 1, 0 is none of them, and None is not known."""

    text: str
    entry: int | None
    service: int | None


@dataclass(frozen=True)
class Business:
    name: str
    about: str
    faq: list[dict[str, Any]]
    services: list[dict[str, Any]]
    said: list[Said]

    @property
    def held_out(self) -> bool:
        return zlib.crc32(self.name.encode()) % _HELD_OUT == 0


def businesses() -> Iterator[Business]:
    for file in sorted(files(__package__).joinpath("phrases", "firms").iterdir(), key=str):
        for name, each in yaml.load(file.read_bytes(), yaml.CSafeLoader).items():
            faq, services = each.get("faq", []), each.get("services", [])
            said = [
                *(Said(text, at, None) for at, e in enumerate(faq, 1) for text in e["asked"]),
                *(Said(text, 0, at) for at, s in enumerate(services, 1) for text in s["asked"]),
                *(Said(text, 0, None) for text in each.get("unanswered", ())),
                *(Said(text, None, 0) for text in each.get("unserved", ())),
            ]
            about = each.get("about") or ", ".join(service["name"] for service in services)
            yield Business(name, about, faq, services, said)
