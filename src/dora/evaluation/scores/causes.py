"""Why a dialogue failed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from dora.evaluation.corpus.dialogues import DomainGoal
from dora.evaluation.scores.states import BOOKING_NAMES, ScoredState
from dora.evaluation.scores.success import OFFERS, Outcome, ScoredTurn, meets_goal
from dora.evaluation.scores.tables import Tables
from dora.evaluation.scores.tracking import agree

_WORDS = {"POST": "postcode", "TRAINID": "train id"}


class Cause(StrEnum):
    WRONG_SLOT = "wrong slot"
    NO_VENUE = "no venue named"
    UNANSWERED = "request unanswered"
    NO_REFERENCE = "no reference"
    LABELS = "labels miss the goal"


@dataclass(frozen=True, slots=True)
class Failure:
    cause: Cause
    domain: str
    detail: str
    turn: int | None = field(default=None, compare=False)  # the index of the one that decided it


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
                yield Failure(cause, domain, *_unsaid(item, domain, turns))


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
    """A slot is called wrong only where the gold state would have met the goal."""

    def right(state: ScoredState) -> bool:
        found = tables.search(domain, state[domain]) if domain in state else frozenset()
        return meets_goal(domain, goal, found, tables)

    gold = gold[: len(turns)]
    if not any(domain in turn.state for turn in turns):
        labelled_at = _first(domain in state for state in gold)
        if labelled_at is None:
            return Failure(Cause.LABELS, domain, "the gold state lacks the domain too")
        return Failure(Cause.WRONG_SLOT, domain, "the domain was never tracked", labelled_at)
    if offered_at is None:
        return Failure(Cause.NO_VENUE, domain, *_unsaid(OFFERS[domain], domain, turns))
    if any(right(turn.state) for turn in turns[offered_at:]):
        detail = "named only before the search was complete"
        return Failure(Cause.NO_VENUE, domain, detail, offered_at)
    later = _first(map(right, gold[offered_at:]))
    if later is None:
        how = "had left the goal by then" if any(map(right, gold)) else "misses the goal too"
        return Failure(Cause.LABELS, domain, f"the gold state {how}", offered_at)
    at = offered_at + later
    return Failure(Cause.WRONG_SLOT, domain, _faults(domain, turns[at].state, gold[at]), at)


def _faults(domain: str, state: ScoredState, gold: ScoredState) -> str:
    held, wanted = state.get(domain, {}), gold[domain]
    faults = [
        f"{slot} {'extra' if slot not in wanted else 'wrong' if slot in held else 'missing'}"
        for slot in sorted({*held, *wanted} - set(BOOKING_NAMES.values()))
        if not (slot in held and slot in wanted and agree(held[slot], wanted[slot]))
    ]
    return ", ".join(faults) or "a value's spelling changed the matches"


def _unsaid(item: str, domain: str, turns: Sequence[ScoredTurn]) -> tuple[str, int | None]:
    """Why the item did not count, and the last turn on which it would have."""
    word = _WORDS.get(item, item.lower())
    active = [index for index, turn in enumerate(turns) if domain in turn.active]
    chances = [index for index in active if item != "REFERENCE" or domain in turns[index].booked]
    last_chance = max(chances, default=None)
    if item == "REFERENCE" and not any(domain in turn.booked for turn in turns):
        return "the clerk never booked, so no reference counts", None
    if not active:
        return f"{word}: the domain was never active", None
    if any(item in turns[index].items for index in active):
        return f"{word} said only before the clerk booked", last_chance
    if any(item in turn.items for turn in turns):
        # A placeholder names no domain, so one in another's turn may well be that one's fact.
        return f"{word} never said while the domain was active", last_chance
    return f"{word} never said", last_chance


def _first(truths: Iterable[bool]) -> int | None:
    return next((index for index, true in enumerate(truths) if true), None)
