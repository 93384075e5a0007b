"""`python -m scripts.faults.webhooks`: every event arrives, though the receiver was down.

Staff make, amend and cancel bookings over two replicas while the receiver refuses connections. One
replica is killed among the writes, and the other once the deliveries have begun.
"""

import base64
import datetime as dt
import json
import secrets
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import Annotated

import httpx
import typer

from dora.db.database import Database
from scripts.faults.guests import Json
from scripts.faults.processes import Postgres, Redis, Replica, missing_programs
from scripts.faults.receiver import Arrival, Receiver

_VENUE = "Copper Ladle"
_WRITERS = 4
_GIVE_UP_SECONDS = 120
_WAIT_SECONDS = 900  # past the fifth retry

Told = Mapping[str, Sequence[tuple[str, Json]]]
"""For each reference, the type of each of its events and the booking that staff were given."""


@dataclass
class Report:
    bookings: int
    events: int
    arrivals: int
    seconds_down: int
    seconds_to_arrive: int
    losses: dict[str, int]

    @property
    def passed(self) -> bool:
        return not any(self.losses.values())


def run(*, bookings: int) -> Report:
    secret = f"whsec_{base64.b64encode(secrets.token_bytes(24)).decode()}"
    with ExitStack() as stack:
        receiver = stack.enter_context(Receiver(secret))
        settings = {
            "DORA_REDIS_URL": stack.enter_context(Redis()).url,
            "DORA_DATABASE_URL": stack.enter_context(Postgres()).url,
            "DORA_WEBHOOK_URL": receiver.url,
            "DORA_WEBHOOK_SECRET": secret,
        }
        with closing(Database(settings["DORA_DATABASE_URL"])) as database:
            database.load({"restaurant": [{"name": _VENUE}]})
        replicas = [stack.enter_context(Replica(settings)) for _ in range(2)]
        began = time.monotonic()
        told = _write(bookings, replicas)
        events = sum(map(len, told.values()))
        receiver.start()
        restored = time.monotonic()
        _wait(lambda: len(receiver.arrivals) > 0)
        replicas[1].kill()
        replicas[0].start()
        _wait(lambda: len({arrival.id for arrival in receiver.arrivals}) >= events)
        seconds = round(restored - began), round(time.monotonic() - restored)
    arrivals = receiver.arrivals
    return Report(len(told), events, len(arrivals), *seconds, audit(told, arrivals))


def audit(told: Told, arrivals: Sequence[Arrival]) -> dict[str, int]:
    """An event may arrive twice, but only under one id, and never first after a later one."""
    ids: dict[str, list[str]] = defaultdict(list)
    heard: dict[str, list[tuple[str, Json]]] = defaultdict(list)
    for arrival in arrivals:
        if arrival.event:
            event = arrival.event["type"], arrival.event["data"]
            ids[json.dumps(event, sort_keys=True)].append(arrival.id)
            if event not in (of_booking := heard[event[1]["reference"]]):
                of_booking.append(event)
    distinct = [set(each) for each in ids.values()]
    return {
        "missing_events": sum(e not in heard[r] for r, events in told.items() for e in events),
        "events_never_written": sum(e not in told.get(r, ()) for r in heard for e in heard[r]),
        "events_with_several_ids": sum(len(each) > 1 for each in distinct),
        "ids_with_several_events": sum(map(len, distinct)) - len(set().union(*distinct)),
        "bookings_out_of_order": sum(
            [e for e in heard[r] if e in events] != [e for e in events if e in heard[r]]
            for r, events in told.items()
        ),
        "bad_signatures": sum(arrival.event is None for arrival in arrivals),
    }


def _write(count: int, replicas: Sequence[Replica]) -> Told:
    """It leaves the first replica dead."""
    date = str(dt.date.today() + dt.timedelta(30))
    order = {"domain": "restaurant", "venue": _VENUE, "date": date}

    def send(number: int, method: str, path: str, body: Json | None = None) -> Json:
        deadline, headers = time.monotonic() + _GIVE_UP_SECONDS, {"Idempotency-Key": str(number)}
        while time.monotonic() < deadline:
            url = replicas[number % 2].url + path
            number += 1
            try:
                response = http.request(method, url, json=body, headers=headers)
            except httpx.TransportError:
                continue
            if response.status_code not in (429, 503):
                return response.raise_for_status().json()
            time.sleep(0.3)
        raise TimeoutError(f"a request went unanswered for {_GIVE_UP_SECONDS} seconds")

    def write(number: int) -> tuple[str, list[tuple[str, Json]]]:
        if number == count // 2:
            replicas[0].kill()
        details = {"people": "2", "time": "19:00", "note": f"<b>guest {number}</b> & co"}
        made = send(number, "POST", "/bookings", order | {"details": details})
        events, path = [("booking.created", made)], f"/bookings/{made['reference']}"
        if number % 2:
            more = {"details": {"people": "3"}}
            events.append(("booking.changed", send(number // 2, "PATCH", path, more)))
        if number % 3 == 0:
            events.append(("booking.cancelled", send(number, "POST", f"{path}/cancel")))
        return made["reference"], events

    http = httpx.Client(timeout=30, verify=False, trust_env=False)
    with http, ThreadPoolExecutor(_WRITERS) as pool:
        return dict(pool.map(write, range(count)))


def _wait(done: Callable[[], bool]) -> None:
    """The audit tells what a wait that ran out has left missing."""
    deadline = time.monotonic() + _WAIT_SECONDS
    while not done() and time.monotonic() < deadline:
        time.sleep(0.02)


def main(bookings: Annotated[int, typer.Option(min=2)] = 500) -> None:
    """Book while the webhook's receiver is down and replicas are killed; audit what arrives."""
    if missing := missing_programs():
        sys.exit(f"error: the drill starts servers of its own; install {' and '.join(missing)}")
    report = run(bookings=bookings)
    print(json.dumps({**vars(report), "passed": report.passed}, indent=2))
    sys.exit(not report.passed)


if __name__ == "__main__":
    typer.run(main)
