"""What every search does: it scores its maps, and makes hits of the windows that pass."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from clvision.detection.hits import MAX_MODELS, Threshold, thresholds_of, window_list
from clvision.detection.scorers.base import Grids, Scorer, WindowModel
from clvision.detection.suppression import Suppression
from clvision.features.kind import FeatureKind
from clvision.features.maps import Maps
from clvision.runtime import Counted, Kernel, Tensor, Varies, constant, derived, lifted, unpacked
from clvision.runtime.arrays import Value

Size = tuple[int, int]

MAX_LEVEL_PIXELS = 1 << 32
NEARLY = 0.999  # heights are compared with this allowance for rounding


class Images(NamedTuple):
    """The images of one scan, which lie end to end in one array."""

    sizes: tuple[Size, ...]
    colours: int


@dataclass(frozen=True, eq=False)
class Part:
    """As much of a search as one run does. All but its `form` varies on replay.

    Parts of equal forms share a plan.
    """

    form: Hashable


class Scan(NamedTuple):
    """What the parts of a search add to while they are recorded."""

    threshold: Varies[Threshold]
    hits: Counted


@lifted
def _grids(counts: np.ndarray, offset: np.ndarray, pitch: np.ndarray) -> tuple[Any, ...]:
    table = np.empty((*counts.shape[:2], 4), np.int32)
    table[..., 0], table[..., 1], table[..., 2:] = offset, pitch, counts
    rows, columns = counts.reshape(-1, 2).T
    return table, rows, columns, len(pitch)


class Search(ABC):
    """Where some models look in an image: a pyramid, and the windows on each of its levels.

    It is immutable, and stands for itself in the keys of plans. So equal settings should give the
    very same search, from a cache.

    Attributes
    ----------
    classes : tuple of int
        A number for each model's label.
    kinds : dict
        The models of each feature kind, by their numbers.
    """

    several_images = False  # whether one part can hold more than one image

    def __init__(self, models: Sequence[WindowModel], heights: tuple[float, float]) -> None:
        """`heights` are the least and the greatest of a box, as `record` sees it."""
        if len(models) > MAX_MODELS:
            raise ValueError(f"models must be at most {MAX_MODELS:,}, got {len(models):,}")
        self.models = models
        self._heights = heights[0] * NEARLY, heights[1] / NEARLY
        labels: dict[str, int] = {}
        self.classes = tuple(labels.setdefault(model.label, len(labels)) for model in models)
        self.kinds: dict[FeatureKind, dict[int, WindowModel]] = {}
        for number, model in enumerate(models):
            self.kinds.setdefault(model.features, {})[number] = model
        # A part is known by its identity, so that a repeated size works nothing out again.
        self.parts = functools.lru_cache(maxsize=8)(self.split)

    @abstractmethod
    def split(self, images: Images, budget: int, resident: bool = False) -> Sequence[Part]:
        """Split the search so that no buffer of a part is much over `budget` bytes.

        If the images are `resident` on the device, every part must read them as they are.
        """

    @abstractmethod
    def record(self, pixels: Tensor, form: Any, part: Varies[Part], scan: Scan) -> None:
        """Record one part. No hit may depend on how the search was split."""

    def inputs(
        self, image: Value, parts: Sequence[Any], budget: int
    ) -> Iterator[tuple[Value, Part]]:
        """The parts that have anything to scan, each with the pixels that it reads."""
        return ((image, part) for part in parts)

    def own_rule(self, rule: Suppression | None) -> Suppression | None:
        """A user's rule, for boxes as they are before `reported`."""
        return rule

    def grouped(self, hits: np.ndarray, threshold: Threshold, size: Size) -> np.ndarray:
        """The hits of an image of this size, after any merging of them on the host."""
        return hits

    def reported(self, boxes: np.ndarray) -> np.ndarray:
        """The boxes of hits, after suppression, as users get them."""
        return boxes

    def record_hits(
        self,
        scorer: tuple[list[int], Scorer],
        maps: Maps,
        windows_on_maps: tuple[Any, Any],
        scan: Scan,
        boxes: Kernel,
        *more: object,
    ) -> None:
        """Record a scorer, and then the search's kernel, which takes BOX_PARAMETERS and `more`.

        `windows_on_maps` has the rows and columns of each grid, as (models, maps, 2), and the
        offset of the first window on each map.
        """
        numbers, scoring = scorer
        table, *sizes = unpacked(_grids(*windows_on_maps, maps.pitch), 4)
        grids, windows = Grids(constant(table, np.int32), *sizes), window_list(scan.hits)
        thresholds = constant(derived(thresholds_of, scan.threshold, numbers), np.float32)
        scoring.record(maps, grids, thresholds, windows)
        box_bits = np.array([self.models[number].box for number in numbers], float).view(np.int64)
        boxes.launch(
            *(*windows.arguments(), scan.hits.rows, scan.hits.count),
            *(constant(np.c_[box_bits, numbers]), grids.per_model, scoring.refines),
            *(*self._heights, *more),
            grid=(windows.capacity,),
            group=(64,),
        )
