"""Building the walk map: the paths of a survey, and the magnetic field along them."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from fingerpost.positioning.anchors import Anchors, Points
from fingerpost.positioning.grid import Grid
from fingerpost.positioning.manifest import MAX_SQUARES, WalkMapIndex
from fingerpost.positioning.model_file import ModelFile
from fingerpost.positioning.walk_map import SQUARE
from fingerpost.training.anchoring import spread_out
from fingerpost.training.magnetic_map import FEWEST_READINGS, MagneticMap, kernel
from fingerpost.training.walks import Walk

_FIELD_SIDE_M = 0.5  # The magnetic field changes over a metre or two.
_PATH_M = 2  # Tuned on held-out walks: how far people stray from a surveyed path.
_REACH = 3  # Times that. A path's bell curve is flat beyond it.
_AXIS_M = 1.5  # Tuned likewise: how far around a path its direction holds.


def with_walk_map(model: ModelFile, walks: Sequence[Walk]) -> ModelFile:
    """People walk where these walks went, and around the model's RPs."""
    manifest = model.manifest
    cells = Anchors(manifest.places, manifest.anchors)
    located = np.flatnonzero(~cells.is_room)
    area_of = {manifest.places[cells.place[cell]].floor: cells.area[cell] for cell in located}
    if not area_of:
        return model
    walks = [walk for walk in walks if walk.floor in area_of]
    # The middle of each step from one scan of a walk to the next.
    area = _joined([np.full(len(walk.rows) - 1, area_of[walk.floor]) for walk in walks], np.intp)
    point = _joined([(walk.point[1:] + walk.point[:-1]) / 2 for walk in walks], np.complex128)
    step_m = _joined([np.diff(walk.point) for walk in walks], np.complex128)
    steps = spread_out(point, area)
    has_field = sum(np.isfinite(w.motion["field_ut"][:, 0]).sum() for w in walks) >= FEWEST_READINGS

    path_m = max(_PATH_M, manifest.fusion.spacing_m / 2)
    area, point = np.append(area, cells.area[located]), np.append(point, cells.point[located])
    grid = _grid(area, point, _FIELD_SIDE_M if has_field else path_m / 2, _REACH * path_m)
    centres = spread_out(*grid.squares()[::-1])
    squares = np.zeros(len(centres) + 1, SQUARE)
    squares["key"][1:] = grid.keys
    gaps_m = np.append(np.inf, KDTree(spread_out(point, area)).query(centres)[0])
    squares["path"] = np.exp(-((gaps_m / path_m) ** 2) / 2) - 1
    if walks:
        near, weights = kernel(KDTree(steps), centres, _AXIS_M)
        doubled = step_m**2 / np.maximum(np.abs(step_m), 1e-9)
        axis = (weights * doubled[near]).sum(1) / ((weights * np.abs(step_m)[near]).sum(1) + 1)
        squares["axis"][1:] = np.column_stack([axis.real, axis.imag])
    bias_ut = 0.0
    if has_field:
        field = MagneticMap(walks, steps, np.abs(step_m))
        squares["field_ut"], squares["variance"] = field.everywhere(centres)
        bias_ut = field.bias_ut

    origin = grid.origin
    index = WalkMapIndex(
        x=origin.real, y=origin.imag, side_m=grid.side_m, squares=len(centres), bias_ut=bias_ut
    )
    fusion = manifest.fusion.model_copy(update={"walk_map": index})
    return replace(
        model, manifest=manifest.model_copy(update={"fusion": fusion}), walk_map=squares.tobytes()
    )


def _grid(area: NDArray[np.intp], point: Points, side_m: float, reach_m: float) -> Grid:
    """With coarser squares on a site that would have too many."""
    while (
        len((grid := Grid.around(area, point, side_m, ceil(reach_m / side_m))).keys) > MAX_SQUARES
    ):
        side_m *= 2
    return grid


def _joined(parts: list[NDArray[Any]], kind: type[np.generic]) -> NDArray[Any]:
    return np.concatenate([np.zeros(0, kind), *parts])
