"""Bookings, for staff."""

import datetime as dt
from typing import Annotated

from fastapi import Header, Query, Request
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from dora.db.staff import BookingRecord
from dora.db.staff_orders import REASONS
from dora.dialogue import bookings
from dora.service.problems import Code, Problem, documented
from dora.service.records import StaffBooking
from dora.service.routes.context import parts
from dora.service.routes.staff import WRITE_ERRORS, Day, Name, ask, staff_router
from dora.service.schemas import EXAMPLE_DOMAIN, Customer, Identifier, storable

router = staff_router(prefix="/bookings")

_Details = dict[
    Identifier,
    Annotated[str, Field(max_length=1000, coerce_numbers_to_str=True), BeforeValidator(storable)]
    | None,
]


def _unknown() -> Problem:
    return Problem(Code.NOT_FOUND, "No booking has this reference.")


def _refused(refusal: bookings.Refusal) -> Problem:
    return Problem(Code.CONFLICT, REASONS[refusal], reason=refusal)


_UNKNOWN = documented(_unknown())
_REFUSED = documented(_refused(bookings.Refusal.FULL), Code.TOO_LARGE)


class BookingPage(BaseModel):
    bookings: list[StaffBooking]
    next_cursor: str | None = Field(description="Send it as `cursor`. Null on the last page.")


class _PageQuery(BaseModel):
    since: dt.datetime | None = Field(
        None,
        description="ISO 8601. Without an offset, it is in the service's time zone.",
        examples=["2027-01-08T00:00:00Z"],
    )
    date: Day | None = Field(None, description="The date that is booked for.")
    venue: Name | None = Field(None, description="A name or an id.")
    q: Name | None = Field(None, description="Part of a name, a phone number or a reference.")
    cursor: str | None = Field(None, description="The previous page's `next_cursor`.")
    limit: int = Field(100, ge=1, le=1000)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: dict[str, object]) -> dict[str, object]:
        """A form sends its empty boxes too."""
        blank = {name for name in ("date", "venue", "q") if not str(given.get(name)).strip()}
        return {name: value for name, value in given.items() if name not in blank}


class NewBooking(BaseModel):
    model_config = ConfigDict(extra="forbid")

    domain: Identifier = Field(examples=[EXAMPLE_DOMAIN])
    venue: Name = Field(description="A name or an id.", examples=["Trattoria Sole"])
    date: Day
    details: _Details = Field(
        default_factory=dict,
        description="`GET /domains` lists each domain's.",
        examples=[{"people": "4", "time": "19:30"}],
    )
    customer: Customer | None = None


class Amendment(BaseModel):
    """What is left out stays. A null or empty note, name, phone or email is removed."""

    model_config = ConfigDict(extra="forbid")

    date: Day | None = None
    details: _Details | None = Field(None, examples=[{"time": "20:00"}])
    customer: Customer | None = None


@router.get("")
async def list_bookings(query: Annotated[_PageQuery, Query()], request: Request) -> BookingPage:
    """Bookings made or changed since a time, oldest change first.

    With `date`, `venue` or `q` instead, those that match, by the time that they are for.
    """
    find = _search if query.date or query.venue or query.q else _changes
    records, cursor = await find(query, request)
    return BookingPage(bookings=list(map(StaffBooking.of, records)), next_cursor=cursor)


@router.post("", status_code=201, responses=WRITE_ERRORS | _REFUSED)
async def add_booking(
    body: NewBooking,
    request: Request,
    idempotency_key: Annotated[
        Identifier | None, Header(description="Repeat it to get the first booking again.")
    ] = None,
) -> StaffBooking:
    """Book, under the same hours and capacity as the chat."""
    details = {name: value for name, value in body.details.items() if value}
    customer = bookings.Customer(**body.customer.model_dump()) if body.customer else None
    add = parts(request).database.staff.add
    return _answer(
        await ask(
            request, add, body.domain, body.venue, body.date, details, customer, key=idempotency_key
        )
    )


@router.get("/{reference}", responses=_UNKNOWN)
async def read_booking(reference: Identifier, request: Request) -> StaffBooking:
    """One booking, with its customer."""
    return _answer(await ask(request, parts(request).database.staff.get, reference))


@router.patch("/{reference}", responses=WRITE_ERRORS | _UNKNOWN | _REFUSED)
async def amend_booking(reference: Identifier, body: Amendment, request: Request) -> StaffBooking:
    """Merge these into the booking. A refusal leaves it as it was."""
    amend = parts(request).database.staff.amend
    return _answer(await ask(request, amend, reference, **body.model_dump(exclude_unset=True)))


@router.post("/{reference}/cancel", responses=WRITE_ERRORS | _UNKNOWN)
async def cancel_booking(reference: Identifier, request: Request) -> StaffBooking:
    """Cancel it and free its places. Cancelling again changes nothing."""
    return _answer(await ask(request, parts(request).database.staff.cancel, reference))


_Page = tuple[tuple[BookingRecord, ...], str | None]


async def _changes(query: _PageQuery, request: Request) -> _Page:
    service, since = parts(request), query.since
    if since is not None and since.tzinfo is None:
        since = since.replace(tzinfo=service.settings.zone)
    changes = service.database.staff.since
    return await ask(request, changes, since, cursor=query.cursor, limit=query.limit)


async def _search(query: _PageQuery, request: Request) -> _Page:
    if query.since is not None:
        raise Problem(Code.INVALID, "since: it does not go with date, venue or q")
    cursor = query.cursor or "0"
    if not (cursor.isascii() and cursor.isdecimal() and len(cursor) < 10):
        raise Problem(Code.INVALID, "cursor: send the one that came with the previous page")
    found = await ask(
        request,
        parts(request).database.staff.search,
        date=query.date,
        venue=query.venue,
        text=query.q,
        limit=query.limit + 1,
        offset=int(cursor),
    )
    return found[: query.limit], str(int(cursor) + query.limit) if found[query.limit :] else None


def _answer(outcome: BookingRecord | bookings.Refusal | None) -> StaffBooking:
    match outcome:
        case None:
            raise _unknown()
        case bookings.Refusal():
            raise _refused(outcome)
    return StaffBooking.of(outcome)
