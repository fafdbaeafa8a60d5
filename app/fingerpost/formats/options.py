"""What a user can say about a file when the file does not say it."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class ReadOptions:
    rps: Path | None = None
