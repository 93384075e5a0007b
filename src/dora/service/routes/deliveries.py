"""How the webhooks are faring, for staff."""

import datetime as dt
from typing import Self

from fastapi import Request
from pydantic import BaseModel, Field

from dora.db.deliveries import Failure
from dora.db.staff import BookingRecord
from dora.service.routes.context import parts
from dora.service.routes.staff import WRITE_ERRORS, ask, staff_router

router = staff_router(prefix="/deliveries")


class FailedDelivery(BaseModel):
    id: str = Field(description="The event's `webhook-id`.")
    type: str = Field(examples=["booking.created"])
    reference: str | None = Field(examples=["KX7G2M4Q"])
    created_at: dt.datetime
    attempts: int = Field(examples=[4])
    cause: str = Field(examples=["HTTP 500"])
    next_attempt_at: dt.datetime | None = Field(description="Null once it is given up.")

    @classmethod
    def of(cls, failure: Failure) -> Self:
        event, record = failure.event, failure.event.record
        return cls(
            id=event.uid,
            type=event.type,
            reference=(record.booking if isinstance(record, BookingRecord) else record).reference,
            created_at=event.created_at,
            attempts=failure.attempts,
            cause=failure.cause,
            next_attempt_at=failure.due_at,
        )


class DeliveryReport(BaseModel):
    enabled: bool = Field(description="Whether `DORA_WEBHOOK_URL` is set.")
    waiting: int = Field(description="Events that have yet to be accepted, and are still tried.")
    failures: list[FailedDelivery] = Field(description="The latest 100, newest first.")


@router.get("")
async def list_deliveries(request: Request) -> DeliveryReport:
    """The events that the webhook's receiver has not accepted."""
    service = parts(request)
    return DeliveryReport(
        enabled=service.settings.webhook_url is not None,
        waiting=await ask(request, service.deliveries.waiting),
        failures=list(map(FailedDelivery.of, await ask(request, service.deliveries.failures))),
    )


@router.post("/retry", status_code=204, responses=WRITE_ERRORS)
async def retry_deliveries(request: Request) -> None:
    """Try every failed event again now, those that were given up too."""
    await ask(request, parts(request).deliveries.retry, now=dt.datetime.now(dt.UTC))
