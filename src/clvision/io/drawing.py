"""Drawing detections on their picture."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from PIL import Image

BOX_COLOUR = (0, 230, 118)


def draw_boxes(image: np.ndarray, boxes: np.ndarray, captions: Iterable[str]) -> "Image.Image":
    """An RGB copy of a uint8 image with captioned boxes, of which the first lies on top."""
    from PIL import Image, ImageDraw, ImageFont

    picture = Image.fromarray(image).convert("RGB")
    pen = ImageDraw.Draw(picture)
    line = max(2, round(min(picture.size) / 300))
    font = ImageFont.load_default(6 * line)
    for box, caption in reversed(list(zip(np.rint(boxes).tolist(), captions, strict=True))):
        x0, y0, x1, y1 = box
        pen.rectangle((x0, y0, max(x0, x1 - 1), max(y0, y1 - 1)), outline=BOX_COLOUR, width=line)
        left, top = max(x0, 0), max(y0 - 8 * line, 0)
        right = left + pen.textbbox((0, 0), caption, font)[2] + 2 * line
        pen.rectangle((left, top, right, top + 8 * line), fill=BOX_COLOUR)
        pen.text((left + line, top), caption, "black", font)
    return picture
