"""How open each face's eyes are: python eye_aspect_ratio.py PREDICTOR_68.dat VIDEO

The ratio is an eye's height over its width: about 0.3 when open, and under 0.2 in a blink.
"""

import sys

import numpy as np

import clvision as clv

if len(sys.argv) != 3:
    sys.exit(__doc__)
predictor, source = sys.argv[1:]
faces, landmarks = clv.Detector.load("faces"), clv.Landmarks.load(predictor)

for frame in clv.read_frames(source):
    points = landmarks(frame.image, faces(frame.image))
    eyes = points[:, 36:48].reshape(-1, 2, 6, 2)  # six points around each, from its left corner
    lengths = np.linalg.norm(eyes[:, :, [0, 1, 2]] - eyes[:, :, [3, 5, 4]], axis=-1)
    ratios = lengths[..., 1:].mean(-1) / lengths[..., 0]
    print(frame.index, *(f"{ratio:.2f}" for ratio in ratios.mean(-1)))
