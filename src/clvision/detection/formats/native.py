"""Our own model files, which are safetensors. docs/detection.md describes the format."""

import dataclasses
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from clvision.detection.formats.errors import Settings, unusable
from clvision.detection.scorers.kinds import MODEL_KINDS
from clvision.detection.suppression import CenterDistance, Overlap
from clvision.features.kind import KINDS

VERSION = 2

_RULES = {"overlap": Overlap, "center_distance": CenterDistance}
_MODELS = {name: kind.model for name, kind in MODEL_KINDS.items()}
_Arrays = dict[str, np.ndarray]


def fields_of(value: Any) -> dict[str, Any]:
    """The fields of a detector, a model, a feature kind or a rule: what its constructor takes."""
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}


def decoded(path: Path, content: bytes) -> Settings:
    """The detector in the content of a file."""
    from safetensors import SafetensorError
    from safetensors.numpy import load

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
    except (
        ValueError,
        TypeError,
        IndexError,
        AttributeError,
        OverflowError,
        RecursionError,
    ) as error:
        raise unusable(path, error) from None


def _decoded(stored: dict[str, Any], arrays: _Arrays) -> Settings:
    if stored["version"] not in range(1, VERSION + 1):
        raise ValueError(
            f"its format has version {stored['version']!r}, and we read 1 to {VERSION}; "
            "upgrade clvision"
        )
    if stored.pop("sha256") != _digest(stored, arrays):
        raise ValueError("it is damaged, since its content does not match its checksum")
    models = [dict(model) for model in stored["models"]]
    for name, array in arrays.items():
        index, _, field = name.partition(".")
        models[int(index)][field] = array
    for model in models:
        if "features" in model:
            model["features"] = _instance(KINDS, model["features"])
        if stored["version"] == 1:
            model["kind"] = "linear"
    rule = stored["settings"]["suppression"]
    return {
        **stored["settings"],
        "models": [_instance(_MODELS, model) for model in models],
        "suppression": rule and _instance(_RULES, rule),
    }


def _instance(classes: Mapping[str, Any], stored: dict[str, Any]) -> Any:
    fields = dict(stored)
    name = fields.pop("kind")
    if name not in classes:
        raise ValueError(f"it names the kind {name!r}, and we know {', '.join(classes)}")
    return classes[name](**fields)


def _described(classes: Mapping[str, type], value: Any) -> dict[str, Any]:
    """An object's kind and fields. A subclass would come back as its parent, so it is refused."""
    for name, kind in classes.items():
        if type(value) is kind:
            return {"kind": name, **fields_of(value)}
    raise TypeError(
        f"a model file cannot hold a {type(value).__name__}, since it holds no code and so no "
        "subclass; pickle the detector instead"
    )


def _stored(detector: Any) -> tuple[dict[str, Any], _Arrays]:
    settings, models = fields_of(detector), []
    arrays: _Arrays = {}
    for index, model in enumerate(settings.pop("models")):
        fields = _described(_MODELS, model)
        if "features" in fields:
            fields["features"] = _described(KINDS, model.features)
        for name, value in list(fields.items()):
            if isinstance(value, np.ndarray):
                arrays[f"{index}.{name}"] = value
            if value is None or isinstance(value, np.ndarray):
                del fields[name]
        models.append(fields)
    rule = settings["suppression"]
    settings["suppression"] = rule and _described(_RULES, rule)
    for holder, name in (settings, "thresholds"), (settings["suppression"] or {}, "rivals"):
        if holder.get(name) is None:  # version 1 has neither, and its fingerprints must hold
            holder.pop(name, None)
    return {"version": VERSION, "settings": settings, "models": models}, arrays


def _digest(stored: dict[str, Any], arrays: _Arrays) -> str:
    digest = hashlib.sha256(json.dumps(stored, sort_keys=True).encode())
    for name in sorted(arrays):
        digest.update(f"{name} {arrays[name].dtype} {arrays[name].shape}".encode())
        digest.update(arrays[name].tobytes())
    return digest.hexdigest()


def fingerprint(detector: Any) -> str:
    """A digest of all that decides a detector's results.

    Resume journals hold it, so for what version 1 could store it stays that version's checksum.
    """
    stored, arrays = _stored(detector)
    for model in stored["models"]:
        if model["kind"] == "linear":
            del model["kind"]
        model.pop("calibration", None)  # it changes no box and no score
    return _digest(stored | {"version": 1}, arrays)


def encoded(detector: Any) -> bytes:
    """The content of a detector's file."""
    from safetensors.numpy import save

    stored, arrays = _stored(detector)
    return save(arrays, {"clvision": json.dumps(stored | {"sha256": _digest(stored, arrays)})})
