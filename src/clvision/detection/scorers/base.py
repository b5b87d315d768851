"""What a search needs of a model and of its scorer. A new kind of model provides just these."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple, Protocol

from clvision.features.kind import FeatureKind
from clvision.features.maps import Maps
from clvision.features.tables import Column
from clvision.runtime import Counted, Tensor, Varies


class WindowModel(Protocol):
    """A classifier of windows. It is a frozen dataclass that hashes and compares by value."""

    @property
    def features(self) -> FeatureKind:
        """What it sees of the image. A cascade has None, since its search gives it pixels."""

    @property
    def window(self) -> tuple[int, int]:
        """Its rows and columns of pixels."""

    @property
    def box(self) -> tuple[float, float, float, float]:
        """The object within the window."""

    @property
    def label(self) -> str:
        """What its detections are called."""

    @property
    def calibration(self) -> tuple[float, float] | None:
        """The slope and the offset from a score to the logarithm of a detection's odds."""

    @property
    def min_height(self) -> float | None:
        """Where its search begins in a detector that does not say, if not at its own size."""


class Grids(NamedTuple):
    """Where some models look: for each model in turn, a grid of windows on each of the maps.

    Attributes
    ----------
    table : Tensor
        A `Map` for each grid: the offset of its first window, the pitch of the features, and its
        rows and columns of windows. A grid may be empty.
    rows, columns
        The same two, on the host.
    per_model : int
        So grid g belongs to model g // per_model.
    """

    table: Tensor
    rows: Column
    columns: Column
    per_model: Varies[int]


class Scorer(Protocol):
    """Scores the windows of some models of one form, which lie `step` positions apart.

    Attributes
    ----------
    spare_rows : int
        How many rows its kernels may read beyond the last map.
    refines : bool
        Whether it sets the `change` of the windows that it lists.
    """

    spare_rows: int
    refines: bool

    def __init__(self, models: Sequence[Any], step: tuple[int, int]) -> None: ...

    @staticmethod
    def form(model: Any) -> Hashable:
        """Models of equal forms can share a launch."""

    def record(self, maps: Maps, grids: Grids, thresholds: Tensor, windows: Counted) -> None:
        """Record the launches that list each window which reaches its model's threshold."""
