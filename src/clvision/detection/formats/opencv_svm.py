"""A linear `cv2.ml.SVM` that was fitted on HOG descriptors."""

import math
from typing import Any

import numpy as np

from clvision.detection.models import Model
from clvision.features.opencv.hog import OpenCVHOG

_BLOCK_VALUES, _CELL = 36, 8  # of the default HOGDescriptor
_USUAL_WINDOWS = {3780: (128, 64), 1980: (96, 48)}


def _numbers(node: Any) -> np.ndarray:
    """A sequence of numbers, which XML gives as a list of words even where there is one."""
    words = node if isinstance(node, list) else [node]
    if not all(isinstance(word, str | int | float) for word in words):
        raise ValueError("it has a nested list where numbers should be")
    return np.array(words, float)


def _word(node: Any) -> str:
    word = node[0] if isinstance(node, list) and node else node
    return word[:40] if isinstance(word, str) else "unknown"


def _window(length: int) -> tuple[int, int]:
    blocks = math.isqrt(length // _BLOCK_VALUES)
    if length in _USUAL_WINDOWS:
        return _USUAL_WINDOWS[length]
    if length and blocks**2 * _BLOCK_VALUES == length:
        return (_CELL * (blocks + 1),) * 2
    raise ValueError(
        f"an SVM's file does not hold its HOG's settings, and {length} values are those of no "
        "usual window; give its weights and the settings to Model.from_opencv"
    )


def svm_model(stored: dict[str, Any]) -> Model:
    """The model whose score is the SVM's, on the default descriptor of the likeliest window."""
    if (kernel := _word(stored["kernel"]["type"])) != "LINEAR":
        raise ValueError(f"its kernel is {kernel}, but only a LINEAR SVM can be slid over an image")
    functions = stored["decision_functions"]
    if len(functions) != 1:
        raise ValueError("it tells more than two classes apart; fit one SVM for each object")
    (function,), vectors = functions, stored["support_vectors"]
    alphas, (rho,) = _numbers(function["alpha"]), _numbers(function["rho"])
    places = _numbers(function["index"]) if "index" in function else np.arange(len(alphas))
    if not 0 < len(alphas) == len(places) <= len(vectors):
        raise ValueError("its decision function does not suit its support vectors")
    weights = sum(a * _numbers(vectors[int(at)]) for a, at in zip(alphas, places, strict=True))
    # A classifier's sum is positive for its lower label, and the object has the higher one.
    sign = -1 if _word(stored["svmType"]) in ("C_SVC", "NU_SVC") else 1
    coefficients = sign * np.append(weights, -rho)
    return Model.from_opencv(coefficients, OpenCVHOG(gamma=True), _window(len(coefficients) - 1))
