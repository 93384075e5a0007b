"""Sends the ledger's events to the operator's receiver, as Standard Webhooks."""

import asyncio
import base64
import datetime as dt
import hmac
import time
from contextlib import suppress
from importlib.metadata import version

import httpx
from pydantic import BaseModel

from dora.db.deliveries import CLAIM, Attempt, Deliveries, Outcome
from dora.db.events import Event
from dora.db.staff import BookingRecord
from dora.errors import StoreUnavailableError
from dora.service.logs import log
from dora.service.metrics import Metrics
from dora.service.records import Handoff, StaffBooking
from dora.service.threads import Lane

TIMEOUT = CLAIM.total_seconds() - 5  # for a whole attempt; the rest is for recording its outcome

_AT_ONCE = 8
_POLL_SECONDS = 0.5
_GRACE_SECONDS = 1


class _Payload(BaseModel):
    type: str
    timestamp: dt.datetime
    data: StaffBooking | Handoff


class Sender:
    def __init__(
        self, deliveries: Deliveries, *, url: str, key: bytes, lane: Lane, metrics: Metrics
    ) -> None:
        self._deliveries = deliveries
        self._url, self._key = url, key
        self._lane = lane
        self._metrics = metrics
        self._sending: set[asyncio.Task[Outcome]] = set()
        self._client = httpx.AsyncClient(
            headers={"User-Agent": f"DORA/{version('dora-dialogue')}"},
            verify=httpx.create_ssl_context(),  # which reads SSL_CERT_FILE
            trust_env=False,
            timeout=None,  # its own is for each read, which a trickle would never reach
        )

    async def advance(self) -> None:
        """Start the attempts that are due, and wait a little for one to end."""
        for attempt in await self._settle(claiming=True):
            self._sending.add(asyncio.create_task(self._attempt(attempt)))
        if self._sending:
            first = asyncio.FIRST_COMPLETED
            await asyncio.wait(self._sending, timeout=_POLL_SECONDS, return_when=first)
        else:
            await asyncio.sleep(_POLL_SECONDS)

    async def measure(self) -> None:
        self._metrics.webhooks_waiting.set(await self._lane.run(self._deliveries.waiting))

    async def close(self) -> None:
        """An attempt that is cut short is made again, by any replica, once its claim runs out."""
        if self._sending:
            await asyncio.wait(self._sending, timeout=_GRACE_SECONDS)
            with suppress(StoreUnavailableError):
                await self._settle(claiming=False)
        for task in self._sending:
            task.cancel()
        await asyncio.gather(*self._sending, return_exceptions=True)
        await self._client.aclose()

    async def _settle(self, *, claiming: bool) -> list[Attempt]:
        ended = {task for task in self._sending if task.done()}
        claimed = await self._lane.run(
            self._deliveries.advance,
            [task.result() for task in ended],
            room=_AT_ONCE - len(self._sending - ended) if claiming else 0,
            now=dt.datetime.now(dt.UTC),
        )
        self._sending -= ended
        return claimed

    async def _attempt(self, attempt: Attempt) -> Outcome:
        cause = await self._post(attempt.event)
        if cause is None:
            self._metrics.webhooks.labels("delivered").inc()
        else:
            self._metrics.webhooks.labels("given_up" if attempt.is_last else "failed").inc()
            log.warning("webhook failed", id=attempt.event.uid, cause=cause, last=attempt.is_last)
        return Outcome(attempt, cause)

    async def _post(self, event: Event) -> str | None:
        """Why it failed, in words that quote neither the URL nor the receiver."""
        try:
            body = _body(event)
            headers = _signed(self._key, event.uid, body)
            async with (
                asyncio.timeout(TIMEOUT),
                self._client.stream("POST", self._url, content=body, headers=headers) as response,
            ):
                return None if response.is_success else f"HTTP {response.status_code}"
        except TimeoutError:
            return f"no answer in {TIMEOUT:.0f} seconds"
        except httpx.ConnectError:
            return "could not connect"
        except httpx.HTTPError:
            return "the connection broke"
        except Exception as error:  # one event's bug must not stop the others
            log.error("webhook could not be sent", exc_info=error)
            return "a fault in the service, which its log has"


def _body(event: Event) -> bytes:
    record = event.record
    data = (
        StaffBooking.of(record)
        if isinstance(record, BookingRecord)
        else Handoff.model_validate(record)
    )
    return (
        _Payload(type=event.type, timestamp=event.created_at, data=data).model_dump_json().encode()
    )


def _signed(key: bytes, uid: str, body: bytes) -> dict[str, str]:
    timestamp = str(int(time.time()))
    signature = hmac.digest(key, f"{uid}.{timestamp}.".encode() + body, "sha256")
    return {
        "Content-Type": "application/json",
        "webhook-id": uid,
        "webhook-timestamp": timestamp,
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }
