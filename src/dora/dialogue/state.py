"""Everything that a conversation remembers between turns, and its stored form."""

import datetime as dt
import json
import secrets
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from dora.dialogue.actions import Action
from dora.dialogue.bookings import Customer
from dora.dialogue.schema import DOMAINS
from dora.dialogue.text import clip as clip

FORMAT_VERSION = 1
MAX_BYTES = 950  # encoded, which leaves a session store room for its own few
_SURELY_SMALL = 200  # characters of free text

Belief = Mapping[str, Mapping[str, str]]
"""Domain to slot to value. Empty slots and empty domains are left out."""


class UnreadableStateError(ValueError):
    """The stored state is corrupt, or was written by a newer release."""


@dataclass(frozen=True, slots=True, kw_only=True)
class State:
    conversation: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    turn: int = 0
    domains: tuple[str, ...] = ()  # the domain state, with the domain in hand first
    belief: Belief = field(default_factory=dict)
    last_actions: tuple[Action, ...] = ()  # without their values
    dates: Mapping[str, dt.date] = field(default_factory=dict)  # what each domain's day means
    excluded: tuple[tuple[str, str, str], ...] = ()  # domain, slot and value: "not italian"
    focus: Mapping[str, int] = field(default_factory=dict)  # each domain's venue
    offered: tuple[int, ...] = ()  # the venues that the last offer named, in its order
    passed: tuple[int, ...] = ()  # the last few venues that the user passed over
    proposal: Mapping[str, str] = field(default_factory=dict)  # the slots that a yes would set
    wanted: tuple[str, ...] = ()  # domains with a booking that was asked for and is not yet made
    stalled: int = 0
    customer: Customer = field(default_factory=Customer)  # until it is stored with a booking

    def encode(self) -> bytes:
        """A version byte, then deflated JSON, whose checksum shows corruption."""
        fields = [
            self.conversation,
            self.turn,
            self.domains,
            self.belief,
            [action.key for action in self.last_actions],
            {domain: date.isoformat() for domain, date in self.dates.items()},
            self.excluded,
            self.focus,
            self.offered,
            self.passed,
            self.proposal,
            self.wanted,
            self.stalled,
        ]
        text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
        return bytes([FORMAT_VERSION]) + zlib.compress(text.encode())

    def bounded(self) -> "State":
        """Within `MAX_BYTES`: it forgets what was ruled out, and then the oldest domains."""
        values = [value for slots in self.belief.values() for value in slots.values()]
        text = "".join((*values, *self.proposal.values(), *(e[2] for e in self.excluded)))
        if len(text.encode()) < _SURELY_SMALL or len(self.encode()) <= MAX_BYTES:
            return self
        if self.excluded or self.passed:
            return replace(self, excluded=(), passed=()).bounded()
        if oldest := next((d for d in self.belief if d not in self.domains[:1]), None):
            belief = {domain: slots for domain, slots in self.belief.items() if domain != oldest}
            dates = {domain: date for domain, date in self.dates.items() if domain != oldest}
            return replace(self, belief=belief, dates=dates).bounded()
        return replace(self, proposal={}, offered=())

    @classmethod
    def decode(cls, stored: bytes) -> "State":
        if stored[:1] != bytes([FORMAT_VERSION]):
            raise UnreadableStateError(f"the state is not of format version {FORMAT_VERSION}")
        try:
            fields = json.loads(zlib.decompress(stored[1:]))
            conversation, turn, domains, belief, actions, dates, excluded, *rest = fields
            focus, offered, passed, proposal, wanted, stalled = rest
            return cls(
                conversation=str(conversation),
                turn=int(turn),
                domains=tuple(DOMAINS[domain].name for domain in domains),
                belief={DOMAINS[domain].name: dict(slots) for domain, slots in belief.items()},
                last_actions=tuple(map(Action.from_key, actions)),
                dates={domain: dt.date.fromisoformat(date) for domain, date in dates.items()},
                excluded=tuple((domain, slot, value) for domain, slot, value in excluded),
                focus=dict(focus),
                offered=tuple(offered),
                passed=tuple(passed),
                proposal=dict(proposal),
                wanted=tuple(wanted),
                stalled=int(stalled),
            )
        except (zlib.error, ValueError, TypeError, KeyError, AttributeError) as error:
            raise UnreadableStateError("the state is corrupt") from error
