"""Where each tracked box will be: a Kalman filter in continuous time, for all tracks at once.

A box is measured as its centre's x and y, and the logarithms of its width and height. The centre
moves at a velocity that random acceleration changes, and the size wanders. All noise is in units
of the box's size, so the same settings hold near and far. The axes are independent and x and y are
alike, so four numbers hold a track's whole covariance.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from clvision import boxes

# Standard deviations. A size is the square root of the box's area.
_CENTRE_NOISE = 0.065  # sizes: a detector's error
_SIZE_NOISE = 0.12  # of a side's logarithm: likewise
_FIRST_SPEED = 2.0  # sizes a second: what a new object may be doing
_FIRST_STEP = 0.35  # or so many sizes by the next frame, if that is more
_ACCELERATION = 0.4  # sizes a second, gained over one second
_TURNING = 0.3  # and so much of its own speed
_GROWTH = 0.15  # of a side's logarithm, over one second


class Motion(NamedTuple):
    """The filters of N tracks."""

    centre: np.ndarray  # (N, 2)
    velocity: np.ndarray  # (N, 2), in pixels a second
    log_sides: np.ndarray  # (N, 2)
    centre_variance: np.ndarray  # (N, 1), as are the rest
    covariance: np.ndarray  # of the centre with the velocity
    velocity_variance: np.ndarray
    size_variance: np.ndarray

    @classmethod
    def starting(cls, found: np.ndarray) -> "Motion":
        """Filters for boxes that are seen for the first time."""
        centre, area = boxes.centres(found), boxes.areas(found)[:, None]
        return cls(
            centre,
            np.zeros_like(centre),
            np.log(boxes.sides(found)),
            _CENTRE_NOISE**2 * area,
            np.zeros_like(area),
            _FIRST_SPEED**2 * area,
            np.full_like(area, _SIZE_NOISE**2),
        )

    def area(self) -> np.ndarray:
        return np.asarray(np.exp(self.log_sides.sum(1, keepdims=True)))

    def boxes(self) -> np.ndarray:
        return boxes.around(self.centre, np.exp(self.log_sides))

    def predicted(self, seconds: float) -> "Motion":
        """The filters, so much later."""
        speed_squared = (self.velocity**2).sum(1, keepdims=True)
        gained = (_ACCELERATION**2 * self.area() + _TURNING**2 * speed_squared) * seconds
        first_step = (self.covariance == 0) * self.area() * (_FIRST_STEP / max(seconds, 1e-3)) ** 2
        velocity_variance = np.maximum(self.velocity_variance, first_step if seconds else 0)
        spread = 2 * self.covariance + seconds * (velocity_variance + gained / 3)
        return self._replace(
            centre=self.centre + seconds * self.velocity,
            centre_variance=self.centre_variance + seconds * spread,
            covariance=self.covariance + seconds * (velocity_variance + gained / 2),
            velocity_variance=velocity_variance + gained,
            size_variance=self.size_variance + seconds * _GROWTH**2,
        )

    def surprise(self, found: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How unlikely each box is for each track, as two terms of minus the log-likelihood.

        The first, (N, M), is half the squared distance in standard deviations. The second, (N, 1),
        grows with a track's uncertainty, so that one long unseen does not take every box.
        """
        noise = _CENTRE_NOISE**2 * self.area()
        variances = self.centre_variance + noise, self.size_variance + _SIZE_NOISE**2
        measured = boxes.centres(found), np.log(boxes.sides(found))
        distance = np.zeros((len(noise), len(found)))
        for own, theirs, variance in zip(
            (self.centre, self.log_sides), measured, variances, strict=True
        ):
            squares = (own[:, :1] - theirs[:, 0]) ** 2 + (own[:, 1:] - theirs[:, 1]) ** 2
            distance += squares * (0.5 / variance)
        return distance, np.log(variances[0] / noise)

    def correct(self, rows: np.ndarray, found: np.ndarray, doubt: ArrayLike = 1) -> None:
        """Draw the filters in `rows` towards the boxes that were matched with them.

        `doubt` is a factor on each box's usual error.
        """
        factor = np.reshape(doubt, (-1, 1)) ** 2
        total = self.centre_variance[rows] + factor * _CENTRE_NOISE**2 * self.area()[rows]
        gain, velocity_gain = self.centre_variance[rows] / total, self.covariance[rows] / total
        error = boxes.centres(found) - self.centre[rows]
        self.centre[rows] += gain * error
        self.velocity[rows] += velocity_gain * error
        self.velocity_variance[rows] -= velocity_gain * self.covariance[rows]
        self.covariance[rows] *= 1 - gain
        self.centre_variance[rows] *= 1 - gain

        gain = self.size_variance[rows] / (self.size_variance[rows] + factor * _SIZE_NOISE**2)
        self.log_sides[rows] += gain * (np.log(boxes.sides(found)) - self.log_sides[rows])
        self.size_variance[rows] *= 1 - gain
