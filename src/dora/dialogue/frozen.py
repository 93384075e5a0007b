"""`dataclasses.replace` at a fifth of its cost, since a turn calls it some forty times."""

import dataclasses
from functools import cache
from typing import TYPE_CHECKING, Any

__all__ = ["replace"]


def _replace(old: Any, /, **changes: Any) -> Any:
    """Copies the fields without `__init__`. What a `cached_property` worked out is left behind."""
    kind: type = type(old)
    names = _copied_fields(kind)
    if not names or not changes.keys() <= names:
        return dataclasses.replace(old, **changes)
    new: Any = object.__new__(kind)
    values = new.__dict__
    values.update(old.__dict__, **changes)
    if len(values) > len(names):
        for cached in values.keys() - names:
            del values[cached]
    return new


@cache
def _copied_fields(kind: Any) -> frozenset[str]:
    """Empty, if only its `__init__` can make one."""
    plain = kind.__dictoffset__ and not hasattr(kind, "__slots__")
    plain = plain and not hasattr(kind, "__post_init__")
    return frozenset(field.name for field in dataclasses.fields(kind) if plain)


if TYPE_CHECKING:  # which checks the changes against the fields
    from dataclasses import replace
else:
    replace = _replace
