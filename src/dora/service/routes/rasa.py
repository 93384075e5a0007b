"""Rasa's REST channel, for the widgets and connectors that were written for it."""

import json

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from dora.service.problems import documented
from dora.service.routes.context import Key, caller, parts
from dora.service.routes.turns import TURN_ERRORS
from dora.service.schemas import Identifier, Message, Text

router = APIRouter(prefix="/webhooks/rest", tags=["Rasa"])

WEBHOOK = f"{router.prefix}/webhook"

_PUBLIC = "\x1frasa:"  # no id that a client sends can hold a control character


class RasaMessage(BaseModel):
    """Other fields, such as `metadata`, are ignored."""

    # Chat platforms' user ids are often numbers.
    sender: Identifier = Field(
        description="The session id.", examples=["visitor-17"], coerce_numbers_to_str=True
    )
    message: Text = Field(examples=["a hotel with parking"])


class RasaReply(BaseModel):
    recipient_id: str = Field(examples=["visitor-17"])
    text: str = Field(examples=["Which area would you like?"])


@router.get("/", include_in_schema=False)
async def channel_status() -> dict[str, str]:
    return {"status": "ok"}


@router.post("/webhook", response_model=list[RasaReply], responses=documented(*TURN_ERRORS))
async def rasa_webhook(body: RasaMessage, request: Request, key: Key) -> Response | list[RasaReply]:
    """Take a turn in the sender's session. With `?stream=true`, the reply is one line of JSON.

    A browser, or a caller with no key under `DORA_PUBLIC_WEBHOOK`, gets an error in a list too:
    `[{"recipient_id", "text", "error"}]`.
    """
    service = parts(request)
    if key is not None or not service.settings.public_webhook:
        service.access.require_key(key)
    sender = caller(request, key)
    public = service.settings.public_webhook and not sender.has_key
    session_id = _PUBLIC + body.sender if public else body.sender
    turn = await service.conversations.take_turn(session_id, Message(text=body.message), sender)
    reply = RasaReply(recipient_id=body.sender, text=json.loads(turn)["text"])
    if request.query_params.get("stream", "").lower() == "true":
        return Response(reply.model_dump_json() + "\n", media_type="text/event-stream")
    return [reply]
