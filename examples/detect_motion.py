"""Box what moves before a fixed camera: python detect_motion.py VIDEO BOXES.mp4"""

import sys

import clvision as clv

LEAST_AREA = 200  # pixels
background = clv.BackgroundModel(shadows=True)


def blobs(image):
    moving = background.update(image) & 128  # which leaves out the shadows, of 127
    found = clv.connected_components(clv.closing(clv.opening(moving), size=9))
    return found.boxes, found.areas


if len(sys.argv) != 3:
    sys.exit(__doc__)
source, output = sys.argv[1:]
find = None
with clv.VideoWriter(output) as video:
    for frame in clv.read_frames(source):
        find = find or clv.plan(blobs, clv.Spec(frame.image.shape, frame.image.dtype))
        boxes, areas = find(frame.image)
        boxes = boxes[areas >= LEAST_AREA]
        print(frame.index, boxes.tolist())
        video.write(clv.draw_boxes(frame.image, boxes), frame.time)
