"""Whatever a device has sensed since its last scan."""

from dataclasses import dataclass

from fingerpost.motion.samples import Samples
from fingerpost.radio.readings import Readings
from fingerpost.site.place import Label


@dataclass(slots=True, eq=False)
class Scan:
    """Files often give nothing but readings. A label makes it a survey scan."""

    readings: Readings
    device: str | None = None
    time_ms: int | None = None
    id: str | None = None
    label: Label | None = None
    timed_by_age: bool = False  # Then the time owes nothing to the device's clock.
    motion: Samples | None = None  # None if there is no usable row.
