"""Types that several routes share."""

from datetime import datetime
from typing import Annotated, Any

from fastapi import Path, Query
from pydantic import BaseModel, ConfigDict, Field

from fingerpost.site.fix import Status

MAX_ID = 2**63 - 1
Id = Annotated[int, Field(ge=1, le=MAX_ID)]
PathId = Annotated[int, Path(ge=1, le=MAX_ID)]
PageSize = Annotated[int, Query(ge=1, le=10_000)]
DEFAULT_PAGE_SIZE = 1000
NextPage = Annotated[
    str | None, Field(description="The `cursor` for the next page; null on the last.")
]
# Times are formatted once, by `clock.to_iso`, so that every route spells them alike.
Time = Annotated[str, Field(json_schema_extra={"format": "date-time"})]
TimeQuery = Annotated[datetime | None, Query(description="ISO 8601; UTC if it names no zone.")]


_ON_EARTH = Field(
    None, description="Only on an anchored site.", exclude_if=lambda degrees: degrees is None
)


class Body(BaseModel):
    """A misspelt field is an error, not a silent default."""

    model_config = ConfigDict(extra="forbid")


class Created(BaseModel):
    id: int


class FixOut(BaseModel):
    id: str | None
    device: str | None
    time: Time | None
    status: Status = Field(
        description="`unknown`: stored, with no honest position. `rejected`: unusable, not stored."
    )
    rp: str | None = Field(description="The nearest reference point.")
    x: float | None
    y: float | None
    floor: str | None
    radius: float | None = Field(description="Holds the true position 90% of the time, in metres.")
    confidence: float | None = Field(description="The probability that `rp` is the nearest one.")
    model: int | None
    reason: str | None = Field(description="Why the status is not `ok`.")
    latitude: float | None = _ON_EARTH
    longitude: float | None = _ON_EARTH


def binary(*media_types: str) -> dict[str, Any]:
    """How OpenAPI describes a body that is a file."""
    return {
        "content": {
            kind: {"schema": {"type": "string", "format": "binary"}} for kind in media_types
        }
    }
