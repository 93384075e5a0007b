"""Errors for Rasa's widgets, which loop over whatever the webhook answers."""

import json
from contextlib import suppress

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dora.service.routes.rasa import WEBHOOK

_TRY_AGAIN = "Sorry, I can't answer just now. Please try again in a moment."
_UNREADABLE = "Sorry, I couldn't read that. Please send a short message in words."
_TEXTS = {401: "Sorry, this chat is not open.", 413: _UNREADABLE, 422: _UNREADABLE}


class ListErrors:
    """Gives a widget an error as a list of one message, with the same status.

    A widget is a browser, or a caller with no key at a public webhook. Other programs get the error
    as every route gives it.
    """

    def __init__(self, app: ASGIApp, *, public: bool) -> None:
        self._app = app
        self._public = public

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] != WEBHOOK or not self._is_widget(scope):
            return await self._app(scope, receive, send)
        request = bytearray()
        start: Message = {}

        async def copy() -> Message:
            message = await receive()
            request.extend(message.get("body", b""))
            return message

        async def rewrite(message: Message) -> None:
            if message.get("status", 0) >= 400:
                return start.update(message)
            if start:
                body = _listed(start["status"], message["body"], request)
                MutableHeaders(scope=start)["content-length"] = str(len(body))
                await send(start)
                message = {**message, "body": body}
            return await send(message)

        return await self._app(scope, copy, rewrite)

    def _is_widget(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        return "origin" in headers or (self._public and "authorization" not in headers)


def _listed(status: int, error: bytes, request: bytearray) -> bytes:
    sender = ""
    with suppress(ValueError, TypeError, KeyError, RecursionError):  # the request is at fault
        sender = str(json.loads(request)["sender"])
    text = _TEXTS.get(status, _TRY_AGAIN)
    return json.dumps([{"recipient_id": sender, "text": text, **json.loads(error)}]).encode()
