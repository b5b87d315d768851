"""dlib's shape predictor and face chips."""

import os
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from clvision.compat.dlib.errors import as_dlib_raises
from clvision.compat.dlib.shapes import detection_at, full_object_detection, places_of, whole
from clvision.landmarks import Landmarks, align_faces


class shape_predictor:
    """Finds the points of one face, with a predictor read from dlib's .dat file.

    Images are uint8, grey or RGB. A bad image or file raises `RuntimeError`, as in dlib.
    `clvision.Landmarks` does all the faces of a picture at once.
    """

    def __init__(self, path: str | os.PathLike[str], /) -> None:
        with as_dlib_raises():
            self._landmarks = Landmarks.load(path)

    def __call__(self, image: ArrayLike, box: Any) -> full_object_detection:
        """Find the points in a rectangle, ours or dlib's."""
        if not hasattr(box, "left"):
            raise TypeError(f"box must be a rectangle, got {box!r:.80}")
        corners = box.left(), box.top(), box.right() + 1, box.bottom() + 1
        with as_dlib_raises():
            found = self._landmarks(image, [corners])[0]
        return detection_at(box, np.floor(found + 0.5).astype(np.int64).tolist())


def get_face_chips(
    img: ArrayLike, faces: Iterable[Any], size: int = 150, padding: float = 0.25
) -> list[np.ndarray]:
    """Cut out each face of an RGB image, upright and at one size, by its 5 or 68 points."""
    places = [places_of(face) for face in faces]
    if not places:
        raise RuntimeError("faces must hold at least one full_object_detection, got none")
    with as_dlib_raises():
        chips = align_faces(img, places, whole(size), padding=padding)
    return list(chips[..., 0] if np.ndim(img) == 2 else chips)


def get_face_chip(img: ArrayLike, face: Any, size: int = 150, padding: float = 0.25) -> np.ndarray:
    """Cut out one face, as `get_face_chips` does."""
    return get_face_chips(img, [face], size, padding)[0]
