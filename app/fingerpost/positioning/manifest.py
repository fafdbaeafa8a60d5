"""Everything in a model file but the network. models/README.md is the specification."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from fingerpost.positioning.report import Report
from fingerpost.radio.bssid import format_bssid, parse_bssid
from fingerpost.radio.fingerprint import Columns, Fingerprints
from fingerpost.site.names import Name
from fingerpost.site.place import Place

MAX_WIDTH = 16_384
MAX_PLACES = 100_000

Share = Annotated[float, Field(ge=0, le=1)]
Metres = Annotated[float, Field(ge=0)]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Encoding(Part):
    """A heard AP's pixel is (dBm − black_dbm) / span_db, at least 0; an unheard one's is 0."""

    black_dbm: float = Field(-105, ge=-200, le=0)
    span_db: float = Field(60, ge=0.01, le=1000)

    def pixels(self, levels: Fingerprints) -> NDArray[np.float32]:
        bright = np.maximum((levels - self.black_dbm) / self.span_db, 0)
        return np.where(levels == 0, 0, bright).astype(np.float32)


class Calibration(Part):
    """Fitted on scans that the network was not trained on."""

    temperature: float = Field(ge=0.01, le=100)
    radius_m: Metres | None


class HeldOut(Part):
    """How the recipe did on the part of the survey that was kept from it."""

    split: Name
    report: Report


class Epoch(Part):
    loss: float
    accuracy: Share
    held_out_accuracy: Share
    held_out_error_m: Metres | None


class Provenance(Part):
    recipe: Name
    seed: int | None = None
    survey_scans: int | None = None
    chosen_epoch: int | None = None
    epochs: list[Epoch] = Field([], max_length=10_000)


class SelfCheck(Part):
    """A fingerprint by its heard columns, and the probability it must give to one RP."""

    levels: dict[int, Annotated[float, Field(ge=-200, le=0)]] = Field(max_length=MAX_WIDTH)
    place: int = Field(ge=0)
    probability: float


class Manifest(Part):
    format: Literal[1] = 1
    width: int = Field(ge=1, le=MAX_WIDTH)
    columns: list[str] = Field(min_length=1, max_length=MAX_WIDTH)
    encoding: Encoding = Encoding()
    places: list[Place] = Field(min_length=1, max_length=MAX_PLACES)
    calibration: Calibration | None = None
    held_out: HeldOut | None = None
    provenance: Provenance
    self_checks: list[SelfCheck] = Field([], max_length=64)

    @field_validator("columns")
    @classmethod
    def _distinct_macs(cls, columns: list[str]) -> list[str]:
        macs = []
        for column in columns:
            if (bssid := parse_bssid(column)) is None:
                raise ValueError(f"{column[:40]!r} is not a MAC address")
            macs.append(format_bssid(bssid))
        _refuse_repeats(macs)
        return macs

    @field_validator("places")
    @classmethod
    def _distinct_names(cls, places: list[Place]) -> list[Place]:
        _refuse_repeats(place.name for place in places)
        return places

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if len(self.columns) > self.width:
            raise ValueError(f"{len(self.columns)} columns do not fit a width of {self.width}")
        for check in self.self_checks:
            if check.place >= len(self.places) or any(
                column not in range(self.width) for column in check.levels
            ):
                raise ValueError("a self-check names a column or an RP that does not exist")
        return self

    def column_map(self) -> Columns:
        return Columns([int(mac.replace(":", ""), 16) for mac in self.columns], self.width)


def _refuse_repeats(names: Iterable[str]) -> None:
    name, times = Counter(names).most_common(1)[0]
    if times > 1:
        raise ValueError(f"{name!r} appears {times} times")
