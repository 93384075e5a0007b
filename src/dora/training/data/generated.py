"""Generated user turns: what people type, and MultiWOZ's paid writers did not."""

import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from dora.dialogue.model import GENERIC, Intent
from dora.errors import DoraError
from dora.training.data.examples import Example
from dora.training.data.gaps import with_gaps
from dora.training.data.grammar import Grammar
from dora.training.data.invented import VALUES
from dora.training.data.markup import label
from dora.training.data.needs import service_names
from dora.training.data.scenes import OUTLINES, Scene, make_scene
from dora.training.data.variations import joined

_SHARED = ("common", "asides", "desk", "questions", "sentences", "chat")
_SECOND = ("restaurant", "hotel", "attraction", "train")  # the domains of a turn's second task
_WRITTEN = 0.7  # the share that are whole turns from `phrases/written/`
_OF_A_LESSON = 0.25  # and of those, the share that are from `--teach`
_RETERMED = 0.4
# A turn is drawn this many times as often if it has a rare label, and so again if it is of a file
# that sets such labels beside their lookalikes.
_OFTEN, _RARE = 2, 600
_CONTRASTING = frozenset(
    {"additions", "browsing", "charges", "consents", "departures", "extras", "families", "figures"}
    | {"menus", "money", "openings", "pairs", "remarks", "rotas", "smallprint", "swaps", "timings"}
    | {"callbacks", "trips"}
)
_LABEL = re.compile(r"\{\+\w+|\[(?:age|end|fallback):")
_TERM = re.compile(r"(?<=\[term:)[a-z][^][{}]*")  # one with a capital may be a person
_OF_A_BOOKING = frozenset(
    {Intent.CHANGE, Intent.CANCEL, Intent.RECALL, Intent.MESSAGE, Intent.UNDO}
)


class Written(NamedTuple):
    """A whole turn in markup, with the scenes and the domains in which it could be said."""

    pattern: str
    scenes: tuple[str, ...]
    domains: tuple[str, ...]


def generated_turns(rng: random.Random, lesson: Sequence[Written] = ()) -> Iterator[Example]:
    """An endless supply. Each is a written turn or one of `moves.yaml`, in one of its scenes."""
    moves = _read("moves")
    weights = [move["weight"] for move in moves]
    while True:
        if rng.random() < _WRITTEN:
            deck = lesson if lesson and rng.random() < _OF_A_LESSON else _deck()
            turn = _of_another_trade(rng.choice(deck), rng)
            yield from filter(None, [staged(turn, rng)])
            continue
        (move,) = rng.choices(moves, weights)
        domain = rng.choice(move["domains"].split())
        scene = make_scene(rng.choice(move["scenes"].split()), domain, rng)
        pattern = move["say"].replace("ANSWER", _answer(scene, rng))
        if "ANYTHING" in pattern:
            open_slots = [slot for slot in scene.asked if slot not in OUTLINES[domain].required]
            pattern = pattern.replace("ANYTHING", "".join(f"{{{s}=dontcare}}" for s in open_slots))
        example = _say(f"{pattern} <end>", scene, rng)
        if example and "then" in move:
            other = rng.choice(
                [d for d in _SECOND if d != domain and d not in scene.belief] or [""]
            )
            second = other and _say(move["then"], replace(scene, domain=other), rng)
            example = joined(example, second, rng) if second else None
        if example and example.context.text:
            example = replace(example, domains=scene.in_hand) if move.get("aside") else example
            yield with_gaps(example)


def written_turns() -> tuple[Written, ...]:
    return tuple(turn for turns in _by_file().values() for turn in turns)


@cache
def _deck() -> tuple[Written, ...]:
    counts = Counter(label for turn in written_turns() for label in _LABEL.findall(turn.pattern))
    deck: list[Written] = []
    for name, turns in _by_file().items():
        for turn in turns:
            rare = any(counts[label] < _RARE for label in _LABEL.findall(turn.pattern))
            deck += [turn] * _OFTEN ** (rare + (name in _CONTRASTING))
    return tuple(deck)


