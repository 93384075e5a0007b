"""A SELECT that is compiled once and then run by the driver alone.

SQLAlchemy's own execution costs more than a search's queries do. Without it, values are neither
converted nor expanded, so parameters and columns must be plain integers, text or bytes.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa

_Compiled = tuple[str, Mapping[str, Any], Sequence[str] | None]


class Prepared:
    def __init__(self, statement: sa.ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[str, _Compiled] = {}

    def rows(self, connection: sa.Connection, parameters: Mapping[str, object]) -> Sequence[Any]:
        dialect = connection.dialect
        sql, defaults, order = self._compiled.get(dialect.name) or self._compile(dialect)
        named = {**defaults, **parameters}
        pooled = connection.connection
        try:
            cursor = pooled.cursor()
            cursor.execute(sql, named if order is None else [named[name] for name in order])
            return cursor.fetchall()
        except dialect.loaded_dbapi.Error as error:
            # Raise what SQLAlchemy would, so that the store treats both ways of running alike.
            lost = dialect.is_disconnect(error, pooled, None)
            if lost:
                connection.invalidate(error)
            raise sa.exc.DBAPIError.instance(
                sql, None, error, dialect.loaded_dbapi.Error, connection_invalidated=lost
            ) from error

    def _compile(self, dialect: sa.Dialect) -> _Compiled:
        compiled: Any = self._statement.compile(dialect=dialect)
        self._compiled[dialect.name] = (compiled.string, compiled.params, compiled.positiontup)
        return self._compiled[dialect.name]
