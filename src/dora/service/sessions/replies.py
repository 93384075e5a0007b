"""The stored form of a reply that is kept for a repeated request."""

import hashlib
import zlib

from dora.service.problems import Code, Problem

OTHER_TEXT = "This request_id was used with other text. Send a new one."

_VERSION = b"\x01"


def pack(text: str, reply: str) -> bytes:
    """A version byte, a digest of the user's words (never the words), and the deflated JSON."""
    return _heading(text) + zlib.compress(reply.encode(), level=1)


def unpack(text: str, kept: bytes) -> str:
    heading = _heading(text)
    if not kept.startswith(heading):
        raise Problem(Code.CONFLICT, OTHER_TEXT)
    try:
        return zlib.decompress(kept[len(heading) :]).decode()
    except zlib.error:
        message = "This request_id was used, and its reply is lost. Send a new one."
        raise Problem(Code.CONFLICT, message) from None


def digest(text: str) -> str:
    return hashlib.blake2s(text.encode(), digest_size=16).hexdigest()


def _heading(text: str) -> bytes:
    return _VERSION + digest(text).encode()