@cache
def _by_file() -> dict[str, list[Written]]:
    folder = files(__package__).joinpath("phrases", "written")
    return {
        file.name.removesuffix(".yaml"): [*read_written(file.read_text(encoding="utf-8"))]
        for file in sorted(folder.iterdir(), key=str)
    }


def read_written(text: str) -> Iterator[Written]:
    for group in yaml.load(text, yaml.CSafeLoader):
        scenes, domains = tuple(group["scenes"].split()), tuple(group["domains"].split())
        yield from (Written(line, scenes, domains) for line in group["turns"].strip().splitlines())


def read_lesson(path: Path) -> tuple[Written, ...]:
    """A file like those of `phrases/written/`. Each turn is tried, so that none fails mid-run."""
    rng, at = random.Random(0), ""
    try:
        turns = tuple(read_written(path.read_text(encoding="utf-8-sig")))
        for turn in turns:
            at = f' at "{turn.pattern}"'
            for scene, domain in product(turn.scenes, turn.domains):
                _say(turn.pattern, make_scene(scene, domain, rng), rng)
    except OSError as error:
        raise DoraError(f"cannot read {path}: {error.strerror}; check --teach") from None
    except (yaml.YAMLError, LookupError, TypeError, AttributeError, ValueError) as error:
        cause = " ".join(str(error).split())
        raise DoraError(f"{path} is no file of written turns{at} ({cause})") from None
    if not turns:
        raise DoraError(f"{path} has no turns; check --teach")
    return turns


def staged(turn: Written, rng: random.Random) -> Example | None:
    scene = make_scene(rng.choice(turn.scenes), rng.choice(turn.domains), rng)
    return _say(turn.pattern, scene, rng)


def _of_another_trade(turn: Written, rng: random.Random) -> Written:
    """Puts other services in a turn's, so that no word is learnt as the mark of one."""
    if turn.domains != (GENERIC,) or rng.random() > _RETERMED:
        return turn
    case = rng.choice((str, str.lower))
    return turn._replace(
        pattern=_TERM.sub(lambda _: case(rng.choice(service_names())), turn.pattern)
    )


def _say(pattern: str, scene: Scene, rng: random.Random) -> Example | None:
    trade = rng.randrange(len(_read("businesses")["trades"])) if scene.domain == GENERIC else None
    phrase = _grammar(scene.domain, trade).expand(pattern, rng)
    phrase = re.sub(r"^((?:\{[*+]\w+\})*),", r"\1", re.sub(r" (?=[,.?!])", "", phrase))
    example = label(phrase, scene, rng)
    if example and _OF_A_BOOKING & (example.intents | example.unsure):
        return replace(example, unsure=(example.unsure | {Intent.HAS_BOOKING}) - example.intents)
    return example


def _answer(scene: Scene, rng: random.Random) -> str:
    """A bare value answers the first question; several come with the words that tell them apart."""
    asked = scene.asked
    if not asked:
        return ""
    if rng.random() < (0.7 if len(asked) == 1 else 0.25):
        return f"<{asked[0]}-bare>"
    if len(asked) > 1 and rng.random() < 0.2 and "leave" not in asked:
        return rng.choice((" ", ", ")).join(f"<{slot}-bare>" for slot in asked)
    answered = rng.sample(asked, max(rng.randint(1, len(asked)), rng.randint(1, len(asked))))
    return rng.choice((" ", " ", ", ", " and ")).join(f"<{slot}-part>" for slot in answered)


@cache
def _grammar(domain: str, trade: int | None) -> Grammar:
    rules = {name: rule for file in _SHARED for name, rule in _read(file).items()}
    if trade is None:
        rules |= _read("domains")[domain]
    else:
        rules |= _read("businesses")["any"] | _read("businesses")["trades"][trade]
    lines = {name: patterns.strip().splitlines() for name, patterns in rules.items()}
    return Grammar(lines, parent=VALUES)


@cache
def _read(name: str) -> Any:
    text = files(__package__).joinpath("phrases", f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.safe_load(text)
