"""What an operator's tools ask for."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel

from dora.service.problems import Code, documented
from dora.service.routes.context import parts

router = APIRouter(tags=["Operations"])


class Status(BaseModel):
    status: Literal["ok"] = "ok"


@router.get("/healthz")
async def alive() -> Status:
    """The process answers. It says nothing of the stores, since a restart would not mend them."""
    return Status()


@router.get("/readyz", responses=documented(Code.UNAVAILABLE))
async def ready(request: Request) -> Status:
    """The model is loaded, and the database and the session store answer."""
    await parts(request).health.check()
    return Status()


@router.get("/metrics", response_class=PlainTextResponse)
async def metrics(request: Request) -> Response:
    """Prometheus metrics, summed over this replica's workers."""
    return Response(parts(request).metrics.render(), media_type=CONTENT_TYPE_LATEST)
