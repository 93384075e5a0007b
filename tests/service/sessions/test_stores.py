"""One set of tests for the Redis store and its twin."""

import asyncio
from dataclasses import replace

import pytest

from dora.service.problems import Code, Problem
from dora.service.sessions.memory import MemoryStore
from dora.service.sessions.redis import RedisStore
from dora.service.sessions.store import Allowance, Claim, Kept, Limits, Quota, SessionBusyError, Use
from tests.service.harness import unique

pytestmark = pytest.mark.anyio

SHORT = 0.2


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def open_store(store_url):
    stores = []

    def open_store(**limits):
        given = Limits(**{"ttl": 60, **limits})
        stores.append(RedisStore(store_url, given) if store_url else MemoryStore(given))
        return stores[-1]

    yield open_store
    for store in stores:
        await store.close()


@pytest.fixture
def claim():
    session, client = unique(), unique()
    return lambda request=None: Claim(session_id=session, client=client, request=request)


async def test_a_fresh_state_is_stored_before_its_first_turn(open_store, claim):
    store = open_store()
    await store.release(await store.begin(claim(), fresh=b"first"))
    assert (await store.begin(claim(), fresh=b"second")).state == b"first"


async def test_a_lease_shuts_others_out_until_its_commit(open_store, claim):
    store = open_store()
    lease = await store.begin(claim(), fresh=b"0")
    with pytest.raises(SessionBusyError):
        await store.begin(claim(), fresh=b"0")
    with pytest.raises(SessionBusyError):
        await store.forget(lease.claim.session_id)
    assert await store.commit(lease, b"1")
    assert (await store.begin(claim(), fresh=b"0")).state == b"1"


async def test_a_lapsed_lease_can_neither_overwrite_nor_release_its_successor(open_store, claim):
    store = open_store(lease=2 * SHORT)
    stale = await store.begin(claim("late"), fresh=b"0")
    await asyncio.sleep(2.2 * SHORT)
    assert await store.commit(await store.begin(claim(), fresh=b"0"), b"1")
    current = await store.begin(claim(), fresh=b"0")
    assert not await store.commit(stale, b"lost", reply=b"never said")
    with pytest.raises(SessionBusyError):
        await store.begin(claim("late"), fresh=b"0")
    assert await store.read(current.claim.session_id) == b"1"


async def test_a_renewed_lease_keeps_its_session_alive(open_store, claim):
    store = open_store(ttl=SHORT, lease=4 * SHORT)
    lease = await store.begin(claim(), fresh=b"0")
    for _ in range(6):
        await asyncio.sleep(SHORT)
        await store.renew(lease)
    with pytest.raises(SessionBusyError):
        await store.begin(claim(), fresh=b"0")
    assert await store.commit(lease, b"1")


@pytest.mark.parametrize("end", ["expired", "forgotten"])
async def test_a_reply_is_kept_no_longer_than_its_session(open_store, claim, end):
    store = open_store(ttl=2 * SHORT if end == "expired" else 60)
    await store.commit(await store.begin(claim("r"), fresh=b"0"), b"1", reply=b"reply")
    assert await store.begin(claim("r"), fresh=b"0") == Kept(b"reply")
    if end == "expired":
        await asyncio.sleep(2.2 * SHORT)
    assert await store.forget(claim().session_id) == (end == "forgotten")
    await store.release(await store.begin(claim(), fresh=b"new"))
    assert (await store.begin(claim("r"), fresh=b"0")).state == b"new"


async def test_the_turn_limit_lifts_with_its_window(open_store, claim):
    store = open_store(turns=1, window=2 * SHORT)
    await store.release(await store.begin(claim(), fresh=b"0"))
    with pytest.raises(Problem) as refused:
        await store.begin(claim(), fresh=b"0")
    assert (refused.value.code, refused.value.retry_after) == (Code.RATE_LIMITED, 1)
    await asyncio.sleep(2.2 * SHORT)
    assert (await store.begin(claim(), fresh=b"0")).state == b"0"


async def test_a_client_past_its_limit_can_store_nothing_new(open_store, claim):
    store, first = open_store(new_sessions=1), claim(unique())
    assert await store.open(first) == first.session_id
    await store.begin(first, fresh=b"0")
    assert await store.open(replace(first, session_id=unique())) == first.session_id

    second = replace(first, session_id=unique(), request=unique())
    with pytest.raises(Problem):
        await store.open(second)
    with pytest.raises(Problem):
        await store.begin(second, fresh=b"0")
    assert await store.read(second.session_id) is None
    assert (await store.begin(replace(second, client=unique()), fresh=b"0")).state == b"0"


async def test_a_quota_comes_back_when_its_holder_dies_or_its_window_passes(open_store):
    store = open_store(lease=SHORT, quotas={Quota.BOOKINGS: Allowance(1, 3 * SHORT)})
    client = unique()

    def begin():
        claim = Claim(session_id=unique(), client=client, uses={Quota.BOOKINGS: Use.HOLD})
        return store.begin(claim, fresh=b"new")

    await begin()
    with pytest.raises(SessionBusyError):
        await begin()
    await asyncio.sleep(1.5 * SHORT)
    await store.commit(await begin(), b"booked", spent={Quota.BOOKINGS: "a"})
    assert (await begin()).exhausted == {Quota.BOOKINGS}
    await asyncio.sleep(3.5 * SHORT)
    assert (await begin()).exhausted == set()
