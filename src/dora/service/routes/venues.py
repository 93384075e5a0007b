"""What can be booked and how full it is, for staff."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from fastapi import Query, Request
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from dora.db.database import Database
from dora.db.directory import find_venues
from dora.dialogue.schema import Domain, Kind, Way
from dora.service.routes.context import parts
from dora.service.routes.staff import Day, ask, staff_router
from dora.service.schemas import EXAMPLE_DOMAIN, Identifier, storable

router = staff_router()

_NOUNS = {
    "stay": "nights",
    "departure": "from",
    "destination": "to",
    "leave": "leave at",
    "arrive": "arrive by",
}
_EITHER = ("leave", "arrive")  # a ride needs one of them


class Detail(BaseModel):
    name: str = Field(description="Its key in a booking's `details`.", examples=["time"])
    kind: Kind = Field(examples=["time"])
    noun: str = Field(examples=["time"])
    required: bool


class BookableDomain(BaseModel):
    name: str = Field(examples=["salon"])
    noun: str = Field(examples=["appointment"])
    way: Way = Field(examples=["appointment"])
    label: str = Field(description="The field that names a row.", examples=["service"])
    holds: str | None = Field(description="An appointment's resource.", examples=["stylist"])
    venues: int = Field(description="How many rows it has.", examples=[12])
    ask: list[str] = Field(description="What the chat asks for.", examples=[["name", "phone"]])
    details: list[Detail]

    @classmethod
    def of(cls, domain: Domain, size: int) -> Self:
        assert domain.way is not None
        return cls(
            name=domain.name,
            noun=domain.noun,
            way=domain.way,
            label=domain.label,
            holds=domain.rules.holds,
            venues=size,
            ask=list(domain.rules.ask),
            details=list(_details(domain)),
        )


class Domains(BaseModel):
    domains: list[BookableDomain]


class Row(BaseModel):
    domain: str = Field(examples=[EXAMPLE_DOMAIN])
    venue: str = Field(description="What to send to `POST /bookings`.", examples=["Thimble"])
    label: str = Field(examples=["Thimble"])
    facts: dict[str, str] = Field(examples=[{"name": "Thimble", "capacity": "40"}])


class Rows(BaseModel):
    venues: list[Row]
    count: int = Field(description="All that match, of which these are the first.")


class _RowQuery(BaseModel):
    domain: Identifier = Field(examples=[EXAMPLE_DOMAIN])
    q: Annotated[str, BeforeValidator(storable)] = Field(
        "", max_length=254, description="Words, or parts of them, from its name or its facts."
    )
    limit: int = Field(50, ge=1, le=1000)


class Occupancy(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    domain: str = Field(examples=[EXAMPLE_DOMAIN])
    venue: str = Field(description="Or an appointment's resource.", examples=["Thimble"])
    unit: Literal["people", "rooms", "minutes"]
    bookings: int = Field(examples=[9])
    people: int = Field(examples=[31])
    taken: int = Field(description="The most at once; or the minutes in all.", examples=[28])
    capacity: int | None = Field(description="In the same unit.", examples=[40])


class Fullness(BaseModel):
    venues: list[Occupancy]


@router.get("/domains")
async def list_domains(request: Request) -> Domains:
    """The domains that have something to book, with the details that a booking takes."""
    return await ask(request, _domains, parts(request).database)


@router.get("/venues")
async def list_venues(query: Annotated[_RowQuery, Query()], request: Request) -> Rows:
    """A domain's rows, by name."""
    return await ask(request, _rows, parts(request).database, query)


@router.get("/fullness")
async def read_fullness(date: Annotated[Day, Query()], request: Request) -> Fullness:
    """How full each venue is that has a booking on the date."""
    found = await ask(request, parts(request).database.staff.occupancy, date)
    return Fullness(venues=list(map(Occupancy.model_validate, found)))


def _domains(database: Database) -> Domains:
    database.catalogue.refresh()
    sizes, schema = database.catalogue.sizes(), database.catalogue.schema()
    bookable = [domain for domain in schema.values() if domain.way and domain.name in sizes]
    return Domains(domains=[BookableDomain.of(domain, sizes[domain.name]) for domain in bookable])


def _rows(database: Database, query: _RowQuery) -> Rows:
    database.catalogue.refresh()
    numbers, count = find_venues(database.store, query.domain, query.q, limit=query.limit)
    rows = [
        Row(
            domain=row.domain,
            venue=row.facts.get("id", row.label),
            label=row.label,
            facts=dict(row.facts),
        )
        for row in filter(None, map(database.catalogue.venue, numbers))
    ]
    return Rows(venues=rows, count=count)


def _details(domain: Domain) -> Iterator[Detail]:
    for slot in domain.booking:
        if (kind := domain.slots[slot]) is not Kind.DAY:  # which the date gives
            yield Detail(
                name=slot, kind=kind, noun=_NOUNS.get(slot, slot), required=slot not in _EITHER
            )
    if domain.way is Way.NIGHTS:
        yield Detail(name="rooms", kind=Kind.COUNT, noun="rooms", required=False)
    if (holds := domain.rules.holds) and holds != domain.label:
        yield Detail(name=holds, kind=Kind.TERM, noun=domain.fields[holds].noun, required=False)
    yield Detail(name="note", kind=Kind.TEXT, noun="note", required=False)
