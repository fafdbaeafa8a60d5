"""Everything in a model file but its weights. models/README.md is the specification."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator, model_validator

from fingerpost.positioning.report import Report, Summary
from fingerpost.radio.bssid import format_bssid, parse_bssid
from fingerpost.radio.fingerprint import Columns, Fingerprints
from fingerpost.radiomap.radio_map import MAX_MAPPED_APS
from fingerpost.site.names import Name
from fingerpost.site.place import MAX_COORDINATE_M, Coordinate, Place

MAX_WIDTH = 16_384
MAX_PLACES = 100_000
MAX_OUTPUTS = 16_384
MAX_MEMBERS = 32
MAX_SQUARES = 1_000_000
FORMAT = 2

Share = Annotated[float, Field(ge=0, le=1)]
Metres = Annotated[float, Field(ge=0)]
Weight = Annotated[float, Field(ge=0, le=100)]
Members = Annotated[list[Annotated[int, Field(ge=0)]], Field(min_length=1, max_length=MAX_MEMBERS)]


def _distinct_macs(texts: list[str]) -> list[str]:
    macs = []
    for text in texts:
        if (bssid := parse_bssid(text)) is None:
            raise ValueError(f"{text[:40]!r} is not a MAC address")
        macs.append(format_bssid(bssid))
    _refuse_repeats(macs)
    return macs


Macs = Annotated[list[str], Field(min_length=1), AfterValidator(_distinct_macs)]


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
    """Fitted on scans that the model was not trained on. calibration.py has the formulas."""

    temperature: float = Field(ge=0.01, le=100)
    ceiling: Share = 1
    radius_m: Annotated[float, Field(ge=0, le=MAX_COORDINATE_M)] | None
    radius_per_spread: Weight = 0
    usual_misfit: float | None = Field(None, ge=0.001, le=100)


class Blend(Part):
    """The weights of the network's log probability and the radio map's score.

    Anchors closer to the fix than `softening_m` pull on it as on a mean, and further ones as on a
    median.
    """

    network: Weight = 0.5
    radio_map: Weight = 1.1
    softening_m: float = Field(0.03, ge=0.001, le=1000)


class RadioMapIndex(Part):
    """The rows of the radio map, and how much its opinion counts."""

    aps: Macs = Field(max_length=MAX_MAPPED_APS)
    blend: Blend = Blend()


class WalkMapIndex(Part):
    """The grid of the walk map. `bias_ut` is how far a phone's magnetometer may be off."""

    x: Coordinate
    y: Coordinate
    side_m: float = Field(ge=0.1, le=1000)
    squares: int = Field(ge=1, le=MAX_SQUARES)
    bias_ut: Weight = 0


class WalkErrors(Part):
    """Mean errors on held-out survey walks, scored every second."""

    seconds: int
    throttled_m: Metres
    every_scan_m: Metres


class Fusion(Part):
    """How motion joins the radio on this site. docs/motion.md has what each part does."""

    # Anticlockwise from the plan's x axis to the compass's east. None until it is known.
    east_deg: float | None = Field(None, ge=-360, le=360)
    is_mirrored: bool = False
    stride: float = Field(1, ge=0.1, le=10)  # Metres on the plan for one by the steps.
    spacing_m: float = Field(2, ge=0, le=1000)  # Between the network's outputs.
    walk_map: WalkMapIndex | None = None
    # How far each source is trusted: the log likelihoods' weights for a metre walked.
    wifi: float = Field(0.05, ge=0.001, le=100)
    paths: Weight = 0
    magnetic: Weight = 0
    # For a walker with no motion: what adds to the blend's softening, and the share of a fix that
    # comes from carrying its course on.
    walking_softening_m: float = Field(0, ge=0, le=1000)
    walking_inertia: Share = 0
    # A walker's radius is radius_m + radius_per_spread × the particles' spread.
    radius_m: Annotated[float, Field(ge=0, le=MAX_COORDINATE_M)] | None = None
    radius_per_spread: Weight = 1
    held_out: WalkErrors | None = None


class HeldOut(Part):
    """How the recipe did on the part of the survey that was kept from it."""

    split: Name
    report: Report
    knn: Summary | None = None
    note: str | None = Field(None, max_length=1000)


class Epoch(Part):
    loss: float
    accuracy: Share
    held_out_accuracy: Share
    held_out_error_m: Metres | None


class Provenance(Part):
    recipe: Name
    seed: int | None = None
    survey_scans: int | None = None
    surveyed_ms: int | None = Field(None, ge=-(2**53), le=2**53)
    chosen_epoch: int | None = None
    epochs: list[Epoch] = Field([], max_length=10_000)


class SelfCheck(Part):
    """A fingerprint by its heard columns, and the probability it must give to one RP."""

    levels: dict[int, Annotated[float, Field(ge=-200, le=0)]] = Field(max_length=MAX_WIDTH)
    place: int = Field(ge=0)
    probability: float


class Manifest(Part):
    # Format 1 is format 2 without `fusion`, so whatever is read is written as the newer.
    format: Annotated[Literal[1, 2], AfterValidator(lambda _: FORMAT)] = 2
    width: int = Field(ge=1, le=MAX_WIDTH)
    columns: Macs = Field(max_length=MAX_WIDTH)
    encoding: Encoding = Encoding()
    places: list[Place] = Field(min_length=1, max_length=MAX_PLACES)
    # Each output's RPs, the first being where it stands. Without this, output i is RP i.
    anchors: list[Members] | None = Field(None, min_length=1, max_length=MAX_PLACES)
    radio_map: RadioMapIndex | None = None
    calibration: Calibration | None = None
    fusion: Fusion = Fusion()
    held_out: HeldOut | None = None
    provenance: Provenance
    self_checks: list[SelfCheck] = Field([], max_length=64)

    @field_validator("places")
    @classmethod
    def _distinct_names(cls, places: list[Place]) -> list[Place]:
        _refuse_repeats(place.name for place in places)
        return places

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if len(self.columns) > self.width:
            raise ValueError(f"{len(self.columns)} columns do not fit a width of {self.width}")
        if self.outputs > MAX_OUTPUTS:
            raise ValueError(f"a network may have at most {MAX_OUTPUTS} outputs")
        if self.anchors and max(map(max, self.anchors)) >= len(self.places):
            raise ValueError("an anchor names an RP that does not exist")
        for check in self.self_checks:
            if check.place >= self.outputs or any(
                column not in range(self.width) for column in check.levels
            ):
                raise ValueError("a self-check names a column or an RP that does not exist")
        return self

    @property
    def outputs(self) -> int:
        return len(self.anchors or self.places)

    def column_map(self) -> Columns:
        return Columns(bssids_of(self.columns), self.width)


def bssids_of(macs: list[str]) -> list[int]:
    return [int(mac.replace(":", ""), 16) for mac in macs]


def _refuse_repeats(names: Iterable[str]) -> None:
    name, times = Counter(names).most_common(1)[0]
    if times > 1:
        raise ValueError(f"{name!r} appears {times} times")
