"""The linear model, and what it shares with other classifiers of a window's features."""

import functools
import math
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from clvision import check
from clvision.features.kind import FeatureKind, Size, extractor
from clvision.features.opencv.hog import OpenCVHOG
from clvision.runtime.arrays import as_array

MAX_WINDOW = 4096
MAX_ENLARGEMENT = 16

Box = tuple[float, float, float, float]
Calibration = tuple[float, float]  # the slope and the offset


def _frozen_floats(name: str, values: Any) -> np.ndarray:
    array = np.asarray(as_array(name, values))
    if array.dtype.kind not in "fiu":
        raise TypeError(f"{name} must be real numbers, got dtype {array.dtype}")
    with np.errstate(over="ignore", invalid="ignore"):
        array = array.astype(np.float32, order="C")
    if not np.isfinite(array).all():
        raise ValueError(f"{name} must be finite as float32, got {array[~np.isfinite(array)][0]}")
    return np.frombuffer(array.tobytes(), np.float32).reshape(array.shape)


def _feature_shape(features: FeatureKind, window: Size) -> tuple[int, int, int]:
    if not isinstance(features, FeatureKind):
        raise TypeError(f"features must be a feature kind such as OpenCVHOG(), got {features!r}")
    return extractor(features).shape("window", check.size("window", window, 1, MAX_WINDOW))


def _checked_box(box: Any, height: int, width: int) -> Box:
    if box is None:
        return 0.0, 0.0, float(width), float(height)
    if np.shape(box) != (4,):
        raise ValueError(f"box must be (x0, y0, x1, y1), got {box!r}")
    x0, y0, x1, y1 = (check.number("box", value, -MAX_WINDOW, 2 * MAX_WINDOW) for value in box)
    if not (max(x0, 0) < min(x1, width) and max(y0, 0) < min(y1, height)):
        raise ValueError(
            f"box must be (x0, y0, x1, y1) with some area in the window, which is {width} wide and "
            f"{height} high, got {box!r}"
        )
    return x0, y0, x1, y1


def _checked_calibration(calibration: Any) -> Calibration | None:
    if calibration is None:
        return None
    if np.shape(calibration) != (2,):
        raise ValueError(f"calibration must be (slope, offset) or None, got {calibration!r:.60}")
    slope, offset = calibration
    return (
        check.positive("calibration's slope", slope),
        check.number("calibration's offset", offset, -1e30, 1e30),
    )


