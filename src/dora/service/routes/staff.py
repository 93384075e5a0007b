"""What the staff routes share: their guard, and how the database's refusals become errors."""

import datetime as dt
from collections.abc import Callable
from typing import Annotated, ParamSpec, TypeVar

from fastapi import APIRouter, Depends, Request
from pydantic import AfterValidator, BeforeValidator, Field

from dora.errors import DoraError, StoreUnavailableError
from dora.service.problems import Code, Problem, documented
from dora.service.routes.context import Key, parts
from dora.service.schemas import storable

P = ParamSpec("P")
T = TypeVar("T")

WRITE_ERRORS = documented(Code.FORBIDDEN)

_INVALID = Problem(Code.INVALID, "date: its year should be from 2000 to 2999")


def _plausible(date: dt.date) -> dt.date:
    if not 2000 <= date.year < 3000:
        raise ValueError("its year should be from 2000 to 2999")
    return date


Day = Annotated[dt.date, AfterValidator(_plausible), Field(examples=["2027-01-08"])]
Name = Annotated[
    str, Field(min_length=1, max_length=254, coerce_numbers_to_str=True), BeforeValidator(storable)
]


async def _guard(request: Request, key: Key) -> None:
    access = parts(request).access
    # CORS only hides the answer: a page anywhere can still have a browser send a plain POST.
    if request.method != "GET" and not access.allows_origin(request.headers):
        raise Problem(Code.FORBIDDEN)
    access.require_key(key)


def staff_router(*, prefix: str = "") -> APIRouter:
    return APIRouter(
        prefix=prefix,
        tags=["Staff"],
        dependencies=[Depends(_guard)],
        responses=documented(Code.UNAUTHORIZED, _INVALID, Code.UNAVAILABLE),
    )


async def ask(request: Request, call: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call the database. A mistake that the caller can mend is a 422."""
    try:
        return await parts(request).wait_for(call, *args, **kwargs)
    except StoreUnavailableError:
        raise
    except DoraError as error:
        raise Problem(Code.INVALID, str(error)) from None
