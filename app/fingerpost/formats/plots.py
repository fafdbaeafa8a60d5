"""An evaluation as pictures."""

from collections.abc import Callable, Iterator
from math import ceil
from pathlib import Path
from typing import Any

from matplotlib import rc_context
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from fingerpost.positioning.manifest import Provenance
from fingerpost.positioning.report import PlaceError, Report

_STYLE: dict[Any, Any] = {
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "figure.constrained_layout.use": True,
    "grid.alpha": 0.3,
    "savefig.dpi": 130,
    "text.parse_math": False,  # A $ in a name is text.
}
_MOST_PANELS = 36
_MOST_BARS = 40


def draw_all(report: Report, provenance: Provenance, folder: Path) -> Iterator[Path]:
    """Write each picture for which there are figures."""
    placed = [error for error in report.by_place if error.mean_m is not None]
    pictures: dict[str, tuple[object, Callable[[], Figure]]] = {
        "cdf": (report.cdf_m, lambda: _cdf(report)),
        "by-day": (report.by_day, lambda: _by_day(report)),
        "error-map": (placed, lambda: _error_map(placed)),
        "by-room": (not placed, lambda: _by_room(report.by_place)),
        "learning": (provenance.epochs, lambda: _learning(provenance)),
    }
    for name, (figures, draw) in pictures.items():
        if figures:
            with rc_context(_STYLE):
                draw().savefig(folder / f"{name}.png")
            yield folder / f"{name}.png"


def _cdf(report: Report) -> Figure:
    figure = Figure(figsize=(6.4, 4.2))
    axes = figure.subplots()
    axes.plot(report.cdf_m, range(len(report.cdf_m)), linewidth=2, clip_on=True)
    for percentile in (50, 90):
        point = report.cdf_m[percentile], percentile
        axes.plot(*point, "o", color="C1", clip_on=False)
        axes.annotate(
            f"{percentile}% within {point[0]:.1f} m", point, (10, -12), textcoords="offset points"
        )
    widest_m = max(report.cdf_m[99] * 1.1, report.cdf_m[90] * 1.5, 1)
    axes.set(
        xlabel="Error (m)", ylabel="Scans within that error", xlim=(0, widest_m), ylim=(0, 101)
    )
    axes.yaxis.set_major_formatter(PercentFormatter())
    return figure


def _by_day(report: Report) -> Figure:
    figure = Figure(figsize=(7.5, 4.2))
    axes = figure.subplots()
    days = dict(list(report.by_day.items())[-_MOST_BARS:])
    for offset, margin in enumerate(("zero", "one", "two"), -1):
        shares = [getattr(summary, f"{margin}_margin") for summary in days.values()]
        if None not in shares:
            positions = [day + offset * 0.27 for day in range(len(days))]
            axes.bar(positions, shares, 0.27, label=f"{margin.capitalize()}-margin")
    axes.set_xticks(range(len(days)), days, rotation=45, ha="right")
    axes.set(ylabel="Accuracy", ylim=(0, 1), xlim=(-1, len(days)))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    figure.legend(loc="outside upper center", ncols=3, frameon=False)
    return figure


def _error_map(errors: list[PlaceError]) -> Figure:
    floors = sorted({error.place.floor or "" for error in errors})[:_MOST_PANELS]
    across = ceil(len(floors) ** 0.5)
    down = ceil(len(floors) / across)
    figure = Figure(figsize=(5 + 3 * across, 1.5 + 2.7 * down))
    # One wild RP would otherwise wash out the colours of all the others.
    means = sorted(error.mean_m or 0 for error in errors)
    scale = Normalize(0, max(means[int(0.95 * len(means))], 0.1))
    for panel, floor in enumerate(floors, 1):
        here = [error for error in errors if (error.place.floor or "") == floor]
        axes = figure.add_subplot(down, across, panel)
        dots = axes.scatter(
            [error.place.x or 0 for error in here],
            [error.place.y or 0 for error in here],
            c=[error.mean_m or 0 for error in here],
            s=60 if len(errors) < 150 else 22,
            cmap="YlOrRd",
            norm=scale,
            edgecolors="0.4",
            linewidths=0.4,
        )
        axes.set_title(f"Floor {floor}")
        axes.set_aspect("equal", "datalim")
    figure.supxlabel("x (m)")
    figure.supylabel("y (m)")
    figure.colorbar(dots, ax=figure.axes, label="Mean error (m)", extend="max", aspect=30)
    return figure


def _by_room(errors: list[PlaceError]) -> Figure:
    worst = sorted(errors, key=lambda error: error.right_rp)[:_MOST_BARS][::-1]
    figure = Figure(figsize=(6.4, 1.2 + 0.25 * len(worst)))
    axes = figure.subplots()
    axes.barh(range(len(worst)), [error.right_rp for error in worst])
    axes.set_yticks(range(len(worst)), [error.place.name[:30] for error in worst])
    axes.set(xlabel="Scans given the right room, worst first", xlim=(0, 1))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    return figure


def _learning(provenance: Provenance) -> Figure:
    figure = Figure(figsize=(11, 3.6))
    panels = {
        "Loss": {"Training": "loss"},
        "Right RP": {"Training": "accuracy", "Held out": "held_out_accuracy"},
        "Mean error (m)": {"Held out": "held_out_error_m"},
    }
    if provenance.epochs[0].held_out_error_m is None:
        del panels["Mean error (m)"]
    numbers = range(1, len(provenance.epochs) + 1)
    for axes, (title, lines) in zip(figure.subplots(1, len(panels)), panels.items(), strict=True):
        for label, field in lines.items():
            values = [getattr(epoch, field) for epoch in provenance.epochs]
            axes.plot(
                numbers, values, ".-", label=label, color="C0" if label == "Training" else "C1"
            )
        if provenance.chosen_epoch:
            axes.axvline(provenance.chosen_epoch, color="0.4", linestyle=":", label="Chosen")
        axes.set(title=title, xlabel="Epoch", ylim=(0, None))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.legend(frameon=False)
    return figure
