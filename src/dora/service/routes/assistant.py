"""What a chat window needs before the first turn."""

import datetime as dt
from typing import Self

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from dora.dialogue.schema import Domain, Kind, Way
from dora.service.problems import Code, documented
from dora.service.routes.context import parts
from dora.service.routes.pages import FOR_ANY_SITE

router = APIRouter(tags=["Conversations"])


class FieldOutline(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    kind: Kind = Field(examples=["money"])
    noun: str = Field(examples=["price"])
    internal: bool = Field(
        description="It serves the desk, and is not for showing.", examples=[False]
    )


class DomainOutline(BaseModel):
    noun: str = Field(examples=["appointment"])
    label: str = Field(description="The field that names a row.", examples=["service"])
    way: Way | None = Field(description="How it is booked.", examples=["appointment"])
    holds: str | None = Field(description="An appointment's resource.", examples=["stylist"])
    fields: dict[str, FieldOutline]

    @classmethod
    def of(cls, domain: Domain) -> Self:
        return cls(
            noun=domain.noun,
            label=domain.label,
            way=domain.way,
            holds=domain.rules.holds,
            fields={name: FieldOutline.model_validate(f) for name, f in domain.fields.items()},
        )


class Introduction(BaseModel):
    name: str | None = Field(examples=["Bramble Hair"])
    greeting: str = Field(examples=["Hello from Bramble Hair!"])
    suggestions: list[str] = Field(examples=[["How much is a gents cut?"]])
    locale: str = Field(description="A BCP 47 tag.", examples=["en-GB"])
    contact: str | None = Field(examples=["01632 960777"])
    today: dt.date = Field(description="By the assistant's clock.")
    now: str = Field(description="The venues' local time.", examples=["2027-01-06T09:00"])
    chat_needs_key: bool
    staff_needs_key: bool
    transcripts: bool = Field(description="Whether turns are kept for staff to review.")
    domains: dict[str, DomainOutline] = Field(description="The schema, for drawing cards.")


@router.get("/assistant", responses=documented(Code.UNAVAILABLE))
async def introduce(request: Request, response: Response) -> Introduction:
    """The assistant's name, greeting and opening suggestions. Any site may read them."""
    service = parts(request)
    assistant, now = service.engine.assistant, service.engine.now()
    greeting, suggestions = await service.wait_for(service.engine.opening)
    schema = await service.wait_for(service.database.catalogue.schema)
    response.headers.update(FOR_ANY_SITE)
    return Introduction(
        name=assistant.name,
        greeting=greeting,
        suggestions=list(suggestions),
        locale=(assistant.locale or "en_GB").replace("_", "-"),
        contact=assistant.contact,
        today=now.date(),
        now=f"{now:%Y-%m-%dT%H:%M}",
        chat_needs_key=not service.access.is_public(None),
        staff_needs_key=bool(service.settings.api_keys),
        transcripts=service.settings.transcript_days > 0,
        domains={name: DomainOutline.of(domain) for name, domain in schema.items()},
    )
