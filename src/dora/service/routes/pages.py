"""The demo page, the widget and the staff page. They load without a key."""

from pathlib import Path

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

router = APIRouter(include_in_schema=False)

STATIC = Path(__file__).parent.parent / "static"

FOR_ANY_SITE = {"Access-Control-Allow-Origin": "*", "Cache-Control": "no-cache"}
"""The headers of what the widget loads from another site's page."""

_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'"


class Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(FOR_ANY_SITE)
        if path == "staff.html":  # the same page as /staff, and no more to be framed
            response.headers.update(_STAFF_HEADERS)
        return response


_DEMO_HEADERS = {"Content-Security-Policy": _POLICY, "Cache-Control": "no-cache"}
_STAFF_HEADERS = {**_DEMO_HEADERS, "Content-Security-Policy": f"{_POLICY}; frame-ancestors 'none'"}


@router.api_route("/", methods=["GET", "HEAD"])
async def demo_page() -> FileResponse:
    return FileResponse(STATIC / "index.html", headers=_DEMO_HEADERS)


@router.api_route("/staff", methods=["GET", "HEAD"])
async def staff_page() -> FileResponse:
    return FileResponse(STATIC / "staff.html", headers=_STAFF_HEADERS)


@router.api_route("/widget.js", methods=["GET", "HEAD"])
async def widget() -> FileResponse:
    return FileResponse(STATIC / "widget.js", headers=FOR_ANY_SITE, media_type="text/javascript")
