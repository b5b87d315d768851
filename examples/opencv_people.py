"""OpenCV's people detector with one import changed: python opencv_people.py PHOTO"""

import sys

from clvision import read_image
from clvision.compat.opencv import HOGDescriptor

if len(sys.argv) != 2:
    sys.exit(__doc__)
hog = HOGDescriptor()
hog.setSVMDetector(HOGDescriptor.getDefaultPeopleDetector())
boxes, scores = hog.detectMultiScale(read_image(sys.argv[1]), winStride=(8, 8), scale=1.05)
for (x, y, width, height), score in zip(boxes, scores, strict=True):
    print(f"x={x} y={y} width={width} height={height} score={score:.2f}")
