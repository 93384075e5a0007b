"""The standard scores' own search of the corpus's tables. It is not the catalogue's search."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from rapidfuzz import fuzz, process

from dora.evaluation.corpus.spellings import venue_type
from dora.evaluation.scores.fuzzy import partial_ratio
from dora.evaluation.scores.states import ScoredState, slot_name, slot_value

_UNSEARCHED = frozenset({"location", "openhours", "takesbookings", "introduction", "signature"})
_INDIFFERENT = frozenset(
    {"dontcare", "not mentioned", "don't care", "dont care", "do n't care", "do not care"}
)
_FUZZY = frozenset({"name", "food", "departure", "destination"})
_FUZZY_MATCH = 90
# The least similarity at which a value is taken for a table's. Different foods can be much alike.
_MISSPELLING = {"name": 80, "food": 90}


class Tables:
    def __init__(self, raw: Mapping[str, Sequence[Mapping[str, Any]]]) -> None:
        self._ids: dict[str, list[str]] = {}
        # Domain to column to value to the numbers of the rows that hold it.
        self._index: dict[str, dict[str, dict[str, set[int]]]] = {}
        for domain, records in raw.items():
            rows = [_row(record) for record in records]
            self._ids[domain] = [r.get("trainid", r.get("id", str(n))) for n, r in enumerate(rows)]
            columns = self._index[domain] = {}
            for number, row in enumerate(rows):
                for column, value in row.items():
                    columns.setdefault(column, {}).setdefault(value, set()).add(number)
        self._rows = lru_cache(maxsize=4096)(self._find_rows)
        self._search = lru_cache(maxsize=16384)(self._find_ids)
        self._nearest = lru_cache(maxsize=16384)(self._find_nearest)

    def normalise(self, state: ScoredState) -> ScoredState:
        return {
            domain: dict(_normalise_pair(slot, value) for slot, value in slots.items())
            for domain, slots in state.items()
        }

    def respell(self, state: ScoredState) -> ScoredState:
        """A normalised state with its misspellings mended, since MultiWOZ 2.1's labels have many.

        For comparing states only. In a search it would pass what the public evaluator fails.
        """
        return {
            domain: {slot: self._nearest(domain, slot, value) for slot, value in slots.items()}
            for domain, slots in state.items()
        }

    def search(self, domain: str, constraints: Mapping[str, str]) -> frozenset[str]:
        """The ids of the rows that meet normalised constraints."""
        columns = self._index[domain]
        kept = (p for p in constraints.items() if p[0] in columns and p[1] not in _INDIFFERENT)
        return self._search(domain, frozenset(kept))

    def _find_nearest(self, domain: str, slot: str, value: str) -> str:
        known = self._index.get(domain, {}).get(slot)
        if slot not in _MISSPELLING or not known or self._rows(domain, slot, value):
            return value
        nearest = process.extractOne(
            value, list(known), scorer=fuzz.ratio, score_cutoff=_MISSPELLING[slot]
        )
        return nearest[0] if nearest else value

    def _find_ids(self, domain: str, constraints: frozenset[tuple[str, str]]) -> frozenset[str]:
        ids = self._ids[domain]
        if not constraints:
            return frozenset(ids)
        found = sorted((self._rows(domain, *constraint) for constraint in constraints), key=len)
        return frozenset(ids[number] for number in found[0].intersection(*found[1:]))

    def _find_rows(self, domain: str, column: str, wanted: str) -> frozenset[int]:
        values = self._index[domain][column]
        return frozenset().union(*(rows for v, rows in values.items() if _meets(column, v, wanted)))


@lru_cache(maxsize=65536)
def _normalise_pair(slot: str, value: str) -> tuple[str, str]:
    slot = slot_name(slot)
    return slot, value if value in _INDIFFERENT else slot_value(slot, value)


def _row(record: Mapping[str, Any]) -> dict[str, str]:
    row = {slot_name(k): str(v) for k, v in record.items() if not isinstance(v, dict | list)}
    if "type" in row:
        row["type"] = venue_type(row["type"])
    return {column: value for column, value in row.items() if column not in _UNSEARCHED}


def _meets(column: str, value: str, wanted: str) -> bool:
    if value == "?":
        return True
    if column == "arrive":
        return _minutes(value) <= _minutes(wanted)
    if column == "leave":
        return _minutes(value) >= _minutes(wanted)
    if column in _FUZZY:
        return partial_ratio(value, wanted) >= _FUZZY_MATCH
    return value == wanted


@lru_cache(maxsize=4096)
def _minutes(time: str) -> int:
    clock = re.fullmatch(r"(\d\d):(\d\d)", time)
    return int(clock[1]) * 60 + int(clock[2]) if clock else 0
