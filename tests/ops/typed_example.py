"""A user's typed program, which test_types.py gives to mypy. Each `ignore` must be needed."""

from typing import Any, assert_type

import numpy as np
from numpy.typing import NDArray

import clvision as clv
from clvision.runtime import Tensor

image = np.zeros((8, 8), np.uint8)
resident = clv.to_device(image)

assert_type(clv.gaussian(image, size=5), NDArray[Any])
assert_type(clv.gaussian(resident, sigma=1.5, border="reflect"), clv.Array)
assert_type(clv.median(image, out=np.empty_like(image)), NDArray[Any])
assert_type(clv.absdiff(image, resident), clv.Array)
assert_type(clv.warp_affine(image, [[1, 0, 2], [0, 1, 0]], (4, 4)), NDArray[Any])
assert_type(clv.sobel(image).dx, NDArray[Any])
assert_type(clv.hog_gradient(resident).phase, clv.Array)
assert_type(clv.gaussian_pyramid(resident, 2), tuple[clv.Array, ...])
assert_type(clv.combine_channels([image, image]), NDArray[Any])
spread = clv.mean_stddev(image).stddev


def edges(frame: Tensor) -> Tensor:
    return clv.magnitude(*clv.sobel(clv.gaussian(frame)))


clv.plan(edges, clv.Spec((8, 8), np.uint8))
clv.plan(lambda frame: clv.erode(clv.threshold(frame, 9), size=5), clv.Spec((8, 8), np.uint8))


def mistakes() -> None:
    clv.gaussian(image, radius=2)  # type: ignore[call-overload]
    clv.gaussian(image, border="wrap")  # type: ignore[call-overload]
    clv.median(image, size="3")  # type: ignore[call-overload]
    clv.resize(image)  # type: ignore[call-overload]
    clv.erode(resident, out=[0])  # type: ignore[call-overload]
    print(clv.sobel(image).dz)  # type: ignore[attr-defined]
    print(clv.mean_stddev(image).variance)  # type: ignore[attr-defined]
