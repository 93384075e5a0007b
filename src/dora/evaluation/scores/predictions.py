"""The standard predictions file: reading it, checking that it is whole, and writing it."""

import gzip
import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dora.errors import DoraError
from dora.evaluation.corpus.dialogues import Dialogue
from dora.evaluation.corpus.reader import dialogue_id
from dora.evaluation.scores.states import ScoredState

MAX_FILE_BYTES = 200_000_000
MAX_TEXT_LENGTH = 10_000

_KINDS = {dict: "an object", list: "a list", str: "a string", bool: "a boolean", type(None): "null"}


@dataclass(frozen=True, slots=True)
class PredictedTurn:
    response: str
    state: ScoredState | None = None
    active_domains: tuple[str, ...] | None = None


Predictions = Mapping[str, Sequence[PredictedTurn]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Missing:
    dialogues: tuple[str, ...]
    turns: Mapping[str, int]  # by dialogue, the number that it lacks
    states: Mapping[str, int]  # likewise


def read_predictions(path: Path) -> dict[str, list[PredictedTurn]]:
    """A JSON file, gzipped if its name ends in `.gz`."""
    content = _load(path)
    if not isinstance(content, dict):
        raise DoraError(f"{path} holds {_kind(content)}; give an object of dialogue id to turns")
    predictions: dict[str, list[PredictedTurn]] = {}
    for key, turns in content.items():
        name = dialogue_id(key)
        where = f"{path}: dialogue {_shown(name)}"
        if name in predictions:
            raise DoraError(f"{where} appears twice; keep one")
        _expect(turns, list, where, "a list with one entry for each system turn")
        predictions[name] = [_turn(turn, f"{where}, turn {n}") for n, turn in enumerate(turns, 1)]
    return predictions


def as_json(predictions: Predictions) -> dict[str, list[dict[str, Any]]]:
    """Without active domains, so that any evaluator infers them."""
    return {
        name: [{"response": turn.response, "state": turn.state} for turn in turns]
        for name, turns in predictions.items()
    }


def find_missing(
    predictions: Predictions, dialogues: Sequence[Dialogue], *, scope: str, allow: bool
) -> Missing:
    """What the predictions leave out, which is refused unless allowed. A surplus always is."""
    lengths = {dialogue.id: len(dialogue.exchanges) for dialogue in dialogues}
    turns, states, faults = {}, {}, []
    for name, predicted in predictions.items():
        if name not in lengths:
            raise DoraError(f"dialogue {_shown(name)} is not in {scope}; check --split")
        if len(predicted) > lengths[name]:
            raise DoraError(
                f"dialogue {name}, turn {lengths[name] + 1}: the corpus has only {lengths[name]} "
                "turns; give one entry for each system turn"
            )
        if stateless := [n for n, turn in enumerate(predicted, 1) if turn.state is None]:
            states[name] = len(stateless)
            faults.append(f"dialogue {name}, turn {stateless[0]} has no state")
        if len(predicted) < lengths[name]:
            turns[name] = lengths[name] - len(predicted)
            faults.append(f"dialogue {name}, turn {len(predicted) + 1} is missing")
    absent = tuple(name for name in lengths if name not in predictions)
    faults += [f"dialogue {name} is missing" for name in absent]
    if not any(predictions.values()):
        raise DoraError("the predictions hold no turns; give one entry for each system turn")
    if faults and not allow:
        more = f" (and {len(faults) - 1} more gaps)" if len(faults) > 1 else ""
        effect = "score every turn with gold states" if states else "score the rest"
        raise DoraError(f"{faults[0]}{more}; complete the file, or --allow-missing to {effect}")
    return Missing(dialogues=absent, turns=turns, states=states)


def _load(path: Path) -> Any:
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise DoraError(f"cannot read {path}: {reason}; check the file") from error
    if len(data) > MAX_FILE_BYTES:
        raise DoraError(f"{path} holds over 200 MB; give the predictions for one split")
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise DoraError(f"{path} is not valid JSON ({error}); give a .json or .json.gz") from error


def _turn(turn: Any, where: str) -> PredictedTurn:
    _expect(turn, dict, where, 'an object with a "response"')
    if "response" not in turn:
        raise DoraError(f'{where} has no "response"; add the delexicalised reply')
    _expect(turn["response"], str, f'{where}: "response"', "a string")
    state, active = turn.get("state"), turn.get("active_domains")
    if state is not None:
        _expect(state, dict, f'{where}: "state"', "an object of domain to slot to value")
        for domain, slots in state.items():
            place = f"{where}: the state's {_shown(domain)}"
            _expect(slots, dict, place, "an object of slot to value")
            for slot, value in slots.items():
                _expect(value, str, f"{place} {_shown(slot)}", "a string")
    if active is not None:
        _expect(active, list, f'{where}: "active_domains"', "a list of domains")
        for domain in active:
            _expect(domain, str, f"{where}: an active domain", "a string")
    return PredictedTurn(turn["response"], state, None if active is None else tuple(active))


def _expect(value: Any, kind: type, where: str, wanted: str) -> None:
    if not isinstance(value, kind):
        raise DoraError(f"{where} is {_kind(value)}; make it {wanted}")
    if isinstance(value, str) and len(value) > MAX_TEXT_LENGTH:
        raise DoraError(f"{where} has over {MAX_TEXT_LENGTH:,} characters; shorten it")


def _kind(value: Any) -> str:
    return _KINDS.get(type(value), "a number")


def _shown(name: str) -> str:
    """A name from the file, fit for a one-line message."""
    return name if name.isalnum() and len(name) <= 40 else json.dumps(name[:40])
