"""Bookings, for staff."""

import asyncio
import datetime as dt
from collections.abc import Callable
from typing import Annotated, Self
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Depends, Query, Request
from pydantic import BaseModel, Field
from tzlocal import get_localzone

from dora.db.staff import BookingRecord
from dora.errors import DoraError, StoreUnavailableError
from dora.service.problems import Code, Problem, documented
from dora.service.routes.context import parts, require_key
from dora.service.schemas import Booking, Customer, Identifier

router = APIRouter(
    prefix="/bookings",
    tags=["Staff"],
    dependencies=[Depends(require_key)],
    responses=documented(Code.UNAUTHORIZED, Code.INVALID, Code.UNAVAILABLE),
)


class StaffBooking(Booking):
    customer: Customer | None
    created_at: dt.datetime
    updated_at: dt.datetime

    @classmethod
    def of(cls, record: BookingRecord) -> Self:
        return cls(
            **dict(Booking.model_validate(record.booking)),
            customer=Customer.model_validate(record.customer) if record.customer else None,
            created_at=record.created_at,
            updated_at=record.updated_at,
        )


class BookingPage(BaseModel):
    bookings: list[StaffBooking]
    next_cursor: str | None = Field(description="Send it as `cursor`. Null on the last page.")


class _PageQuery(BaseModel):
    since: dt.datetime | None = Field(
        None,
        description="ISO 8601. Without an offset, it is in the service's time zone.",
        examples=["2027-01-08T00:00:00Z"],
    )
    cursor: str | None = Field(None, description="The previous page's `next_cursor`.")
    limit: int = Field(100, ge=1, le=1000)


@router.get("")
async def list_bookings(query: Annotated[_PageQuery, Query()], request: Request) -> BookingPage:
    """Bookings made or changed since a time, oldest change first."""
    service, since = parts(request), query.since
    if since is not None and since.tzinfo is None:
        zone = service.settings.timezone
        since = since.replace(tzinfo=ZoneInfo(zone) if zone else get_localzone())
    staff = service.database.staff
    try:
        records, cursor = await service.health.watch(
            asyncio.to_thread(staff.since, since, cursor=query.cursor, limit=query.limit)
        )
    except StoreUnavailableError:
        raise
    except DoraError as error:
        raise Problem(Code.INVALID, str(error)) from None
    return BookingPage(bookings=list(map(StaffBooking.of, records)), next_cursor=cursor)


@router.get("/{reference}", responses=documented(Code.NOT_FOUND))
async def read_booking(reference: Identifier, request: Request) -> StaffBooking:
    """One booking, with its customer."""
    return await _one(parts(request).database.staff.get, reference, request)


@router.post("/{reference}/cancel", responses=documented(Code.NOT_FOUND))
async def cancel_booking(reference: Identifier, request: Request) -> StaffBooking:
    """Cancel it and free its places. Cancelling again changes nothing."""
    return await _one(parts(request).database.staff.cancel, reference, request)


async def _one(
    action: Callable[[str], BookingRecord | None], reference: str, request: Request
) -> StaffBooking:
    record = await parts(request).health.watch(asyncio.to_thread(action, reference))
    if record is None:
        raise Problem(Code.NOT_FOUND, "No booking has this reference.")
    return StaffBooking.of(record)
