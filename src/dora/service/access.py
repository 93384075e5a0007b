"""Who may do what: bearer keys, public chat, and the origins of browsers."""

import hashlib
import hmac

from starlette.datastructures import Headers

from dora.service.problems import Code, Problem
from dora.service.sessions.ids import is_made_here
from dora.settings import Settings


class Access:
    def __init__(self, settings: Settings) -> None:
        self._digests = [_digest(key) for key in settings.api_keys]
        self._public_chat = settings.public_chat
        self._origins = settings.cors_origins

    def require_key(self, key: str | None) -> None:
        if not self._digests:
            return
        if key is None:
            raise Problem(Code.UNAUTHORIZED, "Send a key, as 'Authorization: Bearer KEY'.")
        # Digests have one length, and every one is compared, so time tells nothing about a key.
        given = _digest(key)
        if not sum(hmac.compare_digest(given, digest) for digest in self._digests):
            raise Problem(Code.UNAUTHORIZED, "The key is not one of this service's.")

    def is_key(self, key: str | None) -> bool:
        """Whether a key that `require_key` let pass proves anything: with none set, any passes."""
        return key is not None and bool(self._digests)

    def is_public(self, session_id: str | None) -> bool:
        """Whether the session, or a new one, is open to a client with no key."""
        if not self._digests:
            return True
        return self._public_chat and (session_id is None or is_made_here(session_id))

    def require_chat(self, key: str | None, session_id: str | None) -> None:
        if key is None and self._public_chat and not self.is_public(session_id):
            raise Problem(Code.UNAUTHORIZED, "A session_id of your own needs a key. Leave it out.")
        if key is not None or not self.is_public(session_id):
            self.require_key(key)

    def allows_origin(self, headers: Headers) -> bool:
        """Whether it is the service's own page, a listed one, or no browser: only they send one."""
        origin = headers.get("origin", "").lower()
        own = origin.partition("://")[2] == headers.get("host", "").lower()
        return not origin or own or origin in self._origins or "*" in self._origins


def bearer_key(headers: Headers) -> str | None:
    scheme, _, key = headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else None


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="surrogatepass")).digest()
