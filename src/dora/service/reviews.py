"""Troubled turns, gathered by conversation and by what they asked."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Sequence

from pydantic import BaseModel, ConfigDict, Field

from dora.db.transcripts import KeptTurn
from dora.dialogue.turns import Trouble
from dora.service.engine import Grouper

MOST_WORDINGS = 300  # each one is embedded, on the cores that the turns need

_EXAMPLES = 5


class TranscriptTurn(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    turn: int = Field(examples=[1])
    at: dt.datetime
    text: str = Field(examples=["Do you charge corkage?"])
    reply: str = Field(examples=["I'm sorry, I don't know."])
    troubles: list[Trouble]


class TroubledConversation(BaseModel):
    id: str = Field(description="Not the session id: it opens only the transcript.")
    last_at: dt.datetime = Field(description="When a turn last went badly.")
    troubles: list[Trouble]
    text: str = Field(description="The first turn that went badly.")


class Question(BaseModel):
    question: str = Field(description="The commonest wording.", examples=["Do you charge corkage?"])
    count: int = Field(examples=[5])
    wordings: list[str]
    venue: str | None = Field(description="The venue in focus, if it was the same each time.")
    conversations: list[str] = Field(description="The latest few.")
    last_at: dt.datetime


def by_conversation(newest_first: Sequence[KeptTurn]) -> list[TroubledConversation]:
    conversations: dict[str, list[KeptTurn]] = defaultdict(list)
    for turn in newest_first:
        conversations[turn.conversation].append(turn)
    return [
        TroubledConversation(
            id=conversation,
            last_at=turns[0].at,
            troubles=[kind for kind in Trouble if any(kind in turn.troubles for turn in turns)],
            text=turns[-1].text,
        )
        for conversation, turns in conversations.items()
    ]


def by_question(newest_first: Sequence[KeptTurn], linker: Grouper | None) -> list[Question]:
    counts = Counter(turn.question for turn in newest_first if turn.question)
    wordings = [wording for wording, _ in counts.most_common(MOST_WORDINGS)]
    questions, alone = [], [[number] for number in range(len(wordings))]
    for group in linker.group(wordings) if linker and wordings else alone:
        alike = [wordings[number] for number in sorted(group)]
        turns = [turn for turn in newest_first if turn.question in alike]
        venues = {turn.venue for turn in turns}
        questions.append(
            Question(
                question=alike[0],
                count=len(turns),
                wordings=alike,
                venue=venues.pop() if len(venues) == 1 else None,
                conversations=list(dict.fromkeys(t.conversation for t in turns))[:_EXAMPLES],
                last_at=turns[0].at,
            )
        )
    return sorted(questions, key=lambda q: (q.count, q.last_at), reverse=True)
