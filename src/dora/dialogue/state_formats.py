"""A state's stored form: a version byte, then deflated JSON, whose checksum shows corruption."""

import json
import zlib
from collections.abc import Mapping
from typing import Any, get_args

import msgspec

from dora.dialogue.actions import Act, Action
from dora.dialogue.frozen import replace
from dora.dialogue.pending import Amendment, Cancellation, Choice, Offer, Pending, ReadBack
from dora.dialogue.state import State, UnreadableStateError

FORMAT_VERSION = 2
_PENDING = {kind.__name__: kind for kind in get_args(Pending)}
_BLANK = msgspec.to_builtins(State(conversation=""))
_FORMAT_1 = (
    "conversation", "turn", "domains", "belief", "last_actions", "dates", "excluded", "focus",
    "offered", "passed", "proposal", "wanted", "stalled",
)  # fmt: skip
_Plain = msgspec.defstruct(
    "_Plain",
    [(name, kind) for name, kind in State.__annotations__.items() if name != "pending"],
)


def encode(state: State) -> bytes:
    """Fields that hold their defaults are left out."""
    fields = msgspec.to_builtins(replace(state, last_actions=(), pending=None))
    fields = {name: value for name, value in fields.items() if value != _BLANK[name]}
    fields["last_actions"] = [action.key for action in state.last_actions]
    if state.pending:
        fields["pending"] = [type(state.pending).__name__, state.pending]
    return bytes([FORMAT_VERSION]) + zlib.compress(msgspec.json.encode(fields))


def decode(stored: bytes) -> State:
    if stored[:1] not in (b"\x01", b"\x02"):
        raise UnreadableStateError(f"the state is not of format version {FORMAT_VERSION} or older")
    try:
        fields = json.loads(zlib.decompress(stored[1:]))
        if stored[0] == 1:
            fields = dict(zip(_FORMAT_1, fields, strict=True))
        actions = tuple(map(Action.from_key, fields.pop("last_actions")))
        if stored[0] == 1:
            pending = _from_proposal(fields.pop("proposal"), actions, bool(fields["offered"]))
        else:
            pending = _pending(*fields.pop("pending")) if "pending" in fields else None
        plain = msgspec.structs.asdict(msgspec.convert(_BLANK | fields, _Plain))
        plain.update(last_actions=actions, pending=pending)
        return State(**plain)
    except (zlib.error, ValueError, TypeError, KeyError, AttributeError) as error:
        raise UnreadableStateError("the state is corrupt") from error


def _pending(kind: str, fields: Mapping[str, Any]) -> Pending:
    return msgspec.convert(fields, _PENDING[kind])


def _from_proposal(
    proposal: dict[str, str], actions: tuple[Action, ...], offered: bool
) -> Pending | None:
    """Format 1 kept what a yes would mean as strings, and a read-back only in its actions."""
    acts = {action.act for action in actions}
    options = {key: value for key, value in proposal.items() if "#" in key}
    marks = ("amends", "cancels", "also", "asked", "between", *options)
    values = {slot: value for slot, value in proposal.items() if slot not in marks}
    if "cancels" in proposal:
        return Cancellation(proposal["cancels"], every="also" in proposal)
    if "amends" in proposal:
        if Act.OFFERBOOK in acts:
            return Amendment(proposal["amends"], values, "read_back")
        return Amendment(proposal["amends"], values, "offering" if values else "asking")
    if Act.SELECT in acts:
        slot = next(iter(options), "").partition("#")[0]
        return Choice(slot, tuple(options.values()), tuple(proposal.get("asked", "").split()))
    if values or offered:
        return Offer(values)
    read_back = any(action.act is Act.OFFERBOOK and action.slot == "day" for action in actions)
    return ReadBack() if read_back else None
