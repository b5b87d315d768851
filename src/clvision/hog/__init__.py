"""Histograms of oriented gradients: one module for each kind."""

import importlib
import pkgutil

from clvision.hog.opencv import OpenCVHOG

__all__ = ["OpenCVHOG"]

for _module in pkgutil.iter_modules(__path__):
    _loaded = importlib.import_module(f"{__name__}.{_module.name}")
    for _name in {"ArmHOG", "FHOG", "SkimageHOG", "hog_cells"} & vars(_loaded).keys():
        globals()[_name] = getattr(_loaded, _name)
        __all__.append(_name)
