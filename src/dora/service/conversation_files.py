"""A kept conversation, written as a file for `dora test`."""

import datetime as dt
import math
from collections.abc import Iterator, Sequence

import yaml

from dora.db.transcripts import KeptTurn
from dora.dialogue.actions import Act, Action

_NO_ANSWER = (Act.UNKNOWN, Act.OFFTOPIC, Act.INVALID)
_HEADING = """\
# Each turn expects what happened, except that one which got no answer expects better.
# It runs on your catalogue with no bookings, and it holds the customer's own words.
version: 1"""


def as_test_file(turns: Sequence[KeptTurn], zone: dt.tzinfo | None) -> str:
    began = turns[0].at.astimezone(zone)
    lines = [
        _HEADING,
        f"now: {began:%Y-%m-%d %H:%M}",
        "conversations:",
        f"  - name: a conversation of {began:%Y-%m-%d}",
        "    turns:",
        *(f"      {line}" for turn in turns for line in _turn(turn)),
    ]
    return "\n".join(lines) + "\n"


def _turn(turn: KeptTurn) -> Iterator[str]:
    acts = dict.fromkeys(Action.from_key(key).act for key in turn.actions)
    yield f"- user: {_quoted(turn.text)}"
    yield f"  # dora: {_quoted(turn.reply)}"
    if turn.troubles:
        yield f"  # went badly: {', '.join(turn.troubles)}"
    if acts and not (turn.troubles and any(act in acts for act in _NO_ANSWER)):
        yield f"  actions: [{', '.join(acts)}]"
    else:
        yield f"  never_actions: [{', '.join(_NO_ANSWER)}]"


def _quoted(text: str) -> str:
    """On one line, with whatever could end it escaped."""
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=math.inf).strip()
