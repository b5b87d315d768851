"""Draw the tutorial's picture: `python docs/make_tracking_picture.py vtest.avi`.

It tracks OpenCV's sample video up to the one frame that is examples/street.jpg, and draws on that.
"""

import itertools
import sys
from pathlib import Path

from PIL import Image

import clvision as clv
from clvision.tracking.overlay import Overlay

DOCS = Path(__file__).parent
FRAME = 20

street = clv.read_image(DOCS.parent / "examples" / "street.jpg")
detector = clv.Detector.load("pedestrians", min_height=55)
tracker, line = clv.Tracker(), clv.LineCounter((340, 150), (340, 576))
overlay = Overlay([line], [], "bottom")
for frame in itertools.islice(clv.read_frames(sys.argv[1]), FRAME + 1):
    tracked = tracker.update(detector(frame.image), frame.time)
    line.update(tracked)
    drawn = overlay.draw(street, tracked)
Image.fromarray(drawn[60:420]).save(DOCS / "images" / "tracking.jpg", quality=88)
