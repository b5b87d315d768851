"""HOG features as a scikit-learn transformer."""

import math
from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from clvision import check
from clvision.features.kind import FeatureKind
from clvision.features.skimage.hog import SkimageHOG
from clvision.runtime import Spec, infer
from clvision.runtime.arrays import as_array

try:
    from sklearn.base import BaseEstimator, TransformerMixin
    from sklearn.exceptions import NotFittedError
except ImportError as error:
    raise ImportError("HOGTransformer needs scikit-learn: pip install 'clvision[train]'") from error

__all__ = ["HOGTransformer"]

_BATCH_BYTES = 1 << 26  # of pixels and features on the device at once


class HOGTransformer(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Turn images of one size into rows of float32 features, in batches on the current device.

    A row is ``features(image).ravel()``, so `clvision.Model.from_linear` takes a classifier that
    was fitted on them. Nothing is learnt: `transform` works without `fit`.

    Parameters
    ----------
    features : feature kind, optional
        By default `SkimageHOG()`, the one kind that takes other dtypes than uint8. To search over
        its settings, list whole kinds: ``{"hog__features": [SkimageHOG(bins=9), FHOG()]}``.
    image_shape : (H, W) or (H, W, C), optional
        Lets X hold a flattened image in each row. Otherwise it is (N, H, W) or (N, H, W, C).

    Attributes
    ----------
    n_features_in_ : int
        After `fit`, the length of X's second axis.

    Examples
    --------
    >>> HOGTransformer(image_shape=(28, 28)).fit_transform(np.zeros((5, 784))).shape
    (5, 81)
    """

    def __init__(
        self, features: FeatureKind | None = None, *, image_shape: Sequence[int] | None = None
    ) -> None:
        self.features = features
        self.image_shape = image_shape

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Check the images and the settings, and note the number of features for their names."""
        self._length = self._prepare(X)[2].size
        self.n_features_in_ = np.shape(X)[1]
        return self

    def transform(self, X: ArrayLike) -> np.ndarray:
        """Compute an (N, number of features) array."""
        kind, images, one = self._prepare(X)
        result = np.empty((len(images), *one.shape[1:]), np.float32)
        step = max(_BATCH_BYTES // (one.nbytes + images[:1].nbytes), 1)
        for first in range(0, len(images), step):
            kind.batch(images[first : first + step], out=result[first : first + step])
        return result.reshape(len(images), one.size)

    def _prepare(self, given: ArrayLike) -> tuple[FeatureKind, np.ndarray, Spec]:
        """The kind, the images, and the features of a batch of one."""
        kind = SkimageHOG() if self.features is None else self.features
        if not isinstance(kind, FeatureKind):
            raise TypeError(f"features must be a feature kind such as SkimageHOG(), got {kind!r}")
        images = np.asarray(as_array("X", given))
        if self.image_shape is not None:
            if np.shape(self.image_shape) not in ((2,), (3,)):
                raise ValueError(f"image_shape must be (H, W) or (H, W, C), got {self.image_shape}")
            shape = tuple(check.integer("image_shape", side, 1) for side in self.image_shape)
            if images.shape[1:] not in (shape, (math.prod(shape),)):
                raise ValueError(
                    f"X must hold images of image_shape {shape}, or rows of {math.prod(shape)} "
                    f"values, got shape {images.shape}"
                )
            images = images.reshape(len(images), *shape)
        elif images.ndim not in (3, 4):
            raise ValueError(
                f"X must have shape (N, H, W) or (N, H, W, C), got {images.shape}; "
                "give image_shape if its rows are flattened images"
            )
        return kind, images, infer(kind.batch, Spec((1, *images.shape[1:]), images.dtype))

    def get_feature_names_out(self, input_features: object = None) -> np.ndarray:
        """Name the columns "hog0", "hog1" and so on. Their number comes from `fit`."""
        if not hasattr(self, "_length"):
            raise NotFittedError("the features have names only after fit, which sees their number")
        return np.array([f"hog{column}" for column in range(self._length)], object)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.requires_fit = False
        tags.input_tags.three_d_array = True
        tags.transformer_tags.preserves_dtype = ["float32"]
        return tags
