"""Choosing the windows of a class from its boxes, and the boxes that each of them learns."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from clvision import boxes
from clvision.features.kind import FeatureKind, extractor
from clvision.io.annotations import Photo
from clvision.io.annotations.shapes import describe
from clvision.runtime import round_up
from clvision.training.metrics import objects

SCALE_STEP = 2 ** (1 / 8)

_MAX_ENLARGEMENT = 4
_CONTEXT = 2  # cells on each side of an object; a cell is a step of the features
_MAX_TEMPLATES = 4
_FEWEST_BOXES = 4  # that earn a template of their own
_LONGEST = 12  # an object's long side over its short one
# A box's shape is the logarithm of its width over its height. These are distances between shapes.
_ALIKE, _TOO_UNLIKE = math.log(1.6), math.log(2.2)
_HEADROOM = 0.8  # the search begins at this share of the height of the small boxes


@dataclass(frozen=True)
class Template:
    """A window of (rows, columns), with an object of `size` (width, height) in its middle.

    `small` is the height of the small boxes that it is for, in their photos' pixels.
    """

    features: FeatureKind
    label: str
    window: tuple[int, int]
    size: tuple[float, float]
    small: float

    @property
    def shape(self) -> tuple[int, int, int]:
        """The shape of a window's features."""
        return extractor(self.features).shape("window", self.window)

    @property
    def box(self) -> np.ndarray:
        """The object within the window."""
        return np.ravel(boxes.around(np.array([self.window[::-1]]) / 2, np.array([self.size])))

    @property
    def lowest(self) -> float:
        """The least height at which to look for its objects.

        That is its own height where the boxes allow, but never far below all that was labelled.
        """
        wanted = min(_HEADROOM * self.small, max(self.size[1], self.small / 3))
        return max(wanted, self.size[1] / _MAX_ENLARGEMENT)

    def scales(self, labelled: np.ndarray) -> np.ndarray:
        """The factor that fits the object to each box. The longer side counts for more."""
        share = np.square(self.size) / np.square(self.size).sum()
        return np.asarray(np.exp(np.log(boxes.sides(labelled) / self.size) @ share))

    def reshaped(self, labelled: np.ndarray) -> np.ndarray:
        """The boxes in the object's shape, about their own centres."""
        return boxes.around(boxes.centres(labelled), np.outer(self.scales(labelled), self.size))

    def windows(self, things: np.ndarray) -> np.ndarray:
        """The windows around boxes of the object's shape."""
        return boxes.around(
            boxes.centres(things), boxes.sides(things) / self.size * self.window[::-1]
        )


class Layout(NamedTuple):
    """The templates, each with the boxes that it learns in each photo that has some.

    In `photos`, the boxes that no template learns are marked as ignored. `notes` says why.
    """

    examples: dict[Template, dict[Photo, np.ndarray]]
    photos: list[Photo]
    notes: list[str]


def lay_out(
    photos: Sequence[Photo], labels: Sequence[str], features: FeatureKind, cells: tuple[int, int]
) -> Layout:
    """Choose the templates of each class. `cells` are the fewest and the most for an object."""
    templates = {}
    for label in labels:
        labelled = np.concatenate([photo.boxes[objects(photo, label)] for photo in photos])
        templates[label] = _templates(labelled, label, features, cells)
    layout = Layout({one: {} for some in templates.values() for one in some}, [], [])
    for given in photos:
        photo = replace(given, ignored=given.ignored.copy())
        layout.photos.append(photo)
        for label, own in templates.items():
            (which,) = np.nonzero(objects(photo, label))
            nearest = _nearest(_shapes(photo.boxes[which]), _shapes_of(own))
            for number, template in enumerate(own):
                mine = which[nearest == number]
                for index in mine:
                    if why := _unfit(photo.boxes[index], photo, template):
                        photo.ignored[index] = True
                        box = describe(photo.boxes[index])
                        layout.notes.append(f"{photo.name}: left out the {label} box {box}: {why}")
                if len(mine := mine[~photo.ignored[mine]]):
                    layout.examples[template][photo] = photo.boxes[mine]
    used = {template: found for template, found in layout.examples.items() if found}
    for label in set(labels) - {template.label for template in used}:
        first = next(note for note in layout.notes if f"the {label} box" in note)
        raise ValueError(f"no box of {label!r} can be learnt; for one, {first}")
    return layout._replace(examples=used)


