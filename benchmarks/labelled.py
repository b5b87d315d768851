"""The labelled photos that the suites use.

The larger sets are looked for in the folder that CLVISION_SETS names. It holds `BCCD`, from
github.com/Shenggan/BCCD_Dataset, and `dataset`, from
github.com/YoungYoung619/pedestrian-detection-in-hazy-weather.
"""

import os
from pathlib import Path

from benchmarks.measure import DATA, Row
from clvision.io.annotations import read_annotations

PENN_FUDAN = DATA / "pennfudan" / "coco.json"
_SETS = Path(os.environ.get("CLVISION_SETS", DATA))


def inria(part):
    """The photos of "TRAIN" or "TEST", or None without them."""
    folder = _SETS / "dataset" / "inria_person" / f"PICTURES_LABELS_{part}"
    if folder.exists():
        return read_annotations(folder / "ANOTATION", images=folder / "PICTURES")
    return None


def blood_cells(split):
    """The photos of a split of BCCD, or None without them."""
    return read_annotations(_SETS / "BCCD", split=split) if (_SETS / "BCCD").exists() else None


def missing(case):
    return Row(case, "not run: its photos are missing; see benchmarks/labelled.py")


def at_least(case, value, least):
    return Row(case, f"{value:.3f}", target=f"{least:g}", met=value >= least)
