"""What annotation files say, before it is held against the photos themselves."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from clvision.io.annotations.shapes import Box, is_slanted, turned
from clvision.io.annotations.values import within
from clvision.io.messages import explain


class Remark(NamedTuple):
    """What was repaired, assumed or left out. Those of one `topic` are listed together."""

    topic: str
    text: str


class Mark(NamedTuple):
    """One box: x0, y0, x1, y1. `where` finds it in its file, such as "line 3"."""

    where: str
    box: Box
    label: str
    ignored: bool = False
    crowd: bool = False


@dataclass
class Entry:
    """One photo in the file `source`.

    `names` are what the photo may be called, the likeliest first. `size` is the (rows, columns)
    that the file states, if any. With `relative`, boxes are in fractions of the photo's size.
    `drawn_on` says whether the tool showed the photo turned by its EXIF tag, where all versions of
    the format agree on that. `embedded` gives the photo's bytes if the file holds a copy.
    """

    source: Path
    names: list[str]
    size: tuple[float, float] | None = None
    splits: set[str] = field(default_factory=set)
    marks: list[Mark] = field(default_factory=list)
    relative: bool = False
    drawn_on: Literal["upright", "stored"] | None = None
    embedded: Callable[[], bytes] | None = None
    remarks: list[Remark] = field(default_factory=list)
    usable: bool = True

    def remark(self, topic: str, text: str) -> None:
        """Record something about this photo."""
        self.remarks.append(Remark(topic, f"{self.source}: {text}"))

    def leave_out(self, topic: str, why: str) -> None:
        """Give the photo up."""
        self.usable = False
        self.remark(topic, f"{why}; left out the photo")

    @contextmanager
    def reading(self, where: str) -> Iterator[None]:
        """An object that cannot be read costs its photo, in which it would pass for background."""
        try:
            with within(f"{where} of {Path(self.names[0]).name}"):
                yield
        except ValueError as error:
            self.leave_out("unreadable boxes", str(error))

    def add(self, mark: Mark, degrees: float = 0, ellipse: bool = False) -> None:
        """Add a box, or the ellipse in it, turned about its centre."""
        if is_slanted(degrees) and not ellipse:
            self.remark(
                "rotated boxes",
                f"{mark.where} of {Path(self.names[0]).name} is rotated by {degrees:.0f} degrees; "
                "took the upright box around it",
            )
        self.marks.append(mark._replace(box=turned(mark.box, degrees, ellipse)))

    def pass_over(self, where: str, kind: str) -> None:
        """Record a shape that encloses nothing."""
        name = Path(self.names[0]).name
        self.remark("shapes with no box", f"{where} of {name} is a {kind:.40}; left it out")


@dataclass
class Contents:
    """What a set's files say, and the names of all the `classes` that they declare."""

    entries: list[Entry] = field(default_factory=list)
    classes: list[str] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)

    def remark(self, topic: str, text: str) -> None:
        """Record something about the set as a whole."""
        if (remark := Remark(topic, text)) not in self.remarks[-20:]:
            self.remarks.append(remark)

    @contextmanager
    def skipping(self, topic: str, place: object) -> Iterator[None]:
        """Leave out the file or the item at `place` if it cannot be read."""
        try:
            with within(place):
                yield
        except (ValueError, OSError) as error:
            self.remark(topic, f"{explain(error)}; left it out")
