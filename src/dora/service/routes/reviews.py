"""The conversations that went badly, and the answers that mend them."""

from typing import Annotated

from fastapi import Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from dora.db.transcripts import KeptTurn
from dora.service import reviews
from dora.service.conversation_files import as_test_file
from dora.service.problems import Code, Problem, documented
from dora.service.routes.context import parts
from dora.service.routes.staff import WRITE_ERRORS, Name, ask, staff_router
from dora.service.schemas import Identifier, Text

router = staff_router()

_UNKNOWN = "There is no such transcript. It may have expired."
_NOT_FOUND = documented(Problem(Code.NOT_FOUND, _UNKNOWN))
_Days = Annotated[int, Field(description="`DORA_TRANSCRIPT_DAYS`.", examples=[14])]


class TroubledConversations(BaseModel):
    days: _Days
    conversations: list[reviews.TroubledConversation]


class Transcript(BaseModel):
    id: str
    turns: list[reviews.TranscriptTurn]


class Questions(BaseModel):
    days: _Days
    questions: list[reviews.Question]


class FaqEntry(BaseModel):
    question: Text = Field(examples=["Do you charge corkage?"])
    answer: Text = Field(examples=["Corkage is £10 a bottle."])
    venue: Name | None = Field(
        None, description="A name or an id. Null is every venue.", examples=[None]
    )


class NewFaqEntry(FaqEntry):
    model_config = ConfigDict(extra="forbid")

    settles: list[Text] = Field(
        default_factory=list,
        max_length=reviews.MOST_WORDINGS,
        description="Other wordings to take off `GET /questions`.",
        examples=[[]],
    )


class _Yaml(Response):
    media_type = "application/yaml"


@router.get("/transcripts")
async def list_transcripts(
    request: Request, limit: Annotated[int, Query(ge=1, le=1000)] = 50
) -> TroubledConversations:
    """The conversations that went badly, newest first."""
    service = parts(request)
    await service.recorder.flush()
    found = reviews.by_conversation(await ask(request, service.transcripts.troubled))
    return TroubledConversations(days=service.settings.transcript_days, conversations=found[:limit])


@router.get("/transcripts/{id}", responses=_NOT_FOUND)
async def read_transcript(id: Identifier, request: Request) -> Transcript:
    """One conversation's turns."""
    turns = await _turns(id, request)
    return Transcript(id=id, turns=list(map(reviews.TranscriptTurn.model_validate, turns)))


@router.get(
    "/transcripts/{id}/test",
    response_class=Response,
    responses={200: {"content": {_Yaml.media_type: {}}}, **_NOT_FOUND},
)
async def download_transcript(id: Identifier, request: Request) -> Response:
    """The conversation as a file for `dora test`."""
    return _Yaml(
        as_test_file(await _turns(id, request), parts(request).settings.zone),
        headers={"Content-Disposition": 'attachment; filename="conversation.yaml"'},
    )


@router.get("/questions")
async def list_questions(request: Request) -> Questions:
    """The questions that nothing answered, with like ones together, commonest first."""
    service = parts(request)
    await service.recorder.flush()
    turns = await ask(request, service.transcripts.unanswered)
    questions = await ask(request, reviews.by_question, turns, service.engine.linker)
    return Questions(days=service.settings.transcript_days, questions=questions)


@router.post("/faq", status_code=201, responses=WRITE_ERRORS | documented(Code.TOO_LARGE))
async def add_answer(body: NewFaqEntry, request: Request) -> FaqEntry:
    """Add an answer, or replace that of the same question. It is live on the next turn."""
    service = parts(request)
    entry = await ask(request, service.database.faq.add, body.question, body.answer, body.venue)
    await ask(request, service.transcripts.settle, {body.question, *body.settles})
    return FaqEntry(question=entry.question, answer=entry.answer, venue=body.venue)


async def _turns(conversation: str, request: Request) -> list[KeptTurn]:
    service = parts(request)
    await service.recorder.flush()
    if turns := await ask(request, service.transcripts.conversation, conversation):
        return turns
    raise Problem(Code.NOT_FOUND, _UNKNOWN)
