"""What every reader of model files gives, and raises."""

from pathlib import Path
from typing import Any

Settings = dict[str, Any]  # the arguments of Detector


def unusable(path: Path, why: object) -> ValueError:
    """The error for a file that holds no detector."""
    return ValueError(f"{path} is not a usable model file: {why}")
