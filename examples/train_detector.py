"""Train on labelled photos, and try it on another: python train_detector.py ANNOTATIONS PHOTO"""

import sys

import clvision as clv

annotations, photo = sys.argv[1:]
detector = clv.train(annotations)
found = detector(clv.read_image(photo))
for box, score, label in zip(found.boxes, found.scores, found.labels, strict=True):
    print(label, box.round().tolist(), f"{score:.2f}")
