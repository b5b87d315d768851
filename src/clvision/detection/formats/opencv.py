"""The XML, YAML and JSON files of `cv2.HOGDescriptor` and `cv2.ml.SVM`, plain or gzipped."""

import codecs
import gzip
import json
import re
import textwrap
import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np

from clvision.detection.formats import cascade
from clvision.detection.formats.errors import Settings, unusable
from clvision.detection.formats.opencv_settings import OpenCVSettings
from clvision.detection.formats.opencv_svm import svm_model
from clvision.detection.models import Model
from clvision.files import replacing

_GZIP = b"\x1f\x8b"
_TYPE = "opencv-object-detector-hog"
_MAX_BYTES = 32 << 20
_WORDS = {"true": 1, "false": 0}  # OpenCV 5 writes these, and OpenCV 4 the numbers


def read_detector(path: Path) -> Settings:
    """The arguments of the `Detector` in a file."""
    with _blaming(path):
        content = _content(path)
    if cascade.is_cascade(content):
        return cascade.settings(path, content)
    with _blaming(path):
        stored = _object(content, "")
        model = svm_model(stored) if "svmType" in stored else _descriptor(stored)[2]
    if model and "svmType" in stored:
        rows, columns = model.window
        warnings.warn(
            f"{path}: an SVM's file does not hold its HOG's settings; assumed the defaults of "
            f"cv2.HOGDescriptor(), with a window {columns} wide and {rows} high",
            stacklevel=4,
        )
    if model is None:
        raise unusable(path, "it has no SVMDetector; call setSVMDetector before saving it")
    return {"models": model}


def read(path: Path, name: str = "") -> tuple[OpenCVSettings, np.ndarray, Model | None]:
    """The settings of a file's named or first object, its coefficients and their model, if any."""
    with _blaming(path):
        return _descriptor(_object(_content(path), name))


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except (EOFError, gzip.BadGzipFile, zlib.error, SyntaxError, json.JSONDecodeError) as error:
        raise unusable(path, f"it is cut short or damaged ({error})") from None
    except KeyError as error:
        raise unusable(path, f"it lacks {error}") from None
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError) as error:
        raise unusable(path, error) from None


def _content(path: Path) -> bytes:
    with path.open("rb") as file:
        gzipped = file.peek(2).startswith(_GZIP)
        return (gzip.GzipFile(fileobj=file) if gzipped else file).read(_MAX_BYTES + 1)


def _descriptor(given: dict[str, Any]) -> tuple[OpenCVSettings, np.ndarray, Model | None]:
    stored = {"signedGradient": 0, "SVMDetector": []} | given
    settings = OpenCVSettings(
        **{field.name: _setting(field.name, stored) for field in fields(OpenCVSettings)}
    )
    values = np.array(_numbers("SVMDetector", stored))
    model = Model.from_opencv(values, settings.features, settings.window) if len(values) else None
    return settings, values.astype(np.float32), model


