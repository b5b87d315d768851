"""Blur the faces in a video: python blur_faces.py VIDEO BLURRED.mp4

A cascade misses faces that are turned or covered, so look at the result before you publish it.
"""

import sys

import clvision as clv
from clvision.compat.opencv import CascadeClassifier, data

BLUR = 31  # pixels; a quarter of a face's width is enough
faces = CascadeClassifier(data.haarcascades + "haarcascade_frontalface_default.xml")

if len(sys.argv) != 3:
    sys.exit(__doc__)
source, output = sys.argv[1:]
with clv.VideoWriter(output) as video:
    for frame in clv.read_frames(source):
        image, blurred = frame.image.copy(), clv.box_filter(frame.image, size=BLUR)
        for x, y, width, height in faces.detectMultiScale(clv.convert_color(image, "rgb", "gray")):
            image[y : y + height, x : x + width] = blurred[y : y + height, x : x + width]
        video.write(image, frame.time)
