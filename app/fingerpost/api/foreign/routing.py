"""What the routes that speak other systems' protocols share."""

from collections.abc import Callable
from typing import TypeVar

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from fingerpost.api.access import Handler
from fingerpost.api.body import read_body
from fingerpost.errors import FingerpostError

MAX_SCAN_BYTES = 2**20

_Shape = TypeVar("_Shape", bound=BaseModel)


class UndecodableError(FingerpostError):
    pass


def foreign_router(refusal: Callable[[FingerpostError], Response], prefix: str = "") -> APIRouter:
    """Its errors take the other system's shape, and that system's docs describe it."""

    class ForeignRoute(APIRoute):
        def get_route_handler(self) -> Handler:
            handler = super().get_route_handler()

            async def guarded(request: Request) -> Response:
                try:
                    return await handler(request)
                except RequestValidationError as error:
                    return refusal(_invalid(error))
                except FingerpostError as error:
                    return refusal(error)

            return guarded

    return APIRouter(prefix=prefix, route_class=ForeignRoute, include_in_schema=False)


async def parsed_body(request: Request, shape: type[_Shape]) -> _Shape:
    try:
        given = from_json(await read_body(request, MAX_SCAN_BYTES) or b"{}")
    except ValueError as error:
        raise UndecodableError(f"the body could not be read as JSON: {error}") from None
    try:
        return shape.model_validate(given)
    except ValidationError as error:
        raise _invalid(error) from None


def _invalid(error: ValidationError | RequestValidationError) -> FingerpostError:
    first = error.errors()[0]
    field = ".".join(map(str, first["loc"])) or "body"
    return FingerpostError(f"{field}: {first['msg']}", field)
