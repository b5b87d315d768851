"""Train on labelled photos, and try it on another: python train_detector.py ANNOTATIONS PHOTO"""

import sys

import clvision as clv

if len(sys.argv) != 3:
    sys.exit(__doc__)
annotations, photo = sys.argv[1:]
detector = clv.train(annotations)
for one in detector(clv.read_image(photo)):
    print(one.label, one.box.round().tolist(), f"{one.score:.2f}")
