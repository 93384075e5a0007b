"""Taking a turn, and reading or forgetting a session."""

from typing import Annotated

from fastapi import APIRouter, Body, Request, Response

from dora.service.problems import Code, Problem, documented
from dora.service.routes.context import Key, caller, parts
from dora.service.schemas import EXAMPLE_SESSION, Identifier, Session, TurnReply, TurnRequest
from dora.service.sessions.replies import OTHER_TEXT

router = APIRouter(tags=["Conversations"])

TURN_ERRORS = (
    *(Code.UNAUTHORIZED, Code.TOO_LARGE, Code.INVALID),
    *(Code.RATE_LIMITED, Code.OVERLOADED, Code.UNAVAILABLE),
)
_UNKNOWN = "There is no such session. It may have expired."
_SESSION_ERRORS = documented(
    Code.UNAUTHORIZED, Problem(Code.NOT_FOUND, _UNKNOWN), Code.INVALID, Code.UNAVAILABLE
)
_REUSED = Problem(Code.CONFLICT, OTHER_TEXT)

_Turn = Annotated[
    TurnRequest,
    Body(
        openapi_examples={
            "first": {
                "summary": "A first turn",
                "value": {"text": "a cheap italian place in the centre"},
            },
            "second": {
                "summary": "A second turn, with the first reply's session_id",
                "value": {"text": "what is its phone number?", "session_id": EXAMPLE_SESSION},
            },
        }
    ),
]


@router.post("/turn", response_model=TurnReply, responses=documented(*TURN_ERRORS, _REUSED))
async def take_turn(body: _Turn, request: Request, key: Key) -> Response:
    """Say one thing and get the reply. An unknown or expired session starts afresh."""
    service = parts(request)
    service.access.require_chat(key, body.session_id)
    sender = caller(request, key)
    session_id = body.session_id or await service.conversations.open(body, sender)
    reply = await service.conversations.take_turn(session_id, body, sender)
    return Response(reply, media_type="application/json")


@router.get("/sessions/{session_id:path}", responses=_SESSION_ERRORS)
async def read_session(session_id: Identifier, request: Request, key: Key) -> Session:
    """The conversation's state and its bookings."""
    service = parts(request)
    service.access.require_chat(key, session_id)
    state = await service.conversations.state(session_id)
    if state is None:
        raise Problem(Code.NOT_FOUND, _UNKNOWN)
    bookings = await service.wait_for(service.database.ledger.bookings, state.conversation)
    return Session.of(session_id, state, bookings)


@router.delete("/sessions/{session_id:path}", status_code=204, responses=_SESSION_ERRORS)
async def forget_session(session_id: Identifier, request: Request, key: Key) -> None:
    """Forget the conversation and its transcript. Its bookings stay."""
    service = parts(request)
    service.access.require_chat(key, session_id)
    if not await service.conversations.forget(session_id):
        raise Problem(Code.NOT_FOUND, _UNKNOWN)
