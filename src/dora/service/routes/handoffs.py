"""Requests for a person and messages, for staff to tick off."""

from typing import Annotated

from fastapi import Path, Request
from pydantic import BaseModel

from dora.service.problems import Code, Problem, documented
from dora.service.records import Handoff
from dora.service.routes.context import parts
from dora.service.routes.staff import WRITE_ERRORS, ask, staff_router

router = staff_router(prefix="/handoffs")

_UNKNOWN = "There is no such handoff."


class Handoffs(BaseModel):
    handoffs: list[Handoff]


@router.get("")
async def list_handoffs(request: Request) -> Handoffs:
    """The open ones, oldest first."""
    handoffs = await ask(request, parts(request).database.staff.handoffs)
    return Handoffs(handoffs=list(map(Handoff.model_validate, handoffs)))


@router.post(
    "/{id}/close",
    status_code=204,
    responses=WRITE_ERRORS | documented(Problem(Code.NOT_FOUND, _UNKNOWN)),
)
async def close_handoff(id: Annotated[int, Path(ge=0, lt=2**31)], request: Request) -> None:
    """Tick it off. Doing so again changes nothing."""
    if await ask(request, parts(request).database.staff.close_handoff, id) is None:
        raise Problem(Code.NOT_FOUND, _UNKNOWN)
