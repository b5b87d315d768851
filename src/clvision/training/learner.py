"""Learning one template: its examples, rounds of hard negatives, and the box refinement."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from clvision import boxes
from clvision.detection import Model
from clvision.detection.scanning import find
from clvision.detection.search.linear import LinearPyramid
from clvision.features.kind import extractor
from clvision.io.annotations import Photo
from clvision.training import fitting
from clvision.training.pictures import Pictures, turned
from clvision.training.pool import Pool, key
from clvision.training.templates import Template
from clvision.training.windows import describe

_ROUNDS = (4, 3, 1)  # each searches one level in so many: an early fit errs on all of them
PASSES = len(_ROUNDS) + 3

_SVM_COST, _RIDGE_COST = 0.0015, 0.003

# These numbers of windows, each with its mirror image, bound the memory whatever the photos.
_MOST_EXAMPLES = 1000
_NEW_NEGATIVES = 1500  # in a round
_KEPT_NEGATIVES = 2500  # from one round to the next
_SHIFTED = 2000  # for the refinement
MOST_PHOTOS = 500  # in a pass

_COPIED, _MOST_COPIES = 400, 12  # few boxes are copied towards this many, each slightly shifted
_SHIFT, _STRETCH = (0.2, 0.15), 0.25  # the errors of place and size that the refinement learns
_FEW_PHOTOS = 20  # have too little background, and are searched turned as well
_HARD = -1.0  # a negative that scores more bears on the fit


def sample(items: list[Photo], most: int, rng: np.random.Generator) -> list[Photo]:
    """All of the items, or `most` of them at random, in their order."""
    return [items[index] for index in np.sort(rng.permutation(len(items))[:most])]


def _is_cut_out(photo: Photo) -> bool:
    return bool((boxes.areas(photo.boxes) > 0.9 * math.prod(photo.size)).any())


class Learner:
    """Trains a template on `examples`, its boxes in each photo, against the rest of `photos`.

    `search` holds the detector's scale_step, min_height and padding.
    """

    def __init__(
        self,
        template: Template,
        examples: dict[Photo, np.ndarray],
        photos: list[Photo],
        pictures: Pictures,
        search: dict[str, Any],
        *,
        flip: bool,
        cost: float,
        seed: int,
    ) -> None:
        self._template, self._pictures = template, pictures
        self._photos = photos + (turned(photos) if len(photos) < _FEW_PHOTOS else [])
        self._search, self._flip = search, flip
        self._cost = cost
        self._rng = np.random.default_rng(seed)
        self._examples = self._few(examples)
        self._count = sum(map(len, self._examples.values()))
        self._positions = math.prod(template.shape[:2])
        # Near misses sharpen the boxes, but with few examples they outweigh the objects.
        self._background_iou = np.interp(self._count, (30, 120), (0.3, 0.5))

    def learn(self) -> Model:
        """The template's model."""
        return self._template.model(self._classifier(), self._refinement())

    def _classifier(self) -> np.ndarray:
        """Fit on random background, then again after each search for what the fit gets wrong."""
        pool = Pool(self._describe_examples(), _KEPT_NEGATIVES + _NEW_NEGATIVES + MOST_PHOTOS)
        blank = np.zeros(math.prod(self._template.shape) + 1)
        self._add_negatives("background", pool, blank, skip=1)
        if not pool.held or all(map(_is_cut_out, self._photos)):
            raise ValueError(
                f"the photos have no background for {self._template.label!r}; "
                "give whole photos with their boxes, or add some that have no object"
            )
        weights = self._fit(pool, blank)
        for number, skip in enumerate(_ROUNDS, 1):
            pool.thin(weights, _KEPT_NEGATIVES)
            stage = f"hard negatives, round {number} of {len(_ROUNDS)}"
            self._add_negatives(stage, pool, weights, skip)
            weights = self._fit(pool, weights)
        return weights

    def _fit(self, pool: Pool, start: np.ndarray) -> np.ndarray:
        cost = self._cost * _SVM_COST / (1 + self._flip)
        return fitting.fit_classifier(*pool.rows_and_signs(), cost, self._positions, start)

    def _few(self, examples: dict[Photo, np.ndarray]) -> dict[Photo, np.ndarray]:
        chosen, room = {}, _MOST_EXAMPLES
        photos = list(examples)
        for index in self._rng.permutation(len(photos)):
            if room:
                chosen[photos[index]] = self._rng.permutation(examples[photos[index]])[:room]
                room -= len(chosen[photos[index]])
        return chosen

    def _visit(self, stage: str, photos: list[Photo]) -> Iterator[tuple[Photo, np.ndarray]]:
        width, height = self._template.size
        name = f"{self._template.label} {width:g} x {height:g}"
        return self._pictures.visit(f"{name}: {stage}", photos)

    def _jittered(self, things: np.ndarray, shift: np.ndarray, stretch: float) -> np.ndarray:
        """Boxes moved by up to `shift` of their sides, and scaled by up to exp(`stretch`)."""
        size = boxes.sides(things)
        middle = boxes.centres(things) + size * shift * self._rng.uniform(-1, 1, size.shape)
        factor = np.exp(stretch * self._rng.uniform(-1, 1, (len(size), 1)))
        return boxes.around(middle, size * factor)

    def _describe_examples(self) -> np.ndarray:
        """The boxes, and copies that are as far off as the detector's nearest window may be."""
        template, found = self._template, []
        half_step = np.divide(extractor(template.features).step[::-1], template.size) / 2
        half_level = math.log(self._search["scale_step"]) / 2
        copies = min(max(_COPIED // self._count, 1), _MOST_COPIES)
        for photo, pixels in self._visit("examples", list(self._examples)):
            things = template.reshaped(self._examples[photo])
            shifted = self._jittered(np.repeat(things, copies - 1, 0), half_step, half_level)
            things = np.r_[things, shifted]
            found.append(describe(pixels, template, template.windows(things), self._flip))
        return np.concatenate(found)

    def _add_negatives(self, stage: str, pool: Pool, weights: np.ndarray, skip: int) -> None:
        """Add the new background windows that score highest, or with blank weights any.

        One level in `skip` is searched.
        """
        template, held = self._template, set(pool.held)
        search = self._search | {"scale_step": self._search["scale_step"] ** skip}
        pyramid = LinearPyramid([template.model(weights)], **search)
        photos = sample(self._photos, MOST_PHOTOS, self._rng)
        quota = math.ceil((_NEW_NEGATIVES if weights.any() else _NEW_NEGATIVES / 2) / len(photos))
        for photo, pixels in self._visit(stage, photos):
            if weights.any():  # the best may be on objects, so many more are looked at
                hits = find(pyramid, pixels, _HARD, None)[: 500 + 50 * quota]
                level, corner = hits["level"], pyramid.corners(photo.size, hits)
            else:
                level, corner = pyramid.some_windows(photo.size, 4 * quota, self._rng)
            windows = self._located(pyramid, photo, level, corner)
            background = windows[self._is_background(windows, photo)]
            new = (window for window in background if key(photo, window) not in held)
            chosen = np.array(list(itertools.islice(new, quota))).reshape(-1, 4)
            pool.add(photo, chosen, describe(pixels, template, chosen, self._flip))

    def _located(
        self, pyramid: LinearPyramid, photo: Photo, level: np.ndarray, corner: np.ndarray
    ) -> np.ndarray:
        """The pyramid's windows with these corners on their levels, in the photo's pixels."""
        padding = self._search["padding"]
        scale = np.add(photo.size, 2 * padding) / pyramid.level_sizes(photo.size, level)
        ends = corner * scale, (corner + self._template.window) * scale
        return np.asarray(np.hstack([end[:, ::-1] for end in ends]) - padding)

    def _is_background(self, windows: np.ndarray, photo: Photo) -> np.ndarray:
        """A badly placed window on an object is background, but none that meets an ignored box."""
        template = self._template
        size = boxes.sides(windows) / template.window[::-1] * template.size
        things = boxes.around(boxes.centres(windows), size)
        mine = photo.labels == template.label
        labelled = photo.boxes[mine & ~photo.ignored]
        overlap = boxes.iou(things, np.r_[labelled, template.reshaped(labelled)])
        doubtful = boxes.shared(things, photo.boxes[mine & photo.ignored]) > 0
        return np.asarray((overlap <= self._background_iou).all(1) & ~doubtful.any(1))

    def _refinement(self) -> np.ndarray:
        """Learn from windows near each box how to move and stretch them onto it."""
        template, rows, targets = self._template, [], []
        each = min(_SHIFTED // self._count, 40)
        for photo, pixels in self._visit("box refinement", list(self._examples)):
            labelled = np.repeat(self._examples[photo], each, 0)
            things = self._jittered(template.reshaped(labelled), np.array(_SHIFT), _STRETCH)
            shift = (boxes.centres(labelled) - boxes.centres(things)) / boxes.sides(things)
            change = np.c_[shift, np.log(boxes.sides(labelled) / boxes.sides(things))]
            targets.append(np.stack([change, change * (-1, 1, 1, 1)][: 1 + self._flip], 1))
            rows.append(describe(pixels, template, template.windows(things), self._flip))
        wanted = np.concatenate(targets).reshape(-1, 4).T
        flat = np.concatenate(rows).reshape(wanted.shape[1], -1)
        return fitting.fit_refinement(flat, wanted, _RIDGE_COST / (1 + self._flip), self._positions)
