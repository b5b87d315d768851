"""Telling what moves in a video from what stays."""

from typing import Any, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from clvision import check
from clvision.ops.forms.elementwise import elementwise
from clvision.runtime import (
    Array,
    Kernel,
    Plan,
    Spec,
    Tensor,
    constant,
    empty,
    first_attempt_only,
    plan,
    round_up,
    to_device,
)
from clvision.runtime.arrays import as_array
from clvision.runtime.eager import as_tensor
from clvision.runtime.recording import active, current

_update = Kernel(__file__, "update", exact=True, flush=True)  # weights often tie with a limit
_count_frame = Kernel(__file__, "count_frame", file="frames.cl")
_OnDevice = TypeVar("_OnDevice", Array, Tensor)
_MODES = 5
_BLOCK = 16  # pixels


class BackgroundModel:
    """Learns what each pixel of a fixed camera usually looks like, and marks those that differ.

    A pixel's usual colours are a mixture of up to five Gaussians, by Zivkovic's method, which
    OpenCV calls MOG2. Something that stops becomes background after about ``history / 10`` frames.
    The model lives on the device, and takes 100 bytes for each colour pixel and 60 for a grey one.
    Each `update` changes it, so give each video its own. It can be pickled at any time.

    Parameters
    ----------
    history : int
        Each frame counts for ``1 / history`` of the model; the earliest ones count for more.
    threshold : float
        A pixel is foreground if its squared distance from every background colour is at least this
        many of that colour's variances. Raise it to mark less.
    shadows : bool
        Mark a pixel 127, not 255, if it is a background colour darkened by up to a half.

    Examples
    --------
    >>> model = BackgroundModel()
    >>> for _ in range(20):
    ...     _ = model.update(np.array([[50, 50, 50]], np.uint8))
    >>> model.update(np.array([[51, 200, 49]], np.uint8))
    array([[  0, 255,   0]], dtype=uint8)
    """

    def __init__(self, *, history: int = 500, threshold: float = 16, shadows: bool = False) -> None:
        self._history = check.integer("history", history, 1, 1_000_000)
        self._threshold = check.positive("threshold", threshold)
        self._shadows = check.flag("shadows", shadows)
        self._shape: tuple[int, ...] = ()
        self._state: list[Any] = []  # the modes, and the number of frames
        self._plan: Plan | None = None

    def __repr__(self) -> str:
        options = f"history={self._history}, threshold={self._threshold:g}, shadows={self._shadows}"
        return f"BackgroundModel({options})"

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_state": list(map(np.array, self._state)), "_plan": None}

    @overload
    def update(self, frame: _OnDevice, *, out: _OnDevice | None = None) -> _OnDevice: ...  # type: ignore[overload-overlap]
    @overload
    def update(self, frame: ArrayLike, *, out: NDArray[Any] | None = None) -> NDArray[Any]: ...
    def update(self, frame: Any, *, out: Any = None) -> Any:
        """Learn from the next frame, and give its foreground.

        In a planned function, the model learns at each run of the plan, `Plan.profile`'s too.

        Parameters
        ----------
        frame : (H, W) or (H, W, C) array of uint8
            With 1, 3 or 4 channels, and of the same shape each time.
        out : array, optional
            Receives the result.

        Returns
        -------
        (H, W) array of uint8
            255 for foreground, and 0 for background. All of the first frame is foreground.
        """
        if active.recording is not None:
            if out is not None:
                raise TypeError("out cannot be used inside a planned function; give it to the plan")
            return self._record(as_tensor("frame", frame), kept=True)
        array = as_array("frame", frame)
        self._check(array)
        if self._plan is None:
            self._plan = plan(self._record, Spec(array.shape, array.dtype), kept=False)
        return self._plan(array, out=out)

    def _check(self, frame: check.Shaped) -> check.Stack:
        stack = check.image("frame", frame, channels=[1, 3, 4], stacks=False)
        if self._shape not in ((), frame.shape):
            raise ValueError(
                f"frame must have the shape of the earlier ones, {self._shape}, got {frame.shape}; "
                "make a new BackgroundModel for another video"
            )
        return stack

    def _record(self, frame: Tensor, kept: bool) -> Tensor:
        """A mask that is `kept` outlasts the run, which may be repeated without learning again."""
        _, height, width, channels = self._check(frame)
        padded = round_up(height * width, _BLOCK)
        modes = empty((_MODES * (2 + channels), padded), np.float32)
        if current().dry:
            return empty((height, width), np.uint8)
        state = self._state or [np.zeros(modes.shape, modes.dtype), np.zeros((), np.int32)]
        self._state, self._shape = list(map(to_device, state)), frame.shape
        modes, frames = (as_tensor("the model", part) for part in self._state)
        mask = (
            constant(np.zeros((height, width), np.uint8)) if kept else empty((height, width), "u1")
        )
        with first_attempt_only():
            _count_frame.launch(frames, grid=(1,), group=(1,))
            elementwise(
                _update,
                *(frame, modes, mask, frames, self._history, self._threshold, padded),
                count=height * width,
                defines={
                    "T": "uchar",
                    "MODES": _MODES,
                    "CHANNELS": channels,
                    "SHADOWS": self._shadows,
                },
            )
        return mask
