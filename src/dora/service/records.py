"""Bookings and handoffs with their customers, as staff routes and webhooks give them."""

import datetime as dt
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from dora.db.staff import BookingRecord
from dora.service.schemas import Booking, Contact


class StaffBooking(Booking):
    customer: Contact | None
    created_at: dt.datetime
    updated_at: dt.datetime

    @classmethod
    def of(cls, record: BookingRecord) -> Self:
        return cls(
            **dict(Booking.model_validate(record.booking)),
            customer=Contact.model_validate(record.customer) if record.customer else None,
            created_at=record.created_at,
            updated_at=record.updated_at,
        )


class Handoff(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    id: int = Field(examples=[7])
    kind: Literal["person", "message"] = Field(description="A wish for a person, or a message.")
    customer: Contact | None
    message: str = Field(examples=["We're running late"])
    reference: str | None = Field(description="The booking that it is about.", examples=[None])
    created_at: dt.datetime
    updated_at: dt.datetime
