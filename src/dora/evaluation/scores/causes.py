"""Why a dialogue failed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from dora.evaluation.corpus.dialogues import DomainGoal
from dora.evaluation.scores.states import ScoredState
from dora.evaluation.scores.success import OFFERS, Outcome, ScoredTurn, meets_goal
from dora.evaluation.scores.tables import Tables
from dora.evaluation.scores.tracking import agree

_WORDS = {"POST": "postcode", "TRAINID": "train id"}


class Cause(StrEnum):
    WRONG_SLOT = "wrong slot"
    NO_VENUE = "no venue named"
    UNANSWERED = "request unanswered"
    NO_REFERENCE = "no reference"


@dataclass(frozen=True, slots=True)
class Failure:
    cause: Cause
    domain: str
    detail: str


def explain(
    goal: Mapping[str, DomainGoal],
    turns: Sequence[ScoredTurn],
    gold: Sequence[ScoredState],
    outcome: Outcome,
    tables: Tables,
) -> Iterator[Failure]:
    """Everything that would have to change for the dialogue to succeed."""
    for domain, result in outcome.domains.items():
        if not result.match:
            yield _mismatch(domain, goal[domain], turns, gold, result.offered_at, tables)
        for item in sorted(result.missing):
            if item != OFFERS.get(domain):  # a train's id is its offer, explained above
                cause = Cause.NO_REFERENCE if item == "REFERENCE" else Cause.UNANSWERED
                yield Failure(cause, domain, _unsaid(item, domain, turns))


def rank(failures: Mapping[str, Iterable[Failure]]) -> list[dict[str, Any]]:
    """The causes, by the number of dialogues that they failed. `failures` is by dialogue id."""
    ranked = []
    for cause in Cause:
        found = [(name, f) for name, some in failures.items() for f in some if f.cause is cause]
        counts = Counter(failure for _, failure in found)
        details = [
            {
                "domain": failure.domain,
                "detail": failure.detail,
                "dialogues": count,
                "examples": [name for name, other in found if other == failure][:3],
            }
            for failure, count in counts.most_common()
        ]
        if found:
            ranked.append((len({name for name, _ in found}), cause.value, details))
    ranked.sort(key=lambda entry: -entry[0])
    return [{"cause": cause, "dialogues": n, "details": details} for n, cause, details in ranked]


def _mismatch(
    domain: str,
    goal: DomainGoal,
    turns: Sequence[ScoredTurn],
    gold: Sequence[ScoredState],
    offered_at: int | None,
    tables: Tables,
) -> Failure:
    def right(state: ScoredState) -> bool:
        found = tables.search(domain, state[domain]) if domain in state else frozenset()
        return meets_goal(domain, goal, found, tables)

    if not any(domain in turn.state for turn in turns):
        return Failure(Cause.WRONG_SLOT, domain, "the domain was never tracked")
    if offered_at is None:
        return Failure(Cause.NO_VENUE, domain, _unsaid(OFFERS[domain], domain, turns))
    if any(right(turn.state) for turn in turns[offered_at:]):
        return Failure(Cause.NO_VENUE, domain, "named only before the search was complete")
    if not any(map(right, gold)):
        return Failure(Cause.WRONG_SLOT, domain, "the gold state misses the goal too")
    held = turns[offered_at].state.get(domain, {})
    wanted = tables.normalise({domain: goal.constraints})[domain]
    slots = [slot for slot in wanted if slot in held and not agree(held[slot], wanted[slot])]
    faults = [f"{slot} wrong" for slot in sorted(slots)]
    faults += [f"{slot} missing" for slot in sorted(wanted) if slot not in held]
    return Failure(Cause.WRONG_SLOT, domain, ", ".join(faults) or "an extra slot left no match")


def _unsaid(item: str, domain: str, turns: Sequence[ScoredTurn]) -> str:
    word = _WORDS.get(item, item.lower())
    if item == "REFERENCE" and not any(domain in turn.booked for turn in turns):
        return "the clerk never booked, so no reference counts"
    if not any(domain in turn.active for turn in turns):
        return f"{word}: the domain was never active"
    if any(item in turn.items and domain in turn.active for turn in turns):
        return f"{word} said only before the clerk booked"
    if any(item in turn.items for turn in turns):
        return f"{word} said only while another domain was active"
    return f"{word} never said"
