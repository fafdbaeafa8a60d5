"""The web application."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline

from fingerpost.api import console, drift, integrations
from fingerpost.api.context import Context
from fingerpost.api.errors import handle_errors
from fingerpost.api.express import ExpressLane
from fingerpost.api.routes import (
    health,
    keys,
    models,
    positions,
    rps,
    scans,
    sites,
    survey,
    training,
)
from fingerpost.service.chores import Chores
from fingerpost.service.privacy import retention_chore
from fingerpost.store.migrate import open_database

_LOCK_WAIT_S = 5  # Past this a phone is better off with a 503.


def create_app(database_url: str | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        context = app.state.context = Context(open_database(database_url, _LOCK_WAIT_S))
        context.ingest.load_models()
        chores = Chores(
            [retention_chore(context.db), *integrations.chores(context), *drift.chores(context)]
        )
        gc.freeze()  # What is loaded by now stays, so collections need not search it.
        yield
        gc.unfreeze()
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
    for module in (scans, positions, sites, rps, survey, models, training, keys, health):
        app.include_router(module.router)
    for router in (
        keys.public,
        health.public,
        *integrations.ROUTERS,
        *drift.ROUTERS,
        *console.ROUTERS,
    ):
        app.include_router(router)
    _describe_scan_bodies(app)
    return app


def _describe_scan_bodies(app: FastAPI) -> None:
    generate = app.openapi

    def openapi() -> dict[str, Any]:
        description = generate()
        description["components"]["schemas"].update(scans.SCHEMAS)
        return description

    app.openapi = openapi  # type: ignore[method-assign]
