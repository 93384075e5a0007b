"""The JSON that goes in and out."""

import datetime as dt
import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from dora.dialogue.bookings import Booking as LedgerBooking
from dora.dialogue.state import State
from dora.dialogue.turns import MAX_TEXT_LENGTH, Reply

MAX_BODY_BYTES = 64 * 1024

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def _storable(value: object) -> object:
    """JSON can carry NUL, which PostgreSQL refuses, and lone surrogates, which UTF-8 lacks."""
    return _UNSTORABLE.sub("\ufffd", value) if isinstance(value, str) else value


def _not_blank(text: str) -> str:
    if text.isspace():
        raise ValueError("it is blank")
    return text


Text = Annotated[
    str,
    Field(min_length=1, max_length=MAX_TEXT_LENGTH),
    BeforeValidator(_storable),
    AfterValidator(_not_blank),
]
Identifier = Annotated[str, Field(min_length=1, max_length=128, pattern=r"^[^\x00-\x1f\x7f]+$")]
_Contact = Annotated[str, Field(max_length=254), BeforeValidator(_storable)]


class Customer(BaseModel):
    """Stored with the conversation's bookings, and nowhere else."""

    model_config = ConfigDict(extra="forbid", from_attributes=True)

    name: _Contact | None = None
    phone: _Contact | None = None
    email: _Contact | None = None


class Message(BaseModel):
    """What every channel makes of its input."""

    # A misspelt `session_id` would otherwise start a new conversation on every turn.
    model_config = ConfigDict(extra="forbid")

    text: Text
    request_id: Identifier | None = Field(
        default=None, description="Repeat it to get the first reply again, with nothing changed."
    )
    customer: Customer | None = None


class TurnRequest(Message):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"text": "a cheap italian place in the centre"}]}
    )

    session_id: Identifier | None = Field(
        default=None, description="Leave it out on the first turn, and the service makes one."
    )


class _Output(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class PolicyAction(_Output):
    domain: str = Field(examples=["restaurant"])
    act: str = Field(examples=["inform"])
    slot: str | None = Field(examples=["name"])


class Action(PolicyAction):
    value: str | None = Field(examples=["Trattoria Sole"])


class DialogueState(_Output):
    domains: list[str] = Field(examples=[["restaurant"]])
    belief: dict[str, dict[str, str]] = Field(examples=[{"restaurant": {"food": "italian"}}])


class Booking(_Output):
    reference: str = Field(examples=["7GXK2M4Q"])
    status: Literal["confirmed", "cancelled"]
    domain: str = Field(examples=["restaurant"])
    venue: str = Field(description="The name, or the train's id.", examples=["Trattoria Sole"])
    date: dt.date
    details: dict[str, str] = Field(examples=[{"people": "4", "day": "friday", "time": "19:30"}])


class TurnReply(_Output):
    session_id: str
    turn: int = Field(description="1 shows that the conversation has just begun.", examples=[1])
    text: str = Field(examples=["Trattoria Sole is in the centre. Shall I book a table?"])
    template: str = Field(examples=["[name] is in the [area]. Shall I book a table?"])
    actions: list[Action] = Field(description="The system actions, after the rules.")
    policy_actions: list[PolicyAction] = Field(description="Those before the rules.")
    rules: list[str] = Field(
        description="The rules that changed something.", examples=[["name-a-venue"]]
    )
    state: DialogueState
    matches: dict[str, int] = Field(examples=[{"restaurant": 1}])
    venue: dict[str, str] | None = Field(
        description="The catalogue row in focus.",
        examples=[{"domain": "restaurant", "name": "Trattoria Sole", "area": "centre"}],
    )
    booking: Booking | None = Field(
        description="The one that this turn made, changed or cancelled."
    )
    handoff: bool = Field(description="A person should take over.", examples=[False])

    @classmethod
    def of(cls, session_id: str, state: State, reply: Reply) -> Self:
        return cls.model_validate(
            {
                "session_id": session_id,
                "turn": state.turn,
                "text": reply.text,
                "template": reply.template,
                "actions": reply.actions,
                "policy_actions": reply.policy_actions,
                "rules": reply.rules,
                "state": state,
                "matches": reply.matches,
                "venue": reply.venue and {"domain": reply.venue.domain, **reply.venue.facts},
                "booking": reply.booking,
                "handoff": reply.handoff,
            }
        )


class Session(_Output):
    session_id: str
    turn: int = Field(examples=[3])
    state: DialogueState
    bookings: list[Booking]

    @classmethod
    def of(cls, session_id: str, state: State, made: tuple[LedgerBooking, ...]) -> Self:
        return cls.model_validate(
            {"session_id": session_id, "turn": state.turn, "state": state, "bookings": made}
        )
