"""Turn a photo of a page into a flat black-and-white scan: python scan_document.py PHOTO SCAN.png

The page must be lighter than what it lies on, wholly in the picture, and roughly upright.
"""

import sys

import numpy as np
from PIL import Image

import clvision as clv

if len(sys.argv) != 3:
    sys.exit(__doc__)
photo, scan = sys.argv[1:]
image = clv.to_device(clv.read_image(photo))
grey = clv.convert_color(image, "rgb", "gray") if image.ndim == 3 else image

# The page is the largest bright region, once closing has filled in its print.
smooth = clv.bilateral(grey)
bright = clv.threshold(smooth, clv.otsu_level(smooth))
regions = clv.connected_components(clv.closing(bright, size=9))
if not len(regions.areas):
    sys.exit(f"{photo} shows no page")
y, x = np.nonzero(regions.labels == np.argmax(regions.areas) + 1)

# Its corners lie furthest along the diagonals: clockwise, from the top left.
furthest = [np.argmax(right * x + down * y) for right, down in [(-1, -1), (1, -1), (1, 1), (-1, 1)]]
corners = np.column_stack([x, y])[furthest]
top, right, bottom, left = np.hypot(*(corners - np.roll(corners, -1, axis=0)).T)
width, height = round(max(top, bottom)), round(max(left, right))

matrix = clv.estimate_transform(corners, [(0, 0), (width, 0), (width, height), (0, height)])
flat = clv.warp_perspective(grey, matrix, (height, width))
Image.fromarray(clv.adaptive_threshold(flat, size=31, offset=12).numpy()).save(scan)
