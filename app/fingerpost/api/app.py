"""The web application."""

import gc
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline

from fingerpost.api.console import page
from fingerpost.api.context import Context
from fingerpost.api.errors import handle_errors
from fingerpost.api.express import ExpressLane
from fingerpost.api.foreign import geolocate
from fingerpost.api.foreign.find3 import pushes
from fingerpost.api.foreign.find3 import routes as find3
from fingerpost.api.routes import (
    anchor,
    drift,
    floors,
    health,
    importing,
    keys,
    models,
    mqtt,
    phones,
    positions,
    rps,
    scans,
    sites,
    stream,
    survey,
    survey_review,
    training,
    webhooks,
    zones,
)
from fingerpost.service import background
from fingerpost.store.migrate import open_database

_LOCK_WAIT_S = 5  # Past this a phone is better off with a 503.
_OBJECTS_IN_FLIGHT = 20_000
# In the order that the API's description shows them.
_ROUTERS = [
    *(module.router for module in (scans, positions, stream, zones, sites, anchor, floors, rps)),
    *(module.router for module in (survey, survey_review, importing, models, training, drift)),
    *(module.router for module in (webhooks, mqtt, keys, phones, health)),
    *(module.public for module in (keys, phones, health)),
    *(module.router for module in (find3, pushes, geolocate, page)),
]


def create_app(database_url: str | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        context = app.state.context = Context(open_database(database_url, _LOCK_WAIT_S))
        context.ingest.load_models()
        chores = background.start(context.db, context.training)
        with _little_collecting():
            yield
        chores.stop()
        await context.close()

    app = FastAPIOffline(
        title="Fingerpost",
        summary="Indoor positioning from Wi-Fi scans. Units: metres, dBm, MHz, UTC.",
        version=version("fingerpost"),
        redoc_url=None,
        lifespan=lifespan,
        swagger_ui_parameters={"validatorUrl": None},  # The default is an outside service.
        # Spans would record queries and bodies, and positions are private.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    handle_errors(app)
    app.add_middleware(ExpressLane)
    for router in _ROUTERS:
        app.include_router(router)
    _describe_scan_bodies(app)
    return app


@contextmanager
def _little_collecting() -> Iterator[None]:
    """What is loaded by now stays, and requests in flight free themselves, so searching either for
    garbage only costs time.
    """
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(_OBJECTS_IN_FLIGHT)
    yield
    gc.set_threshold(*usual)
    gc.unfreeze()


def _describe_scan_bodies(app: FastAPI) -> None:
    generate = app.openapi

    def openapi() -> dict[str, Any]:
        description = generate()
        description["components"]["schemas"].update(scans.SCHEMAS)
        return description

    app.openapi = openapi  # type: ignore[method-assign]