def _is_gzipped(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def _object(content: bytes, name: str) -> dict[str, Any]:
    if len(content) > _MAX_BYTES:
        raise ValueError(f"it holds more than the limit of {_MAX_BYTES >> 20} MiB of text")
    if b"winSize" not in content and b"svmType" not in content:
        raise ValueError(
            "it is not what HOGDescriptor.save writes, nor cv2.ml.SVM.save; cascades go to "
            "CascadeClassifier or Detector.load"
        )
    content = content.removeprefix(codecs.BOM_UTF8).lstrip()
    parsers: dict[bytes, Callable[[bytes], Any]] = {b"<": _from_xml, b"{": json.loads}
    objects = parsers.get(content[:1], _from_yaml)(content)  # OpenCV, too, goes by the content
    if not isinstance(objects, dict) or not objects:
        raise ValueError("it holds no named object, as HOGDescriptor.save writes")
    if name and name not in objects:
        raise ValueError(f"it has no object {name!r}, only {', '.join(objects)!r:.200}")
    found = objects[name or next(iter(objects))]
    if not isinstance(found, dict):
        raise ValueError(f"its {name or 'first'} entry is no HOGDescriptor")
    return found


def _from_xml(content: bytes) -> Any:
    def value(node: ElementTree.Element) -> Any:
        if not len(node):
            return (node.text or "").split()
        return [*map(value, node)] if node[0].tag == "_" else {key.tag: value(key) for key in node}

    return value(ElementTree.fromstring(content))


def _from_yaml(content: bytes) -> Any:
    import yaml

    class Loader(yaml.composer.Composer, yaml.CBaseLoader):
        """Leaves values as text. The parser is C's, but its composer can overflow the stack."""

        def __init__(self, stream: bytes) -> None:
            yaml.CBaseLoader.__init__(self, stream)
            yaml.composer.Composer.__init__(self)

    try:
        return yaml.load(re.sub(rb"\A%YAML.*", b"", content), Loader)  # "%YAML:1.0" is not YAML
    except yaml.YAMLError as error:
        raise SyntaxError(" ".join(str(error).split())) from None


def _numbers(key: str, stored: dict[str, Any]) -> list[float]:
    if key not in stored:
        raise ValueError(f"it lacks {key}, which HOGDescriptor.save writes")
    values = stored[key] if isinstance(stored[key], list) else [stored[key]]
    try:
        return [float(_WORDS.get(value, value)) for value in values]
    except (ValueError, TypeError, OverflowError):
        raise ValueError(f"its {key} holds something other than numbers") from None


def _setting(key: str, stored: dict[str, Any]) -> Any:
    values = [int(v) if v.is_integer() and abs(v) < 2**53 else v for v in _numbers(key, stored)]
    if len(values) > 2:
        raise ValueError(f"its {key} has {len(values)} numbers, and no setting has more than two")
    return values[0] if len(values) == 1 else values


def write(path: Path, name: str, settings: OpenCVSettings, coefficients: np.ndarray) -> None:
    """Write a file that OpenCV reads. As there, an unknown extension means YAML."""
    plain = path.with_suffix("") if _is_gzipped(path) else path
    name = name or re.sub(r"^(?![A-Za-z_])|[^\w-]", "_", plain.stem, flags=re.ASCII)
    name = "unnamed" if name == "_" else name  # which marks a list's item in XML
    if not re.fullmatch(r"[A-Za-z_][\w-]*", name, re.ASCII):
        raise ValueError(
            f"objname must be letters, digits, _ and -, and begin with a letter or _, got {name!r}"
        )
    values = asdict(settings) | {"winSigma": settings.sigma}
    if len(coefficients):
        values["SVMDetector"] = tuple(f"{value:.8e}" for value in coefficients.tolist())

    def text(value: Any, between: str, ends: str = "{}") -> str:
        if not isinstance(value, tuple):
            return str(int(value) if isinstance(value, bool) else value)
        lines = textwrap.wrap(between.join(map(str, value)), 72, break_on_hyphens=False)
        return ends.format("\n        ".join(lines))

    if plain.suffix.lower() == ".xml":
        body = "".join(f"  <{key}>{text(value, ' ')}</{key}>\n" for key, value in values.items())
        head = f'<?xml version="1.0"?>\n<opencv_storage>\n<{name} type_id="{_TYPE}">\n'
        whole = f"{head}{body}</{name}>\n</opencv_storage>\n"
    elif plain.suffix.lower() == ".json":
        body = "".join(f',\n    "{key}": {text(v, ", ", "[ {} ]")}' for key, v in values.items())
        whole = f'{{\n  "{name}": {{\n    "type_id": "{_TYPE}"{body}\n  }}\n}}\n'
    else:
        body = "".join(f"   {key}: {text(v, ', ', '[ {} ]')}\n" for key, v in values.items())
        whole = f"%YAML:1.0\n---\n{name}: !!{_TYPE}\n{body}"
    content = whole.encode()
    with replacing(path) as partial:
        partial.write_bytes(gzip.compress(content, mtime=0) if _is_gzipped(path) else content)