class BaseModel:
    """A frozen dataclass of settings and arrays that compares, hashes and pickles by value.

    It has the attributes below, which `Model` describes.
    """

    features: FeatureKind
    window: tuple[int, int]
    bias: float
    label: str
    box: Box
    refinement: np.ndarray | None
    calibration: Calibration | None
    min_height: float | None

    @functools.cached_property
    def shape(self) -> tuple[int, int, int]:
        """The shape of a window's features."""
        return _feature_shape(self.features, self.window)

    def _values(self) -> tuple[Any, ...]:
        return tuple(getattr(self, field.name) for field in fields(self))  # type: ignore[arg-type]

    def _identity(self) -> tuple[Any, ...]:
        values = (v.tobytes() if isinstance(v, np.ndarray) else v for v in self._values())
        return tuple(values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BaseModel) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return self._hash

    @functools.cached_property
    def _hash(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._values()


def set_shared(model: BaseModel, features: FeatureKind, window: Size, **others: Any) -> None:
    """Check and store the attributes of `BaseModel`, from a model's `__init__`."""
    length = math.prod(_feature_shape(features, window))
    window, label, refinement = check.size("window", window), others["label"], None
    if others["refinement"] is not None:
        refinement = _frozen_floats("refinement", others["refinement"])
        if refinement.shape != (4, length + 1):
            raise ValueError(
                f"refinement must have shape {(4, length + 1)}, got {refinement.shape}"
            )
    if not isinstance(label, str):
        raise TypeError(f"label must be text, got {label!r}")
    largest, box = float(np.finfo(np.float32).max), _checked_box(others["box"], *window)
    if (lowest := others["min_height"]) is not None:
        lowest = check.number("min_height", lowest, (box[3] - box[1]) / MAX_ENLARGEMENT, 1e9)
    vars(model).update(
        features=features,
        window=window,
        bias=check.number("bias", others["bias"], -largest, largest),
        label=str(label),
        box=box,
        refinement=refinement,
        calibration=_checked_calibration(others["calibration"]),
        min_height=lowest,
    )


@dataclass(frozen=True, eq=False, init=False, repr=False)
class Model(BaseModel):
    """A linear classifier of windows: score = sum(weights * features(window)) + bias.

    Parameters
    ----------
    features : feature kind
        `OpenCVHOG`, `ArmHOG`, `SkimageHOG`, `FHOG`, `ColorFHOG` or `Channels`.
    window : int or (rows, columns)
        In pixels, up to 4096.
    weights : array
        Shaped like the features of a window-sized image, or those flattened in C order.
    bias : float
    label : str
        What its detections are called. Only boxes of one label suppress each other.
    box : (x0, y0, x1, y1), optional
        The object within the window, which is what a detector reports. By default, all of it.
    refinement : (4, weights.size + 1) array, optional
        Four more linear functions of the window's features, each with its bias last. The first two
        move the box's centre, in box widths and heights; the others are the logarithms of factors
        on its width and height. Each is limited to -1 .. 1.
    calibration : (slope, offset), optional
        A detection's confidence, the chance that it is right, is then
        1 / (1 + exp(-(slope * score + offset))).
    min_height : float, optional
        The height at which the search for it begins, if the detector has no `min_height`. By
        default, that of its box.
    """

    features: FeatureKind
    window: tuple[int, int]
    weights: np.ndarray
    bias: float
    label: str
    box: Box
    refinement: np.ndarray | None
    calibration: Calibration | None
    min_height: float | None

    def __init__(
        self,
        features: FeatureKind,
        window: Size,
        weights: ArrayLike,
        bias: float = 0.0,
        label: str = "object",
        box: ArrayLike | None = None,
        refinement: ArrayLike | None = None,
        calibration: ArrayLike | None = None,
        min_height: float | None = None,
    ) -> None:
        set_shared(
            self,
            features,
            window,
            bias=bias,
            label=label,
            box=box,
            refinement=refinement,
            calibration=calibration,
            min_height=min_height,
        )
        shape, length = self.shape, math.prod(self.shape)
        weights = _frozen_floats("weights", weights)
        if weights.shape not in (shape, (length,), (1, length), (length, 1)):
            raise ValueError(
                f"weights must have shape {shape}, or be those {length} values flattened, for a "
                f"window of {self.window}; got {weights.size} values in shape {weights.shape}"
            )
        vars(self).update(weights=weights.reshape(shape))

    @classmethod
    def from_linear(
        cls,
        classifier: Any,
        features: FeatureKind,
        window: Size,
        *,
        label: str = "object",
        box: ArrayLike | None = None,
    ) -> "Model":
        """Take a two-class classifier that was fitted on flattened `features(crop)`.

        Anything with `coef_` and `intercept_` serves, such as scikit-learn's `LinearSVC`. Scores
        equal its decision values, which are positive for the second of its `classes_`.
        """
        if not (hasattr(classifier, "coef_") and hasattr(classifier, "intercept_")):
            raise TypeError(
                "classifier must be linear and fitted, with coef_ and intercept_, "
                f"got {type(classifier).__name__} without them"
            )
        weights, bias = classifier.coef_, np.ravel(classifier.intercept_)
        weights = weights.toarray() if hasattr(weights, "toarray") else np.atleast_2d(weights)
        if len(weights) != 1 or len(bias) != 1:
            raise ValueError(
                f"classifier must tell two classes apart, got {len(weights)} rows in coef_; "
                "make a Model from each row"
            )
        return cls(features, window, weights, bias[0], label, box)

    @classmethod
    def from_opencv(
        cls,
        coefficients: ArrayLike,
        features: OpenCVHOG,
        window: Size,
        *,
        label: str = "object",
        box: ArrayLike | None = None,
    ) -> "Model":
        """Take what `cv2.HOGDescriptor.setSVMDetector` takes: blocks by columns, then a bias.

        `window` is (rows, columns), which is OpenCV's `winSize` reversed: (128, 64) for people.
        """
        if not isinstance(features, OpenCVHOG):
            raise TypeError(f"features must be an OpenCVHOG for these weights, got {features!r}")
        rows, columns, channels = _feature_shape(features, window)
        length = rows * columns * channels
        values = _frozen_floats("coefficients", coefficients).ravel()
        if len(values) not in (length, length + 1):
            raise ValueError(
                f"coefficients must be {length} weights and perhaps a bias ({length + 1} values) "
                f"for a window of (rows, columns) {window}, got {len(values)} values"
            )
        weights = values[:length].reshape(columns, rows, channels).swapaxes(0, 1)
        return cls(features, window, weights, float(values[length:].sum()), label, box)

    def __reduce__(self) -> tuple[Any, ...]:
        return Model, self._values()  # a subclass may take other arguments

    def __repr__(self) -> str:
        return f"<Model {self.label!r}: window {self.window}, box {self.box}, {self.features}>"
