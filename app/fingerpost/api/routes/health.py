"""Probes for supervisors and load balancers."""

from typing import Literal

from pydantic import BaseModel

from fingerpost.api.access import public_router
from fingerpost.api.context import Shared
from fingerpost.errors import FingerpostError, UnavailableError

router = public_router("health")


class Health(BaseModel):
    status: Literal["ok"] = "ok"
    service: Literal["fingerpost"] = "fingerpost"


@router.get("/health")
async def health() -> Health:
    """The process is up."""
    return Health()


@router.get("/ready")
def ready(shared: Shared) -> Health:
    """The database answers, and every active model is loaded."""
    try:
        shared.ingest.load_models()
    except FingerpostError:  # The cause may name hosts, and this route needs no key.
        raise UnavailableError("the database or a model is unavailable") from None
    return Health()
