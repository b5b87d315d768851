"""The former homes of classes and functions, which pickles from earlier releases still name."""

import importlib
import sys
from types import ModuleType

# The old module, and where its contents are now.
_MOVED = {
    "hog": "features",
    "hog.arm": "features.arm.hog",
    "hog.fhog": "features.fhog.hog",
    "hog.opencv": "features.opencv.hog",
    "hog.skimage": "features.skimage.hog",
    "detection.opencv_settings": "detection.formats.opencv_settings",
    "ops.statistics.histogram": "ops.statistics.histograms",
    "ops.statistics.integral": "ops.statistics.integrals",
    "ops.elementwise.absdiff": "ops.elementwise.differences",
    "ops.elementwise.accumulate": "ops.elementwise.accumulators",
    "ops.elementwise.table_lookup": "ops.elementwise.lookup",
    "ops.elementwise.threshold": "ops.elementwise.thresholds",
    "runtime.drivers": "runtime.opencl.drivers",
    "runtime.selection": "runtime.opencl.selection",
}


class _Alias(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):  # tools that walk sys.modules ask for these
            raise AttributeError(name)
        home = _MOVED[self.__name__.removeprefix("clvision.")]
        return getattr(importlib.import_module(f"clvision.{home}"), name)


def install_aliases() -> None:
    """Make the old modules importable."""
    for old in _MOVED:
        sys.modules[f"clvision.{old}"] = _Alias(f"clvision.{old}")
