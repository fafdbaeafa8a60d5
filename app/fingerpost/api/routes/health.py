"""Probes and metrics, for supervisors, load balancers and Prometheus."""

from typing import Literal

from fastapi.responses import PlainTextResponse, Response
from pydantic import BaseModel

from fingerpost.api.access import Caller, keyed_router, public_router
from fingerpost.api.context import Db, Shared
from fingerpost.errors import FingerpostError, UnavailableError
from fingerpost.service import monitoring
from fingerpost.service.gauges import gauges
from fingerpost.site.access import Action
from fingerpost.site.names import DEFAULT_SITE

public = public_router("health")
router = keyed_router("health")


class Health(BaseModel):
    status: Literal["ok"] = "ok"
    service: Literal["fingerpost"] = "fingerpost"


@public.get("/health")
async def health() -> Health:
    """The process is up."""
    return Health()


@public.get("/ready")
def ready(shared: Shared) -> Health:
    """The database answers, and every active model is loaded."""
    try:
        shared.ingest.load_models()
    except FingerpostError:  # The cause may name hosts, and this route needs no key.
        raise UnavailableError("the database or a model is unavailable") from None
    return Health()


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
def metrics(db: Db, key: Caller) -> Response:
    """Prometheus metrics, for the sites that this operator or admin key can see."""
    key.require(Action.INSPECT, key.site or DEFAULT_SITE)
    return PlainTextResponse(monitoring.page(gauges(db, key.site), key.site))
