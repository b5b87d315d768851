"""Take the shake out of a video: python steady_video.py VIDEO STEADY.mp4"""

import sys

import numpy as np

import clvision as clv

FOLLOW = 0.05  # the share of the camera's movement that the picture catches up on in each frame

if len(sys.argv) != 3:
    sys.exit(__doc__)
source, output = sys.argv[1:]
correction, earlier = np.eye(3), None
with clv.VideoWriter(output) as video:
    for frame in clv.read_frames(source):
        grey = clv.convert_color(frame.image, "rgb", "gray")
        if earlier is not None:
            corners = clv.harris_corners(earlier, min_distance=12).points[:300]
            moved, tracked = clv.optical_flow(earlier, grey, corners)
            if tracked.sum() >= 10:  # else the scene is blank, or was cut
                back = clv.estimate_transform(
                    moved[tracked], corners[tracked], kind="similarity", tolerance=1
                )
                correction = correction @ back
        correction += FOLLOW * (np.eye(3) - correction)
        video.write(clv.warp_affine(frame.image, correction, border="reflect"), frame.time)
        earlier = grey
