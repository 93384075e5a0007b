"""The errors that a client can get, in one shape for every route and for the websocket."""

import json
import math
from collections.abc import Mapping
from enum import Enum
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException

from dora.errors import StoreUnavailableError

_JSON = "application/json"


class Code(Enum):
    """An error's code, its HTTP status, and its cause if that is the same on every route."""

    UNAUTHORIZED = "unauthorized", 401, "The key is missing or wrong."
    FORBIDDEN = "forbidden", 403, "A page on an origin outside DORA_CORS_ORIGINS may not write."
    NOT_FOUND = "not_found", 404
    METHOD_NOT_ALLOWED = "method_not_allowed", 405, "The route does not take this method."
    CONFLICT = "conflict", 409
    TOO_LARGE = "too_large", 413, "The body is over 64 KiB."
    INVALID = "invalid", 422, "A field is missing, unknown or wrong."
    RATE_LIMITED = "rate_limited", 429, "Too many turns in a session, or sessions from an address."
    INTERNAL = "internal", 500, "The service failed. Its log has the cause."
    OVERLOADED = "overloaded", 503, "The queue is full, or the request waited 25 seconds."
    UNAVAILABLE = "unavailable", 503, "Redis or the database did not answer."

    def __init__(self, label: str, status: int, cause: str = "") -> None:
        self.label = label
        self.status = status
        self.cause = cause


class Error(BaseModel):
    code: str
    message: str
    reason: str | None = Field(None, description="Why a booking was refused, such as `full`.")
    retry_after: int | None = Field(None, description="Seconds to wait, if a retry can succeed.")


class ErrorBody(BaseModel):
    error: Error


class Problem(Exception):
    def __init__(
        self,
        code: Code,
        message: str = "",
        *,
        reason: str | None = None,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(message or code.cause)
        self.code = code
        self.reason = reason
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
                return cls(Code.METHOD_NOT_ALLOWED)
            case HTTPException(status_code=400):
                return cls(Code.INVALID, "The body is not readable as JSON in UTF-8.")
        return cls(Code.INTERNAL)

    def json(self) -> str:
        error = Error(
            code=self.code.label,
            message=str(self),
            reason=self.reason,
            retry_after=self.retry_after,
        )
        return ErrorBody(error=error).model_dump_json(exclude_none=True)

    def response(self) -> Response:
        response = Response(self.json(), self.code.status, media_type=_JSON)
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


_EXAMPLES = {
    problem.code: problem
    for problem in (
        Problem(Code.UNAUTHORIZED, "Send a key, as 'Authorization: Bearer KEY'."),
        Problem(Code.FORBIDDEN),
        Problem(Code.TOO_LARGE, "A body holds at most 65536 bytes."),
        Problem(Code.INVALID, "text: it is blank"),
        Problem(Code.RATE_LIMITED, "This session is sending too many turns.", retry_after=42),
        Problem(Code.OVERLOADED, "Too many turns are waiting.", retry_after=1),
        Problem.of(StoreUnavailableError()),
    )
}


def documented(*errors: Code | Problem) -> dict[int | str, dict[str, Any]]:
    """A route's errors for OpenAPI, each with its cause and a body. A `Problem` is its own."""
    responses: dict[int | str, dict[str, Any]] = {}
    for error in errors:
        problem = _EXAMPLES[error] if isinstance(error, Code) else error
        code = problem.code
        cause = code.cause or problem
        response = responses.setdefault(
            code.status,
            {"model": ErrorBody, "description": "", "content": {_JSON: {"examples": {}}}},
        )
        response["description"] = f"{response['description']} `{code.label}`: {cause}".strip()
        response["content"][_JSON]["examples"][code.label] = {"value": json.loads(problem.json())}
    return responses


def _describe(detail: Mapping[str, Any]) -> str:
    if detail["type"] == "json_invalid":
        return f"The body is not valid JSON: {detail['ctx']['error']}."
    place = [
        str(part)[:40] for part in detail["loc"] if part not in ("body", "query", "path", "header")
    ]
    if not place:
        return "Send a JSON object in UTF-8, with the type application/json."
    cause = detail["msg"].removeprefix("Value error, ")
    return f"{'.'.join(place)}: {cause}".encode(errors="replace").decode()
