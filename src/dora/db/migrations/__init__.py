"""Brings a database up to today's tables. Alembic is imported only when there is work for it."""

from pathlib import Path

import sqlalchemy as sa

from dora.db.store import Store
from dora.errors import DoraError

HEAD = "0002"
VERSION_TABLE = "dora_version"  # not Alembic's default, which another application may be using


def migrate(store: Store) -> None:
    if store.read(_version) != HEAD:
        store.maintain(_upgrade)


def _version(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table(VERSION_TABLE):
        return None
    return connection.scalar(
        sa.select(sa.column("version_num")).select_from(sa.table(VERSION_TABLE))
    )


def _upgrade(connection: sa.Connection) -> None:
    version = _version(connection)
    if version == HEAD:  # another replica had the lock first
        return
    if version is not None and version > HEAD:
        raise DoraError(
            f"the database has format {version}, and this DORA reads up to {HEAD}; upgrade DORA"
        )

    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(config, HEAD)
