from contextlib import closing

import pytest
import sqlalchemy as sa

from dora.db.database import Database
from dora.db.store import hurried
from dora.errors import DoraError, StoreUnavailableError


def test_no_statement_is_prepared_on_the_server(postgres_url):
    with closing(Database(postgres_url)) as database:
        for _ in range(10):
            database.ping()
        prepared = sa.text("SELECT count(*) FROM pg_prepared_statements")
        assert database.store.read(lambda connection: connection.scalar(prepared)) == 0


def test_the_url_sets_the_pools_size(postgres_url):
    url = sa.make_url(postgres_url).update_query_dict({"pool_size": "1"})
    with closing(Database(url.render_as_string(hide_password=False))) as database:
        with pytest.raises(StoreUnavailableError, match="busy"):
            database.store.read(lambda _: database.ping())
        database.ping()


@pytest.mark.parametrize("size", ["0", "-1", "many"])
def test_a_bad_pool_size_is_named(size):
    with pytest.raises(DoraError, match="pool_size"):
        Database(f"postgresql://127.0.0.1:1/dora?pool_size={size}")


def test_only_a_hurried_write_waits_less_for_a_lock(postgres_url):
    with closing(Database(postgres_url)) as database:

        def wait():
            return database.store.write(lambda c: c.scalar(sa.text("SHOW lock_timeout")))

        with hurried():
            assert wait() == "50ms"
        assert wait() == "1s"
