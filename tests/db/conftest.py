import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing

import pytest

from dora.db.database import Database
from tests.db.stores import admin_connection, scratch_postgres


@pytest.fixture(scope="session")
def _postgres_database() -> Iterator[str]:
    admin = os.environ.get("DORA_TEST_POSTGRES_URL")
    if not admin:
        pytest.skip("DORA_TEST_POSTGRES_URL is not set")
    with scratch_postgres(admin) as url:
        yield url


@pytest.fixture
def postgres_url(_postgres_database: str) -> str:
    """An empty database. Emptying one is far quicker than making one."""
    with admin_connection(_postgres_database) as connection:
        connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return _postgres_database


@pytest.fixture
def sqlite_url(tmp_path) -> str:
    return f"sqlite:///{tmp_path}/dora.db"


@pytest.fixture(params=["sqlite", "postgres"])
def url(request: pytest.FixtureRequest) -> str:
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def replica(url: str) -> Iterator[Callable[[], Database]]:
    """Opens the test's database again, sharing nothing with the others but SQL."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(Database(url)))


@pytest.fixture
def database(replica: Callable[[], Database]) -> Database:
    return replica()
