"""The points and rectangles that dlib's detectors return."""

import operator
from dataclasses import dataclass
from typing import Any


@dataclass
class point:
    """A pixel's column `x` and row `y`."""

    x: int
    y: int

    def __add__(self, other: "point") -> "point":
        return point(self.x + other.x, self.y + other.y)

    def __sub__(self, other: "point") -> "point":
        return point(self.x - other.x, self.y - other.y)

    def __str__(self) -> str:
        return f"({self.x}, {self.y})"

    def __repr__(self) -> str:
        return f"point{self}"


class rectangle:
    """A box of whole pixels that includes its `right` column and `bottom` row.

    It is made from those four integers or from another rectangle, ours or dlib's. With no
    arguments it is empty. Adding a rectangle or a point gives the smallest box around both.

    Examples
    --------
    >>> box = rectangle(10, 20, 19, 24)
    >>> box.width(), box.area(), box.center()
    (10, 50, point(15, 22))
    """

    def __init__(self, left: Any = 0, top: int = 0, right: int = -1, bottom: int = -1) -> None:
        if hasattr(left, "left"):
            left, top, right, bottom = left.left(), left.top(), left.right(), left.bottom()
        self._sides = tuple(map(operator.index, (left, top, right, bottom)))

    def left(self) -> int:
        """The first column."""
        return self._sides[0]

    def top(self) -> int:
        """The first row."""
        return self._sides[1]

    def right(self) -> int:
        """The last column."""
        return self._sides[2]

    def bottom(self) -> int:
        """The last row."""
        return self._sides[3]

    def is_empty(self) -> bool:
        """Whether it has no pixels."""
        return self.left() > self.right() or self.top() > self.bottom()

    def width(self) -> int:
        """The number of columns, or 0 if it is empty."""
        return 0 if self.is_empty() else self.right() - self.left() + 1

    def height(self) -> int:
        """The number of rows, or 0 if it is empty."""
        return 0 if self.is_empty() else self.bottom() - self.top() + 1

    def area(self) -> int:
        """The number of pixels."""
        return self.width() * self.height()

    def tl_corner(self) -> point:
        """The top left pixel."""
        return point(self.left(), self.top())

    def tr_corner(self) -> point:
        """The top right pixel."""
        return point(self.right(), self.top())

    def bl_corner(self) -> point:
        """The bottom left pixel."""
        return point(self.left(), self.bottom())

    def br_corner(self) -> point:
        """The bottom right pixel."""
        return point(self.right(), self.bottom())

    def center(self) -> point:
        """The middle, halves going up."""
        return point((self.left() + self.right() + 1) // 2, (self.top() + self.bottom() + 1) // 2)

    dcenter = center

    def intersect(self, rectangle: Any) -> "rectangle":
        """The pixels in both."""
        mine, other = self._sides, _box(rectangle)._sides
        return type(self)(*map(max, mine[:2], other[:2]), *map(min, mine[2:], other[2:]))

    def contains(self, x: Any, y: int | None = None) -> bool:
        """Whether it holds a rectangle, a point, or the pixel at `x`, `y`."""
        return _box(x if y is None else point(x, y)) + self == self

    def __add__(self, other: Any) -> "rectangle":
        box = _box(other)
        if box.is_empty() or self.is_empty():
            return self if box.is_empty() else box
        mine, theirs = self._sides, box._sides
        return rectangle(*map(min, mine[:2], theirs[:2]), *map(max, mine[2:], theirs[2:]))

    def __eq__(self, other: object) -> bool:
        return hasattr(other, "tl_corner") and self._sides == rectangle(other)._sides

    def __hash__(self) -> int:
        return hash(self._sides)

    def __str__(self) -> str:
        return f"[{self.tl_corner()} {self.br_corner()}]"

    def __repr__(self) -> str:
        return f"rectangle({','.join(map(str, self._sides))})"


def _box(shape: Any) -> rectangle:
    if hasattr(shape, "x"):
        return rectangle(shape.x, shape.y, shape.x, shape.y)
    if not hasattr(shape, "left"):
        raise TypeError(f"a rectangle or a point is needed, got {shape!r:.80}")
    return rectangle(shape)


class rectangles(list[rectangle]):
    """A list of rectangles, which prints as dlib's does."""

    def __repr__(self) -> str:
        return f"rectangles[{', '.join(map(str, self))}]"