def _shapes(labelled: np.ndarray) -> np.ndarray:
    width, height = boxes.sides(labelled).T
    return np.asarray(np.log(width / height))


def _shapes_of(templates: Sequence[Template]) -> np.ndarray:
    return np.log([template.size[0] / template.size[1] for template in templates])


def _nearest(shapes: np.ndarray, middles: np.ndarray) -> np.ndarray:
    return np.asarray(abs(shapes[:, None] - middles).argmin(1))


def _middles(shapes: np.ndarray) -> np.ndarray:
    """The fewest shapes that nine boxes in ten are alike to, by k-medians."""
    chosen = np.quantile(shapes, [0.5], method="lower")  # a real box's, so that some fit it
    for count in range(2, _MAX_TEMPLATES + 1):
        if (abs(shapes[:, None] - chosen).min(1) <= _ALIKE).mean() >= 0.9:
            break
        middles = np.linspace(np.quantile(shapes, 0.05), np.quantile(shapes, 0.95), count)
        for _ in range(20):
            nearest = _nearest(shapes, middles)
            middles = np.array([np.median(shapes[nearest == k]) for k in np.unique(nearest)])
        members = np.bincount(_nearest(shapes, middles), minlength=len(middles))
        if (members >= _FEWEST_BOXES).sum() > len(chosen):
            chosen = middles[members >= _FEWEST_BOXES]
    return chosen


def _templates(
    labelled: np.ndarray, label: str, features: FeatureKind, cells: tuple[int, int]
) -> list[Template]:
    shapes = _shapes(labelled)
    middles = _middles(shapes)
    nearest = _nearest(shapes, middles)
    return [
        _template(labelled[nearest == number], math.exp(middle), label, features, cells)
        for number, middle in enumerate(middles)
    ]


def _template(
    labelled: np.ndarray, aspect: float, label: str, features: FeatureKind, cells: tuple[int, int]
) -> Template:
    """Small objects get fewer cells, so that their photos need less enlarging."""
    aspect = min(max(aspect, 1 / _LONGEST), _LONGEST)
    heights = np.sqrt(boxes.areas(labelled) / aspect)
    small = float(np.quantile(heights, 0.05, method="higher"))
    cell = math.prod(extractor(features).step)
    area = min(max((_HEADROOM * small) ** 2 * aspect, cells[0] * cell), cells[1] * cell)
    width, height = round(math.sqrt(area * aspect)), round(math.sqrt(area / aspect))
    rows, columns = (
        round_up(least, step) + (round(side / step) + 2 * _CONTEXT - 1) * step
        for side, least, step in zip(
            (height, width), extractor(features).smallest, extractor(features).step, strict=True
        )
    )
    return Template(features, label, (rows, columns), (max(width, 1), max(height, 1)), small)


def _unfit(box: np.ndarray, photo: Photo, template: Template) -> str:
    """Why a template cannot learn a box, if it cannot."""
    width, height = template.size
    frame = np.array([[0, 0, *photo.size[::-1]]])
    if abs(_shapes(box[None]) - _shapes_of([template]))[0] > _TOO_UNLIKE:
        return f"its shape is too far from the template's {width:g} x {height:g}"
    if template.scales(box[None])[0] * height < 0.7 * template.lowest:
        return f"it is far lower than the {template.lowest:.0f} pixels at which the search begins"
    if boxes.shared(box[None], frame)[0, 0] < boxes.areas(box[None])[0] / 2:
        return "most of it lies outside the photo"
    return ""
