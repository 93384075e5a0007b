"""Inform and Success of one dialogue."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dora.evaluation.corpus.dialogues import DomainGoal
from dora.evaluation.scores.states import ScoredState
from dora.evaluation.scores.tables import Tables

OFFERS = {"restaurant": "NAME", "hotel": "NAME", "attraction": "NAME", "train": "TRAINID"}
"""The item that offers a venue. The other domains always match."""

_CONTACT = {"phone": "PHONE", "address": "ADDRESS", "postcode": "POST"}
_REQUESTABLE = {"train": {"id": "TRAINID"}}
_BOOKED = ("restaurant", "hotel", "train")
_UNWELCOME = frozenset({*_CONTACT.values(), "REFERENCE"})


class ScoredTurn(NamedTuple):
    items: frozenset[str]  # the placeholder classes of the response
    state: ScoredState  # normalised
    active: tuple[str, ...]
    booked: frozenset[str]  # by the clerk of the corpus


@dataclass(frozen=True, slots=True, kw_only=True)
class DomainOutcome:
    match: bool
    missing: frozenset[str]  # the requested items that were never provided
    offered_at: int | None  # the index of the turn whose offer stands


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    domains: Mapping[str, DomainOutcome]  # one for each domain of the goal
    unrequested: int

    @property
    def inform(self) -> bool:
        return all(domain.match for domain in self.domains.values())

    @property
    def success(self) -> bool:
        return self.inform and not any(domain.missing for domain in self.domains.values())

    def succeeded(self, domain: str) -> bool:
        """Success by domain, which is lost whenever the whole dialogue fails Inform."""
        return self.inform and not self.domains[domain].missing


def judge(goal: Mapping[str, DomainGoal], turns: Sequence[ScoredTurn], tables: Tables) -> Outcome:
    domains = {}
    for domain, wanted in goal.items():
        requested = requested_items(domain, wanted)
        provided: set[str] = set()
        offered: frozenset[str] = frozenset()
        offered_at = None
        for index, turn in enumerate(turns):
            if domain not in turn.active:
                continue
            if OFFERS.get(domain) in turn.items:
                constraints = turn.state.get(domain)
                found = frozenset() if constraints is None else tables.search(domain, constraints)
                if not (offered and offered <= found):  # a broader search keeps the old offer
                    offered, offered_at = found, index
            booked = domain in _BOOKED and domain in turn.booked
            provided |= turn.items if booked else turn.items - {"REFERENCE"}
        match = (
            domain not in OFFERS
            or "name" in wanted.constraints
            or (OFFERS[domain] == "TRAINID" and not offered and "TRAINID" not in requested)
            or meets_goal(domain, wanted, offered, tables)
        )
        domains[domain] = DomainOutcome(
            match=match, missing=requested - provided, offered_at=offered_at
        )
    return Outcome(domains=domains, unrequested=_unrequested(goal, turns))


def _unrequested(goal: Mapping[str, DomainGoal], turns: Sequence[ScoredTurn]) -> int:
    """Whatever was said counts, even in a domain outside the goal or before a booking."""
    said = {(d, item) for turn in turns for d in turn.active for item in turn.items & _UNWELCOME}
    return len(said - {(d, item) for d in goal for item in requested_items(d, goal[d])})


def requested_items(domain: str, goal: DomainGoal) -> frozenset[str]:
    classes = _REQUESTABLE.get(domain, _CONTACT)
    asked = frozenset(classes[slot] for slot in goal.requests if slot in classes)
    return asked | {"REFERENCE"} if goal.booking else asked


def meets_goal(domain: str, goal: DomainGoal, offered: frozenset[str], tables: Tables) -> bool:
    constraints = tables.normalise({domain: goal.constraints})[domain]
    return bool(offered) and offered <= tables.search(domain, constraints)
