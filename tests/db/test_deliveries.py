import datetime as dt
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

from dora.db.deliveries import CLAIM, Deliveries, Outcome

NOW = dt.datetime.now(dt.UTC)
DAY = dt.timedelta(days=1)
SECOND = dt.timedelta(seconds=1)


@pytest.fixture
def queue(database):
    database.load({"restaurant": [{"name": "Thimble"}]})
    return Deliveries(database.store)


def book(database):
    details = {"people": "1", "time": "19:00"}
    return database.staff.add(
        "restaurant", "Thimble", dt.date(2027, 1, 8), details
    ).booking.reference


def due(queue, now=NOW, *, accepted=(), failed=(), room=8):
    outcomes = [Outcome(a, None) for a in accepted] + [Outcome(a, "HTTP 500") for a in failed]
    return queue.advance(outcomes, room=room, now=now)


def give_up(queue, attempt):
    """Fail it until the end, and say when each attempt was made."""
    times = [NOW]
    while not attempt.is_last:
        assert due(queue, times[-1], failed=[attempt]) == []
        times.append(queue.failures()[0].due_at)
        assert due(queue, times[-1] - SECOND) == []
        (attempt,) = due(queue, times[-1])
    due(queue, times[-1], failed=[attempt], room=0)
    return times


def test_retries_come_after_5_15_and_60_seconds_and_go_on_for_a_day(database, queue):
    book(database)
    times = give_up(queue, *due(queue))
    pauses = [(later - earlier).total_seconds() for earlier, later in pairwise(times)]
    assert pauses[:3] == [5, 15, 60]
    assert pauses == sorted(pauses)
    assert DAY <= times[-1] - NOW < DAY * 1.1
    assert (queue.waiting(), queue.failures()[0].due_at, due(queue, NOW + 2 * DAY)) == (0, None, [])
    queue.retry(now=NOW + 2 * DAY)
    assert len(due(queue, NOW + 2 * DAY)) == 1


def test_an_event_holds_up_its_own_booking_and_no_other(database, queue):
    database.staff.cancel(book(database))
    (created,) = due(queue)
    other = book(database)
    (unrelated,) = due(queue, failed=[created])
    assert unrelated.event.record.booking.reference == other
    (again,) = due(queue, NOW + 5 * SECOND, accepted=[unrelated])
    (cancelled,) = due(queue, NOW + 5 * SECOND, accepted=[again])
    assert (again.event, cancelled.event.type) == (created.event, "booking.cancelled")


def test_an_event_that_was_given_up_never_follows_a_later_one(database, queue):
    database.staff.cancel(book(database))
    give_up(queue, *due(queue))
    later = NOW + 2 * DAY
    (cancelled,) = due(queue, later)
    queue.retry(now=later)
    assert due(queue, later) == due(queue, later, accepted=[cancelled]) == []
    assert queue.waiting() == 0


def test_a_dead_replicas_claim_runs_out_and_its_late_news_changes_nothing(database, queue):
    book(database)
    (lost,) = due(queue)
    assert due(queue, NOW + CLAIM - SECOND) == []
    (again,) = due(queue, NOW + CLAIM)
    assert again.event.uid == lost.event.uid
    due(queue, NOW + CLAIM, failed=[lost])
    assert queue.failures() == due(queue, NOW + CLAIM + 10 * SECOND) == []


def test_replicas_at_once_claim_each_event_once(database, queue, replica):
    references = [book(database) for _ in range(24)]
    queues = [Deliveries(replica().store) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        claimed = [a for some in pool.map(lambda q: due(q, room=5), queues) for a in some]
    claimed += due(queue, room=24)
    assert sorted(a.event.record.booking.reference for a in claimed) == sorted(references)


@pytest.mark.parametrize(
    ("sending", "days", "sent"), [(False, 0.9, 1), (False, 2, 0), (True, 2, 1)]
)
def test_old_events_are_passed_over_only_while_no_webhook_is_set(
    database, queue, sending, days, sent
):
    book(database)
    queue.prune(sending=sending, now=dt.datetime.now(dt.UTC) + days * DAY)
    assert len(due(queue)) == sent


def test_what_was_given_up_goes_after_a_month(database, queue):
    book(database)
    give_up(queue, *due(queue))
    assert [queue.prune(sending=True, now=NOW + days * DAY) for days in (30, 32)] == [False, True]
    assert queue.failures() == []
