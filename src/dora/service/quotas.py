"""What a turn may use of its address's quotas, and what it did use."""

from dataclasses import dataclass

from dora.dialogue.turns import Reply
from dora.dialogue.values.contacts import find_phones, find_references
from dora.service.sessions import replies
from dora.service.sessions.store import Claim, Quota, Use


@dataclass(frozen=True, slots=True)
class Caller:
    address: str
    has_key: bool  # so it may be a back end that speaks for many, and has no quotas


def uses(caller: Caller, text: str) -> dict[Quota, Use]:
    """Any turn may turn out to book. Only one that holds something to look up is a new guess."""
    if caller.has_key:
        return {}
    guesses = find_references(text) or find_phones(text)
    return {Quota.BOOKINGS: Use.HOLD, Quota.MISSES: Use.HOLD if guesses else Use.CHECK}


def spent(claim: Claim, reply: Reply) -> dict[Quota, str]:
    """Each under a name, so that a booking that a late retry repeats counts once."""
    names = {}
    if reply.booking and reply.booking.version == 1:
        names[Quota.BOOKINGS] = replies.digest(reply.booking.reference)
    if reply.missed_lookup:
        names[Quota.MISSES] = claim.token
    return {quota: name for quota, name in names.items() if quota in claim.uses}
