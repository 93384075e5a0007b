"""Reads a reply's text as a customer would: who is named, and what is said of them."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dora.dialogue.schema import WEEKDAYS
from dora.dialogue.text import fold
from dora.dialogue.values.dates import MONTHS
from dora.dialogue.venues import Venue
from dora.evaluation.simulation.world import CONTACTS, TRAITS, World

_REFERENCE = re.compile(r"\b[A-Z][A-Z0-9]{7}\b")
_DATE = re.compile(rf"\b({'|'.join(WEEKDAYS)}) (\d\d?) ({'|'.join(MONTHS)})\b")
_CLAUSE_END = re.compile(r"(?<!\bNo\.)(?<!\bSt\.)(?<=[.?!;])\s+(?=\D|\d+ )|,? but ")
_DENIAL = re.compile(
    r"\b(?:not|dont|doesnt|isnt|cant|cannot|couldnt|havent|nothing|none|unknown"
    r"|no(?! parking| wifi))\b"
)
_FLAGS = {"parking": "parking", "internet": "(?:wifi|wi fi|internet)"}
_STARS = re.compile(r"\b(\d) stars?\b")
_TIME = re.compile(r"\b\d\d:\d\d\b")
_PHONE = re.compile(r"\b\d{5} ?\d{6}\b")
_AMOUNT = re.compile(r"[£$€]\d+(?:\.\d\d)?|\b\d+(?:\.\d\d)? (?:pounds|minutes)\b")
_ANAPHORS = ("it", "its", "they", "their", "theyre", "that")


@dataclass(frozen=True)
class Clause:
    text: str
    rest: str  # folded and padded with spaces, without the names and contact details
    named: tuple[tuple[Venue, ...], ...]  # for each label, the rows that bear it
    contacts: tuple[tuple[str, tuple[Venue, ...]], ...]  # each with the rows that hold it

    @property
    def denies(self) -> bool:
        return bool(_DENIAL.search(self.rest))

    @property
    def asserts(self) -> bool:
        return not self.denies and not self.text.endswith("?")


class Heard:
    """One reply."""

    def __init__(self, text: str, world: World) -> None:
        self.text = text
        self._world = world
        self.clauses = [self._clause(part) for part in _CLAUSE_END.split(text)]
        rest = "".join(clause.rest for clause in self.clauses)
        self.references = [
            code
            for code in _REFERENCE.findall(text)
            if code.lower() in rest and (" reference " in rest or not code.isalpha())
        ]
        self.times: list[str] = _TIME.findall(text)
        self._dates = _DATE.findall(rest)

    def _clause(self, text: str) -> Clause:
        words, rest, named, contacts = fold(text).split(), [], [], []
        at = 0
        while at < len(words):
            for end in range(min(len(words), at + self._world.longest_phrase), at, -1):
                if holders := self._world.phrases.get(phrase := " ".join(words[at:end])):
                    if rows := tuple(row for column, row in holders if column not in CONTACTS):
                        named.append(rows)
                    else:
                        contacts.append((phrase, tuple(row for _, row in holders)))
                    rest.append("_")
                    at = end
                    break
            else:
                rest.append(words[at])
                at += 1
        return Clause(text, f" {' '.join(rest)} ", tuple(named), tuple(contacts))

    def named(self, domain: str) -> list[tuple[Venue, ...]]:
        """The domain's labels in the order said, each as the rows that bear it."""
        labels = (rows for clause in self.clauses for rows in clause.named)
        of_domain = (tuple(row for row in rows if row.domain == domain) for rows in labels)
        return list({rows[0].label: rows for rows in of_domain if rows}.values())

    def misdates(self, date: dt.date) -> bool:
        """Whether the reply gives dates, and this is not among them."""
        spelt = (WEEKDAYS[date.weekday()], str(date.day), MONTHS[date.month - 1])
        return bool(self._dates) and spelt not in self._dates

    def tells(self, venue: Venue, column: str) -> bool:
        """Whether the reply gives the row's fact, or admits to not knowing one that it lacks."""
        fact = venue.facts.get(column)
        if fact is None:
            return any(clause.denies for clause in self.clauses)
        if column in _FLAGS or column == "stars":
            return any((column, fact) in _features(c.rest) for c in self.clauses if c.asserts)
        if column in TRAITS:
            return any(f" {fold(fact)} " in c.rest for c in self.clauses if c.asserts)
        return f" {fold(fact)} " in f" {fold(self.text)} "

    def falsehoods(self, subjects: Sequence[Venue], said: str) -> Iterator[str]:
        """What the reply states that the rows contradict.

        `subjects` are the rows that an unnamed "it" may mean. `said` holds the times that the user
        or a booking gave, which a reply may repeat beside a train's own.
        """
        for clause in self.clauses:
            named = [row for rows in clause.named for row in rows]
            subjects = named or subjects
            for phrase, holders in clause.contacts:
                if not any(row in subjects for row in holders) and phrase not in fold(said):
                    yield f"'{phrase}' belongs to {holders[0].label}"
            for phone in _PHONE.findall(clause.rest):
                yield f"no venue has the number {phone}"
            about_one = len(clause.named) == 1 or (
                not named and clause.rest.strip().partition(" ")[0] in _ANAPHORS
            )
            if clause.asserts and about_one and subjects:
                errors = [list(self._contradictions(clause, row, said)) for row in subjects]
                yield from min(errors, key=len)

    def _contradictions(self, clause: Clause, venue: Venue, said: str) -> Iterator[str]:
        columns, rest, facts = self._world.schema[venue.domain].columns, clause.rest, venue.facts
        for column, value in _features(rest):
            if column in columns and facts.get(column) != value:
                yield f"{venue.label} does not have {column}={value}"
        for fact in sorted(map(fold, facts.values()), key=len, reverse=True):
            rest = rest.replace(f" {fact} ", " _ ")
        for column in (*TRAITS, "departure", "destination"):
            for value in self._world.values.get((venue.domain, column), ()):
                # Any place to stay may be called a hotel.
                if f" {value} " in rest and value != venue.domain:
                    yield f"{venue.label} does not have {column}={value}"
        if "price" in columns:
            own = " ".join(facts.values()).lower()
            for figure in (*_TIME.findall(clause.text), *_AMOUNT.findall(clause.text)):
                if figure not in own and figure not in said:
                    yield f"{venue.label} has no fact '{figure}'"


def _features(words: str) -> Iterator[tuple[str, str]]:
    for stars in _STARS.findall(words):
        yield "stars", stars
    for column, word in _FLAGS.items():
        for denial in re.findall(rf"\b(no |without )?(?:free )?{word}\b", words):
            yield column, "no" if denial else "yes"
