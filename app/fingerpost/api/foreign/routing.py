"""What the routes that speak other systems' protocols share."""

from collections.abc import Callable
from typing import TypeVar

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from fingerpost.api.access import Handler
from fingerpost.api.body import SCAN_LIMIT, read_json
from fingerpost.api.errors import invalid
from fingerpost.errors import FingerpostError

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
                    return refusal(invalid(error))
                except FingerpostError as error:
                    return refusal(error)

            return guarded

    return APIRouter(prefix=prefix, route_class=ForeignRoute, include_in_schema=False)


async def parsed_body(request: Request, shape: type[_Shape]) -> _Shape:
    try:
        given = from_json(await read_json(request, SCAN_LIMIT) or b"{}")
    except ValueError as error:
        raise UndecodableError(f"the body could not be read as JSON: {error}") from None
    try:
        return shape.model_validate(given)
    except ValidationError as error:
        raise invalid(error) from None
