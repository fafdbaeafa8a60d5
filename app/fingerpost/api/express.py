"""A short way to the busiest route."""

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from fingerpost.api.errors import refusal
from fingerpost.api.routes.scans import post_scans
from fingerpost.errors import FingerpostError


class ExpressLane:
    """Calls POST /scans directly. It needs none of the routing and dependency solving that it
    skips, which would cost as much again as storing a scan.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("path") != "/scans" or scope.get("method") != "POST":
            return await self._app(scope, receive, send)
        try:
            response = await post_scans(Request(scope, receive))
        except FingerpostError as error:
            response = refusal(error)
        return await response(scope, receive, send)
