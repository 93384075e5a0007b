"""Taking a turn, and reading or forgetting a session."""

from fastapi import APIRouter, Request, Response

from dora.service.problems import Code, Problem, documented
from dora.service.routes.context import Key, client, parts
from dora.service.schemas import Identifier, Session, TurnReply, TurnRequest

router = APIRouter(tags=["Conversations"])

TURN_ERRORS = (
    *(Code.UNAUTHORIZED, Code.TOO_LARGE, Code.INVALID),
    *(Code.RATE_LIMITED, Code.OVERLOADED, Code.UNAVAILABLE),
)
_SESSION_ERRORS = documented(Code.UNAUTHORIZED, Code.NOT_FOUND, Code.INVALID, Code.UNAVAILABLE)
_UNKNOWN = "There is no such session. It may have expired."


@router.post("/turn", response_model=TurnReply, responses=documented(*TURN_ERRORS, Code.CONFLICT))
async def take_turn(body: TurnRequest, request: Request, key: Key) -> Response:
    """Say one thing and get the reply. An unknown or expired session starts afresh."""
    service, address = parts(request), client(request)
    service.access.require_chat(key, body.session_id)
    session_id = body.session_id or await service.conversations.open(body, client=address)
    reply = await service.conversations.take_turn(session_id, body, client=address)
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
    """Forget the conversation. Its bookings stay."""
    service = parts(request)
    service.access.require_chat(key, session_id)
    if not await service.conversations.forget(session_id):
        raise Problem(Code.NOT_FOUND, _UNKNOWN)
