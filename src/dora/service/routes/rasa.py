"""Rasa's REST channel, so that the widgets and connectors written for it work."""

import json

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field

from dora.service.problems import documented
from dora.service.routes.context import client, parts, require_key
from dora.service.routes.turns import TURN_ERRORS
from dora.service.schemas import Identifier, Message, Text

router = APIRouter(prefix="/webhooks/rest", tags=["Rasa"])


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


@router.post(
    "/webhook",
    dependencies=[Depends(require_key)],
    response_model=list[RasaReply],
    responses=documented(*TURN_ERRORS),
)
async def rasa_webhook(body: RasaMessage, request: Request) -> Response | list[RasaReply]:
    """Take a turn in the sender's session. With `?stream=true`, the reply is one line of JSON."""
    turn = await parts(request).conversations.take_turn(
        body.sender, Message(text=body.message), client=client(request)
    )
    reply = RasaReply(recipient_id=body.sender, text=json.loads(turn)["text"])
    if request.query_params.get("stream", "").lower() == "true":
        return Response(reply.model_dump_json() + "\n", media_type="text/event-stream")
    return [reply]
