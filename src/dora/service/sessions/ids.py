"""Session ids that the service makes, and how to tell them from those that a client chose.

An id is random characters, then their checksum. The checksum needs no secret: whoever works one
out gains an empty session, which they could have asked for. They cannot reach a chosen id, such
as a phone number. So ids hold on every replica, after they expire, and when keys change.
"""

import hashlib
import secrets

_RANDOM_BYTES = 18
_CHECKSUM_LENGTH = 8


def make_id() -> str:
    return _sealed(secrets.token_urlsafe(_RANDOM_BYTES))


def is_made_here(session_id: str) -> bool:
    return session_id == _sealed(session_id[: _RANDOM_BYTES * 4 // 3])


def _sealed(random: str) -> str:
    return random + hashlib.sha256(f"dora:{random}".encode()).hexdigest()[:_CHECKSUM_LENGTH]
