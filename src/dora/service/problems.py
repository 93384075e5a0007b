"""The errors that a client can get, in one shape for every route and for the websocket."""

import math
from collections.abc import Mapping
from enum import Enum
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException

from dora.errors import StoreUnavailableError


class Code(Enum):
    """An error's code and its HTTP status."""

    UNAUTHORIZED = "unauthorized", 401
    NOT_FOUND = "not_found", 404
    METHOD_NOT_ALLOWED = "method_not_allowed", 405
    CONFLICT = "conflict", 409
    TOO_LARGE = "too_large", 413
    INVALID = "invalid", 422
    RATE_LIMITED = "rate_limited", 429
    INTERNAL = "internal", 500
    OVERLOADED = "overloaded", 503
    UNAVAILABLE = "unavailable", 503

    def __init__(self, label: str, status: int) -> None:
        self.label = label
        self.status = status


class Error(BaseModel):
    code: str = Field(examples=["invalid"])
    message: str = Field(examples=["text: it is blank"])
    retry_after: int | None = Field(None, description="Seconds to wait, if a retry can succeed.")


class ErrorBody(BaseModel):
    error: Error


class Problem(Exception):
    def __init__(self, code: Code, message: str, *, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.retry_after = None if retry_after is None else max(1, math.ceil(retry_after))

    @classmethod
    def of(cls, error: Exception) -> "Problem":
        """What to tell a client about any exception."""
        match error:
            case Problem():
                return error
            case StoreUnavailableError():
                # The store's own message is for the operator, and may name a host.
                message = "A store did not answer. Send the same request again."
                return cls(Code.UNAVAILABLE, message, retry_after=1)
            case RequestValidationError() | ValidationError():
                return cls(Code.INVALID, _describe(error.errors()[0]))
            case HTTPException(status_code=404):
                return cls(Code.NOT_FOUND, "There is no such route. /docs lists them.")
            case HTTPException(status_code=405):
                return cls(Code.METHOD_NOT_ALLOWED, "The route does not take this method.")
            case HTTPException(status_code=400):
                return cls(Code.INVALID, "The body is not readable as JSON in UTF-8.")
        return cls(Code.INTERNAL, "The service failed. Its log has the cause.")

    def json(self) -> str:
        error = Error(code=self.code.label, message=str(self), retry_after=self.retry_after)
        return ErrorBody(error=error).model_dump_json(exclude_none=True)

    def response(self) -> Response:
        response = Response(self.json(), self.code.status, media_type="application/json")
        if self.retry_after is not None:
            response.headers["Retry-After"] = str(self.retry_after)
        if self.code is Code.UNAUTHORIZED:
            response.headers["WWW-Authenticate"] = "Bearer"
        return response


EXPECTED = (Problem, StoreUnavailableError, RequestValidationError, ValidationError, HTTPException)
"""The exceptions that are not bugs."""


async def respond(request: Request, error: Exception) -> Response:
    response = Problem.of(error).response()
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def documented(*codes: Code) -> dict[int | str, dict[str, Any]]:
    """A route's errors, for OpenAPI."""
    return {
        status: {
            "model": ErrorBody,
            "description": " or ".join(f"`{c.label}`" for c in codes if c.status == status),
        }
        for status in sorted({code.status for code in codes})
    }


def _describe(detail: Mapping[str, Any]) -> str:
    if detail["type"] == "json_invalid":
        return f"The body is not valid JSON: {detail['ctx']['error']}."
    place = [str(part)[:40] for part in detail["loc"] if part not in ("body", "query", "path")]
    if not place:
        return "Send a JSON object in UTF-8, with the type application/json."
    cause = detail["msg"].removeprefix("Value error, ")
    return f"{'.'.join(place)}: {cause}".encode(errors="replace").decode()
