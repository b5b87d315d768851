"""Write the cascades of the installed OpenCV 4 into the package, as compact XML.

Each keeps its licence's comment, and every number keeps its float32 value.
"""

import re
from pathlib import Path

import cv2
import numpy as np

from clvision.compat.opencv import data


def shortest(match):
    value = np.float32(match[0])
    forms = np.format_float_positional(value, trim="."), np.format_float_scientific(value, trim=".")
    return min(forms, key=len)


def compact(text):
    head, start, body = text.partition("<opencv_storage>")
    body = " ".join(re.sub(r"<!--.*?-->", "", body, flags=re.DOTALL).split())
    body = re.sub(r"-?\d+\.\d+(e[-+]\d+)?", shortest, body.replace("> ", ">").replace(" <", "<"))
    # OpenCV's own reader, which these files should suit too, has a limit on a line.
    return head + start + "\n" + body.replace("</_><_>", "</_>\n<_>") + "\n"


if __name__ == "__main__":
    for source in Path(cv2.data.haarcascades).glob("*.xml"):
        Path(data.haarcascades, source.name).write_text(compact(source.read_text("utf-8")), "utf-8")
