"""Every failure leaves in one shape."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException

from fingerpost import errors
from fingerpost.errors import FingerpostError
from fingerpost.service import monitoring

_STATUS: dict[type[FingerpostError], int] = {
    errors.InvalidKeyError: 401,
    errors.InvalidCodeError: 401,
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.TooLargeError: 413,
    errors.TooManyRequestsError: 429,
    errors.UnavailableError: 503,
}
_RETRY = {"Retry-After": "1"}
_HEADERS = {401: {"WWW-Authenticate": 'Bearer realm="fingerpost"'}, 429: _RETRY, 503: _RETRY}


class Problem(BaseModel):
    code: str = Field(description="A stable word for programs.")
    message: str = Field(description="The cause, for people.")
    field: str | None = Field(description="The parameter or body field at fault, if one is.")


class Failure(BaseModel):
    error: Problem


FAILURES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Failure, "description": "The request was refused, and changed nothing."},
    503: {"model": Failure, "description": "Try again after Retry-After seconds."},
}


def invalid(error: RequestValidationError | ValidationError) -> FingerpostError:
    """The first of pydantic's complaints, without the input that it would quote."""
    first = error.errors()[0]
    # FastAPI begins each path with "body" or "query".
    path = first["loc"][isinstance(error, RequestValidationError) :]
    field = ".".join(map(str, path)) if path and first["type"] != "json_invalid" else None
    message = first["msg"].removeprefix("Value error, ")
    kind = errors.TooLargeError if first["type"] == "too_long" else FingerpostError
    return kind(f"{field or 'body'}: {message}", field)


def refusal(error: FingerpostError) -> JSONResponse:
    status = _STATUS.get(type(error), 422)
    return _failure(status, error.code, str(error), error.field, _HEADERS.get(status))


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(FingerpostError)
    async def refused(_: Request, error: FingerpostError) -> JSONResponse:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def not_valid(_: Request, error: RequestValidationError) -> JSONResponse:
        return refusal(invalid(error))

    @app.exception_handler(HTTPException)
    async def not_routed(_: Request, error: HTTPException) -> JSONResponse:
        code = HTTPStatus(error.status_code).name.lower()
        return _failure(error.status_code, code, error.detail, None, error.headers)

    @app.exception_handler(Exception)
    async def crashed(_: Request, __: Exception) -> JSONResponse:
        return _failure(500, "internal", "the server failed; its log has the cause", None, None)


def _failure(
    status: int, code: str, message: str, field: str | None, headers: Mapping[str, str] | None
) -> JSONResponse:
    monitoring.FAILURES.labels(code).inc()
    failure = Failure(error=Problem(code=code, message=message, field=field))
    return JSONResponse(failure.model_dump(), status, headers)
