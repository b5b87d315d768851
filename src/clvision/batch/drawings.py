"""The annotated copies of a job's files: their names, and writing them."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING

import numpy as np

from clvision.batch.decoding import Decoded
from clvision.batch.inputs import Source, is_video, suffix
from clvision.files import replacing
from clvision.io.drawing import draw_boxes
from clvision.io.messages import naming
from clvision.io.video import writing_video

if TYPE_CHECKING:
    from clvision.detection import Detections


def drawing_paths(sources: Sequence[Source], folder: str, overwrite: bool) -> list[str]:
    """A path of its own for each source's drawing, even where the file system ignores case.

    Raises FileExistsError if one is an input or, without `overwrite`, if it exists at all.
    """
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise NotADirectoryError(f"{folder} is a file; --draw takes a folder")
    paths: list[str] = []
    uses: Counter[str] = Counter()
    for source in sources:
        stem, ending = os.path.splitext(source.path[source.inner :])
        if suffix(source.path) not in (".jpg", ".jpeg", ".png"):
            ending = ".mp4" if is_video(source.path) else ".png"
        name = wanted = stem + ending
        while uses[name.casefold()]:
            uses[wanted.casefold()] += 1
            name = f"{stem}-{uses[wanted.casefold()]}{ending}"
        uses[name.casefold()] = 1
        paths.append(os.path.join(folder, name))

    if existing := [path for path in paths if os.path.exists(path)]:
        inputs = {os.path.realpath(source.path) for source in sources}
        for path in existing:
            if os.path.realpath(path) in inputs:
                raise FileExistsError(f"{path} is an input; give --draw another folder")
        if not overwrite:
            raise FileExistsError(f"{existing[0]} already exists; pass --overwrite to replace it")
    return paths


class Drawings(ExitStack):
    """Writes the drawings that tasks ask for. A video is finished when the next file begins."""

    _number = -1
    _add_frame: Callable[[np.ndarray, float], None] | None = None

    def move_to(self, number: int) -> None:
        """Go on to the file with this number."""
        if number != self._number:
            self.close()
            self._number, self._add_frame = number, None

    def add(self, item: Decoded, detections: "Detections") -> None:
        """Draw on a picture or the next frame."""
        self.move_to(item.task.number)
        if (path := item.task.drawing) is None:
            return
        pairs = zip(detections.labels, detections.scores, strict=True)
        captions = [f"{label} {score:.2f}" for label, score in pairs]
        picture = draw_boxes(item.image, detections.boxes, captions)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        if item.frame is None:
            with naming(path), replacing(path) as partial:
                picture.save(partial, quality=92, compress_level=1)
            return
        if self._add_frame is None:
            self._add_frame = self.enter_context(writing_video(path, item.frame.rate))
        self._add_frame(np.asarray(picture), item.frame.time)
