"""Model files. Ours are safetensors; docs/detection.md describes the format."""

import hashlib
import importlib
import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from clvision.detection.models import Model
from clvision.detection.suppression import CenterDistance, Overlap
from clvision.features.kind import KINDS
from clvision.files import replacing

if TYPE_CHECKING:
    from clvision.detection.detector import Detector

VERSION = 1

_BUILT_IN = Path(__file__).parent.with_name("built_in")
_MAX_BYTES = 1 << 28
_RULES = {"overlap": Overlap, "center_distance": CenterDistance}
_OTHER_FORMATS = {".svm": "dlib"} | dict.fromkeys(
    (".xml", ".yml", ".yaml", ".json", ".gz"), "opencv"
)

Settings = dict[str, Any]  # the arguments of Detector


def locate(source: str | os.PathLike[str]) -> Path:
    """The file of a built-in's name, or else the path."""
    if not isinstance(source, str | os.PathLike):
        raise TypeError(f'source must be "people", "faces" or a path, got {source!r:.80}')
    if isinstance(source, str) and source in ("people", "faces"):
        return _BUILT_IN / f"{source}.safetensors"
    if not os.path.exists(source):
        message = 'No such model file, and the built-in models are "people" and "faces"'
        raise FileNotFoundError(2, message, os.fspath(source))
    return Path(source)


def unusable(path: Path, why: object) -> ValueError:
    """The error for a file that holds no detector."""
    return ValueError(f"{path} is not a usable model file: {why}")


def read(path: Path) -> Settings:
    """The detector in a file of any format that we read, which its extension names."""
    if path.stat().st_size > _MAX_BYTES:
        raise unusable(path, f"it is larger than the limit of {_MAX_BYTES >> 20} MiB")
    if module := _OTHER_FORMATS.get(path.suffix.lower()):
        settings: Settings = importlib.import_module(f"{__package__}.{module}").read_detector(path)
        return settings
    from safetensors import SafetensorError
    from safetensors.numpy import load

    with path.open("rb") as file:
        content = file.read(_MAX_BYTES)
    try:
        arrays = load(content)
        header = json.loads(content[8 : 8 + int.from_bytes(content[:8], "little")])
        return _decoded(json.loads(header["__metadata__"]["clvision"]), arrays)
    except SafetensorError as error:
        formats = "ours (.safetensors), OpenCV's (.xml, .yml, .json) and dlib's (.svm)"
        raise unusable(
            path, f"it is cut short or of another kind ({error}); we read {formats}"
        ) from None
    except KeyError as error:
        raise unusable(path, f"it lacks {error}, which Detector.save writes") from None
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise unusable(path, error) from None


def _decoded(stored: dict[str, Any], arrays: dict[str, np.ndarray]) -> Settings:
    if stored["version"] != VERSION:
        raise ValueError(
            f"its format has version {stored['version']!r}, and we read {VERSION}; upgrade clvision"
        )
    if stored.pop("sha256") != _digest(stored, arrays):
        raise ValueError("it is damaged, since its content does not match its checksum")
    models = [
        Model(
            **model | {"features": _instance(KINDS, model["features"])},
            weights=arrays[f"{index}.weights"],
            refinement=arrays.get(f"{index}.refinement"),
        )
        for index, model in enumerate(stored["models"])
    ]
    rule = stored["settings"]["suppression"]
    return {**stored["settings"], "models": models, "suppression": rule and _instance(_RULES, rule)}


def _instance(classes: dict[str, Any], stored: dict[str, Any]) -> Any:
    fields = dict(stored)
    name = fields.pop("kind")
    if name not in classes:
        raise ValueError(f"it names the kind {name!r}, and we know {', '.join(classes)}")
    return classes[name](**fields)


def _fields(classes: dict[str, Any], value: Any) -> dict[str, Any]:
    name = next(name for name, kind in classes.items() if isinstance(value, kind))
    return {"kind": name, **asdict(value)}


def _encoded(detector: Settings) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
    settings, models, arrays = dict(detector), [], {}
    for index, model in enumerate(settings.pop("models")):
        plain = {name: getattr(model, name) for name in ("window", "bias", "label", "box")}
        models.append({"features": _fields(KINDS, model.features), **plain})
        arrays[f"{index}.weights"] = model.weights
        if model.refinement is not None:
            arrays[f"{index}.refinement"] = model.refinement
    settings["suppression"] = settings["suppression"] and _fields(_RULES, settings["suppression"])
    return {"version": VERSION, "settings": settings, "models": models}, arrays


def _digest(stored: dict[str, Any], arrays: dict[str, np.ndarray]) -> str:
    digest = hashlib.sha256(json.dumps(stored, sort_keys=True).encode())
    for name in sorted(arrays):
        digest.update(f"{name} {arrays[name].dtype} {arrays[name].shape}".encode())
        digest.update(arrays[name].tobytes())
    return digest.hexdigest()


def fingerprint(detector: "Detector") -> str:
    """A digest of all that decides a detector's results."""
    return _digest(*_encoded(detector._settings()))


def write(path: str | os.PathLike[str], detector: Settings) -> None:
    """Write a detector in our format."""
    from safetensors.numpy import save

    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"path must be a file's name, got {path!r:.80}")
    if (suffix := Path(path).suffix.lower()) in _OTHER_FORMATS:
        raise ValueError(f"path ends in {suffix}, which names another format; use .safetensors")
    stored, arrays = _encoded(detector)
    text = json.dumps(stored | {"sha256": _digest(stored, arrays)})
    with replacing(path) as partial:
        partial.write_bytes(save(arrays, {"clvision": text}))
