"""The points, rectangles and sets of landmarks that dlib returns."""

import functools
import itertools
import math
import operator
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

_DLIB = "_dlib_pybind11"  # the module of the real one's classes


def whole(value: Any) -> Any:
    """What dlib makes of an integer argument: it cuts any number but a Python float towards 0."""
    return int(value) if hasattr(value, "__int__") and not isinstance(value, float) else value


def _rounded(value: Any) -> Any:
    """A coordinate of dlib's `dpoint` or `drectangle`, with halves going up."""
    return math.floor(value + 0.5) if isinstance(value, float) else value


@functools.cache
def _joined(ours: type, theirs: type) -> type:
    return type(ours.__name__, (ours, theirs), {"__module__": ours.__module__, "_dlibs": theirs})


class _Shape:
    """While the real dlib is imported, a new shape is also one of its own, which it then takes."""

    _dlibs: Any = None

    def __new__(cls, *args: Any, **named: Any) -> Self:
        theirs = getattr(sys.modules.get(_DLIB), cls.__name__, None)
        if theirs is None or _Shape not in cls.__bases__:
            return super().__new__(cls)
        ours: type = cls
        joined: Self = theirs.__new__(_joined(ours, theirs))
        return joined

    def _tell_dlib(self, *values: Any) -> None:
        if self._dlibs:
            self._dlibs.__init__(self, *values)


@dataclass(init=False, eq=False, repr=False)
class point(_Shape):
    """A pixel's column `x` and row `y`, from those two, from an array of them or from a point."""

    x: int
    y: int

    def __init__(self, x: Any, y: Any = None) -> None:
        if y is None:
            x, y = map(_rounded, (x.x, x.y) if hasattr(x, "x") else x)
        if self._dlibs:  # which then holds the coordinates
            self._tell_dlib(0, 0)
        self.x, self.y = whole(x), whole(y)

    def __reduce__(self) -> tuple[Any, ...]:
        return point, (self.x, self.y)

    def __setstate__(self, state: dict[str, int]) -> None:
        point.__init__(self, **state)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, point) and (self.x, self.y) == (other.x, other.y)

    def __mul__(self, factor: float) -> "point":
        return point(_rounded(self.x * factor), _rounded(self.y * factor))

    __rmul__ = __mul__

    def __truediv__(self, divisor: float) -> "point":
        return point(_rounded(self.x / divisor), _rounded(self.y / divisor))

    def __add__(self, other: "point") -> "point":
        return point(self.x + other.x, self.y + other.y)

    def __sub__(self, other: "point") -> "point":
        return point(self.x - other.x, self.y - other.y)

    def __str__(self) -> str:
        return f"({self.x}, {self.y})"

    def __repr__(self) -> str:
        return f"point{self}"


class rectangle(_Shape):
    """A box of whole pixels that includes its `right` column and `bottom` row.

    It is made from those four integers or from another rectangle, ours or dlib's. With no
    arguments it is empty. Adding a rectangle or a point gives the smallest box around both.

    Examples
    --------
    >>> box = rectangle(10, 20, 19, 24)
    >>> box.width(), box.area(), box.center()
    (10, 50, point(15, 22))
    """

    def __init__(
        self, left: Any = 0, top: int = 0, right: int = -1, bottom: int = -1, *, rect: Any = None
    ) -> None:
        left = left if rect is None else rect
        if hasattr(left, "left"):
            left, top, right, bottom = map(
                _rounded, (left.left(), left.top(), left.right(), left.bottom())
            )
        self._sides = tuple(operator.index(whole(side)) for side in (left, top, right, bottom))
        self._tell_dlib(*self._sides)

    def __reduce__(self) -> tuple[Any, ...]:
        return rectangle, self._sides

    def __setstate__(self, state: dict[str, Any]) -> None:
        rectangle.__init__(self, *state["_sides"])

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
        return rectangle(*[_rounded(shape.x), _rounded(shape.y)] * 2)
    if not hasattr(shape, "left"):
        raise TypeError(f"a rectangle or a point is needed, got {shape!r:.80}")
    return rectangle(shape)


class rectangles(list[rectangle]):
    """A list of rectangles, which prints as dlib's does."""

    def __init__(self, given: Iterable[rectangle] | int = (), /) -> None:
        super().__init__([rectangle()] * given if isinstance(given, int) else given)

    def resize(self, length: int, /) -> None:
        """Drop the last ones, or add empty ones."""
        self[:] = (self + [rectangle()] * length)[:length]

    def __repr__(self) -> str:
        return f"rectangles[{', '.join(map(str, self))}]"


class points(list[point]):
    """A list of points, which prints as dlib's does."""

    def __init__(self, given: Iterable[point] | int = (), /) -> None:
        super().__init__([point(0, 0) for _ in range(given)] if isinstance(given, int) else given)

    def resize(self, length: int, /) -> None:
        """Drop the last ones, or add points at the origin."""
        self[:] = (self + points(length))[:length]

    def __repr__(self) -> str:
        return f"points[{', '.join(map(str, self))}]"


class full_object_detection(_Shape):
    """A box and the points found in it, as a `shape_predictor` gives them."""

    def __init__(self, rect: Any, parts: Iterable[Any]) -> None:
        self._rect = rectangle(rect)
        self._places = [(part.x, part.y) for part in map(point, parts)]
        self._tell()

    def _tell(self) -> None:
        if self._dlibs:
            theirs = sys.modules[_DLIB]
            parts = list(itertools.starmap(theirs.point, self._places))
            self._tell_dlib(rectangle(self._rect), parts)

    def __reduce__(self) -> tuple[Any, ...]:
        return full_object_detection, (self._rect, self._places)

    @property
    def rect(self) -> rectangle:
        """The box that the predictor was given."""
        return self._rect

    @property
    def num_parts(self) -> int:
        """The number of points."""
        return len(self._places)

    def part(self, idx: int) -> point:
        """One of the points."""
        if not 0 <= idx < len(self._places):
            raise IndexError(f"idx must be from 0 to {len(self._places) - 1}, got {idx}")
        return point(*self._places[idx])

    def parts(self) -> points:
        """All the points."""
        return points(itertools.starmap(point, self._places))


def detection_at(box: Any, places: list[tuple[int, int]]) -> full_object_detection:
    """A `full_object_detection` of places that are known to be pairs of integers."""
    found = full_object_detection.__new__(full_object_detection)
    found._rect, found._places = rectangle(box), places
    found._tell()
    return found


def places_of(face: Any) -> list[tuple[int, int]]:
    """The x and y of the points of a `full_object_detection`, ours or dlib's."""
    if isinstance(face, full_object_detection):
        return face._places
    if not hasattr(face, "parts"):
        raise TypeError(f"a face must be a full_object_detection, got {face!r:.80}")
    return [(part.x, part.y) for part in face.parts()]


class full_object_detections(list[full_object_detection]):
    """A list of `full_object_detection`. While the real dlib is imported, it is that one's."""

    def __new__(cls, given: Iterable[full_object_detection] = (), /) -> Self:
        theirs = getattr(sys.modules.get(_DLIB), cls.__name__, None)
        made: Self = theirs(list(given)) if theirs else super().__new__(cls)
        return made
