"""Types that several routes share."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Path, Query
from pydantic import BaseModel, ConfigDict, Field

from fingerpost.clock import to_iso, to_ms
from fingerpost.service.locating.positions import Period
from fingerpost.site.fix import SOURCES, Status

_Row = TypeVar("_Row")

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
_Moment = Annotated[datetime | None, Query(description="ISO 8601; UTC if it names no zone.")]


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
    heading: float | None = Field(description="Degrees clockwise from the top of the plan.")
    still: bool = Field(description="The motion sensors say that the device is not moving.")
    sources: list[str] = Field(description=f"What the position rests on: {', '.join(SOURCES)}.")


async def _period(since: _Moment = None, until: _Moment = None) -> Period:
    return Period(to_ms(since) if since else None, to_ms(until) if until else None)


During = Annotated[Period, Depends(_period)]


def optional_time(time_ms: int | None) -> Time | None:
    return None if time_ms is None else to_iso(time_ms)


def next_page(rows: Sequence[_Row], limit: int, cursor_of: Callable[[_Row], object]) -> NextPage:
    """`rows` were fetched with a limit of one more, to see whether another page follows."""
    return str(cursor_of(rows[limit - 1])) if len(rows) > limit else None


def binary(*media_types: str) -> dict[str, Any]:
    """How OpenAPI describes a body that is a file."""
    return {
        "content": {
            kind: {"schema": {"type": "string", "format": "binary"}} for kind in media_types
        }
    }
