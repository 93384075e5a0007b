"""Turns over a websocket. A bad frame gets an error, and the socket lives."""

import asyncio
import contextlib
import json
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel
from starlette.status import WS_1008_POLICY_VIOLATION, WS_1012_SERVICE_RESTART

from dora.service.access import bearer_key
from dora.service.logs import log
from dora.service.middleware import observed
from dora.service.problems import EXPECTED, Code, Problem
from dora.service.routes.context import caller, parts
from dora.service.schemas import MAX_BODY_BYTES, Identifier, Message

router = APIRouter()

# Flags in a socket's ASGI scope, by which a shutdown waits for the answer in hand.
ANSWERING = "dora.answering"
CLOSING = "dora.closing"

_KEY_SECONDS = 10


class _Query(BaseModel):
    session_id: Identifier | None = None


@router.websocket("/ws")
async def chat(websocket: WebSocket) -> None:
    service = parts(websocket)
    if not service.access.allows_origin(websocket.headers):
        log.warning("websocket refused", cause="its Origin is not in DORA_CORS_ORIGINS")
        await websocket.close(WS_1008_POLICY_VIOLATION)
        return
    with contextlib.suppress(WebSocketDisconnect), service.metrics.websockets.track_inprogress():
        await websocket.accept()
        try:
            await _Chat(websocket).run()
        except EXPECTED as error:
            await websocket.send_text(Problem.of(error).json())
            await websocket.close(WS_1008_POLICY_VIOLATION)


class _Chat:
    """Raises what ends the socket: a bad session id, or a missing or wrong key."""

    def __init__(self, websocket: WebSocket) -> None:
        self._websocket = websocket
        self._service = parts(websocket)
        self._session_id = _Query.model_validate(dict(websocket.query_params)).session_id
        self._key = key = bearer_key(websocket.headers)
        if key is not None:
            self._service.access.require_key(key)
        self._admitted = key is not None or self._service.access.is_public(self._session_id)

    async def run(self) -> None:
        scope = self._websocket.scope
        while not scope.get(CLOSING):
            frame = await self._receive()
            scope[ANSWERING] = True
            await self._handle(frame)
            scope[ANSWERING] = False
        await self._websocket.close(WS_1012_SERVICE_RESTART)

    async def _receive(self) -> bytes:
        try:
            async with asyncio.timeout(None if self._admitted else _KEY_SECONDS):
                event = await self._websocket.receive()
        except TimeoutError:
            raise _no_key() from None
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return event.get("bytes") or (event.get("text") or "").encode()

    async def _handle(self, frame: bytes) -> None:
        with observed(self._service.metrics) as exchange:
            exchange.route = "/ws"
            try:
                answer = await self._answer(frame)
                exchange.status = 200
            except Exception as error:
                if not isinstance(error, EXPECTED):
                    log.error("frame failed", exc_info=error)
                problem = Problem.of(error)
                answer, exchange.status = problem.json(), problem.code.status
                if problem.code is Code.UNAUTHORIZED or not self._admitted:
                    raise problem from None
            if answer is not None:
                await self._websocket.send_text(answer)

    async def _answer(self, frame: bytes) -> str | None:
        fields = _parse(frame)
        if (key := fields.pop("key", None)) is not None:
            self._service.access.require_key(str(key))
            self._key, self._admitted = str(key), True
            if not fields:
                return None
        if not self._admitted:
            raise _no_key()
        message = Message.model_validate(fields)
        conversations, sender = self._service.conversations, caller(self._websocket, self._key)
        if self._session_id is None:
            self._session_id = await conversations.open(message, sender)
        return await conversations.take_turn(self._session_id, message, sender)


def _parse(frame: bytes) -> dict[str, Any]:
    if len(frame) > MAX_BODY_BYTES:
        raise Problem(Code.TOO_LARGE, f"A frame holds at most {MAX_BODY_BYTES} bytes.")
    try:
        fields = json.loads(frame)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise Problem(Code.INVALID, 'A frame is a JSON object, such as {"text": "hello"}.')
    return fields


def _no_key() -> Problem:
    return Problem(Code.UNAUTHORIZED, 'Send a key, as "key" in the first frame.')
