"""The JSON that goes in and out."""

import datetime as dt
import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import to_jsonable_python

from dora.dialogue.bookings import Booking as LedgerBooking
from dora.dialogue.commands import Command
from dora.dialogue.schema import DOMAINS
from dora.dialogue.state import State
from dora.dialogue.turns import MAX_TEXT_LENGTH, Reply
from dora.dialogue.venues import Venue

MAX_BODY_BYTES = 64 * 1024
EXAMPLE_DOMAIN = next(iter(DOMAINS))
EXAMPLE_SESSION = "2yWbJR8E1L0JZdAmD_WOyi1R98409186"

_VENUE = {"domain": EXAMPLE_DOMAIN, "name": "Trattoria Sole", "area": "centre"}
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def storable(value: object) -> object:
    """JSON can carry NUL, which PostgreSQL refuses, and lone surrogates, which UTF-8 lacks."""
    return _UNSTORABLE.sub("\ufffd", value) if isinstance(value, str) else value


def _not_blank(text: str) -> str:
    if text.isspace():
        raise ValueError("it is blank")
    return text


Text = Annotated[
    str,
    Field(min_length=1, max_length=MAX_TEXT_LENGTH),
    BeforeValidator(storable),
    AfterValidator(_not_blank),
]
Identifier = Annotated[str, Field(min_length=1, max_length=128, pattern=r"^[^\x00-\x1f\x7f]+$")]
_Contact = Annotated[str, Field(max_length=254), BeforeValidator(storable)]


class Customer(BaseModel):
    """Who is coming, as far as it is known."""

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
    session_id: Identifier | None = Field(
        default=None, description="Leave it out on the first turn, and the service makes one."
    )


class _Output(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class PolicyAction(_Output):
    domain: str = Field(examples=[EXAMPLE_DOMAIN])
    act: str = Field(examples=["inform"])
    slot: str | None = Field(examples=["name"])


class Action(PolicyAction):
    value: str | None = Field(examples=["Trattoria Sole"])


class Contact(_Output):
    name: str | None = Field(examples=["Ada Obi"])
    phone: str | None = Field(examples=["01632 960999"])
    email: str | None = Field(examples=[None])


class DialogueState(_Output):
    domains: list[str] = Field(examples=[[EXAMPLE_DOMAIN]])
    belief: dict[str, dict[str, str]] = Field(examples=[{EXAMPLE_DOMAIN: {"food": "italian"}}])
    customer: Contact = Field(description="What the chat gave, until it is stored with a booking.")


class Heard(BaseModel):
    """One thing that the customer meant. Each type has further fields of its own."""

    model_config = ConfigDict(extra="allow")

    type: str = Field(examples=["want"])
    text: str = Field(description="Its words; empty for the whole turn.", examples=["italian"])
    span: tuple[int, int] | None = Field(description="Where they are.", examples=[[8, 15]])
    source: str = Field(description="`model`, `linker` or a pattern.", examples=["model"])
    confidence: float = Field(examples=[0.99])


class Booking(_Output):
    reference: str = Field(examples=["KX7G2M4Q"])
    status: Literal["confirmed", "cancelled"]
    domain: str = Field(examples=[EXAMPLE_DOMAIN])
    venue: str = Field(description="The name, or the train's id.", examples=["Trattoria Sole"])
    date: dt.date
    details: dict[str, str] = Field(examples=[{"people": "4", "day": "friday", "time": "19:30"}])


class TurnReply(_Output):
    session_id: str = Field(examples=[EXAMPLE_SESSION])
    turn: int = Field(description="1 shows that the conversation has just begun.", examples=[1])
    text: str = Field(examples=["Trattoria Sole is in the centre. Shall I book a table?"])
    template: str = Field(examples=["[name] is in the [area]. Shall I book a table?"])
    actions: list[Action] = Field(description="The system actions, after the rules.")
    policy_actions: list[PolicyAction] = Field(description="Those before the rules.")
    rules: list[str] = Field(
        description="The rules that changed something.", examples=[["name-a-venue"]]
    )
    state: DialogueState
    matches: dict[str, int] = Field(examples=[{EXAMPLE_DOMAIN: 1}])
    venue: dict[str, str] | None = Field(
        description="The catalogue row in focus.", examples=[_VENUE]
    )
    booking: Booking | None = Field(
        description="The one that this turn made, changed or cancelled."
    )
    handoff: bool = Field(description="A person should take over.", examples=[False])
    commands: list[Heard] = Field(description="What was heard.")
    venues: list[dict[str, str]] = Field(
        description="The rows that the reply names, in its order.", examples=[[_VENUE]]
    )
    suggestions: list[str] = Field(
        description="What the customer might say next.", examples=[["What's the address?"]]
    )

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
                "venue": reply.venue and _row(reply.venue),
                "booking": reply.booking,
                "handoff": reply.handoff,
                "commands": list(map(_heard, reply.commands)),
                "venues": list(map(_row, reply.venues)),
                "suggestions": reply.suggestions,
            }
        )


def _row(venue: Venue) -> dict[str, str]:
    return {**venue.facts, "domain": venue.domain}  # last, since a kept column may have that name


def _heard(command: Command) -> dict[str, Any]:
    return {**to_jsonable_python(command), "type": command.type}


class Session(_Output):
    session_id: str = Field(examples=[EXAMPLE_SESSION])
    turn: int = Field(examples=[3])
    state: DialogueState
    bookings: list[Booking]

    @classmethod
    def of(cls, session_id: str, state: State, made: tuple[LedgerBooking, ...]) -> Self:
        return cls.model_validate(
            {"session_id": session_id, "turn": state.turn, "state": state, "bookings": made}
        )
