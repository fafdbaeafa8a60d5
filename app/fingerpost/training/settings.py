"""What a user may choose about training. Importing this loads neither TensorFlow nor NumPy."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

Recipe = Literal["default", "paper", "murn"]

# Called with the stage's name and the share of the whole training that is done.
Progress = Callable[[str, float], None]


@dataclass(frozen=True)
class Settings:
    """None leaves a choice to the recipe."""

    recipe: Recipe = "default"
    seed: int = 0
    columns: int | None = None
    copies: int | None = None  # The paper's N.
    steps: int | None = None
