"""`align_faces`: each face turned upright and cut out at one size, as dlib's face chips are."""

import functools
import math

import numpy as np
from numpy.typing import ArrayLike

from clvision import check
from clvision.landmarks.predictor import checked_picture, checked_places
from clvision.runtime import AnySize, Kernel, Tensor, Varies, constant, empty, op

_MAX_SIZE, _MAX_DEPTH = 4096, 10

# Where dlib's chips have some of the points, as x + iy in a square from 0 to 1.
_EYE_CORNERS_AND_NOSE = {
    0: 0.8595674595992 + 0.2134981538014j,
    1: 0.6460604764104 + 0.2289674387677j,
    2: 0.1205750620789 + 0.2137274526848j,
    3: 0.3340850613712 + 0.2290642403242j,
    4: 0.4901123135679 + 0.6277975316475j,
}
# The nose, the eyes and the upper lip of the 68: those on the middle line, and pairs about it.
_MIDDLE_X = 0.490127
_MIDDLE = {27: 0.203352, 28: 0.307009, 29: 0.409805, 30: 0.515625, 33: 0.628106}
_MIDDLE |= {51: 0.742578, 62: 0.785343}
_PAIRS = {
    (31, 35): 0.36688 + 0.587326j,
    (32, 34): 0.426036 + 0.609345j,
    (36, 45): 0.121737 + 0.216423j,
    (37, 44): 0.187122 + 0.178758j,
    (38, 43): 0.265825 + 0.179852j,
    (39, 42): 0.334606 + 0.231733j,
    (40, 47): 0.260918 + 0.245099j,
    (41, 46): 0.182743 + 0.244077j,
    (48, 54): 0.254149 + 0.780233j,
    (49, 53): 0.340985 + 0.745405j,
    (50, 52): 0.428858 + 0.727388j,
    (60, 64): 0.290379 + 0.784792j,
    (61, 63): 0.428096 + 0.778746j,
}
_TEMPLATES = {
    5: _EYE_CORNERS_AND_NOSE,
    68: {point: complex(_MIDDLE_X, y) for point, y in _MIDDLE.items()}
    | {left: place for (left, _), place in _PAIRS.items()}
    | {right: 2 * _MIDDLE_X - place.conjugate() for (_, right), place in _PAIRS.items()},
}
_CHIP = np.dtype([("map", "f4", 6), ("level", "i4", 6)])  # of alignment.cl

_align = Kernel(__file__, "align")


@functools.cache
def _filters() -> list[np.ndarray]:
    """For each depth, the weights along an axis that make a level's pixel from the image's."""
    filters = [np.ones(1)]
    for depth in range(_MAX_DEPTH):
        spread = np.zeros(4 * 2**depth + 1)
        spread[:: 2**depth] = np.array([1, 4, 6, 4, 1]) / 16
        filters.append(np.convolve(filters[-1], spread))
    return filters


@op
def _chips(image: AnySize, chips: AnySize, colours: int, size: Varies[int]) -> Tensor:
    result = empty((chips.shape[0], size, size, colours), np.uint8)
    _align.launch(
        *(image, image.shape[1], chips, constant(np.concatenate(_filters()), np.float32)),
        *(size, result),
        grid=(size, size, chips.shape[0]),
        group=(32, 1, 1),
        defines={"COLOURS": colours},
    )
    return result


def _chip(
    centre: complex, turn: complex, size: int, height: int, width: int
) -> tuple[list[float], list[int]]:
    """The `Chip` that has its centre there, and `turn` of the image's pixels to each of its own."""
    reach = size * abs(turn) - 1  # from its first pixel to its last
    depth = 0
    while reach / 2 ** (depth + 1) + 1 > size and depth < _MAX_DEPTH:
        depth += 1
    direction = turn / abs(turn) if turn else 1
    # dlib's pyramid begins at the corner of a box around the chip, and each level is 1.5 smaller
    # than half of the last.
    half = (abs(direction.real) + abs(direction.imag)) * reach / 2 + 2 ** (depth + 2) - 2
    corner, sides = [], []
    for middle, length in ((centre.real, width), (centre.imag, height)):
        first, last = max(math.floor(middle - half + 0.5), 0), math.floor(middle + half + 0.5)
        side = min(last, length - 1) + 1 - first
        for _ in range(depth):
            side = (side - 3) // 2
        corner.append(min(first, length))
        sides.append(max(side, 0))
    centre -= complex(*corner)
    for _ in range(depth):
        centre = centre / 2 - (1.25 + 0.75j)
    across = direction * reach / 2**depth / max(size - 1, 1)
    origin, down = centre - (across + across * 1j) * (size - 1) / 2, across * 1j
    mapping = [part for each in (origin, across, down) for part in (each.real, each.imag)]
    return mapping, [*corner, *sides, depth, sum(map(len, _filters()[:depth]))]


def align_faces(
    image: ArrayLike, points: ArrayLike, size: int = 150, *, padding: float = 0.25
) -> np.ndarray:
    """Cut out each face, turned and scaled so that its eyes and nose lie where all faces' do.

    This is dlib's `get_face_chip`, which its face encoder expects at the default size and padding.
    What lies beyond the image is black.

    Parameters
    ----------
    image : (H, W) or (H, W, 3) array of uint8
    points : (N, 5, 2) or (N, 68, 2) array
        From `Landmarks`, with one of dlib's predictors for faces.
    size : int
        The side of each result, up to 4096.
    padding : float
        The surroundings on each side, in widths of the face.

    Returns
    -------
    (N, size, size, C) NumPy array of uint8
    """
    pixels, colours = checked_picture(image)
    places = checked_places("points", points, -1, 2).astype(float) @ [1, 1j]
    size = check.integer("size", size, 1, _MAX_SIZE)
    padding = check.number("padding", padding, 0, 100)
    if not len(places):
        return np.empty((0, size, size, colours), np.uint8)
    template = _TEMPLATES[check.one_of("the number of points", places.shape[1], _TEMPLATES)]
    wanted = (np.array(list(template.values())) + padding * (1 + 1j)) * size / (1 + 2 * padding)
    found, centred = places[:, list(template)], wanted - wanted.mean()
    turns = found @ centred.conj() / (abs(centred) ** 2).sum()  # by least squares
    centres = found.mean(1) + turns * (size / 2 * (1 + 1j) - wanted.mean())
    chips = [
        _chip(centre, turn, size, *pixels.shape[:2])
        for centre, turn in zip(centres.tolist(), turns.tolist(), strict=True)
    ]
    table = np.array(chips, _CHIP).view(np.int32).reshape(len(chips), -1)
    return np.asarray(_chips(pixels, table, colours, size))
