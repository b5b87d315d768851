"""A plain detector made of NumPy, OpenCV's resize and `features(image)`, to test the real one."""

import cv2
import numpy as np

import clvision as clv


def random_model(features, window, seed=0, **more):
    shape = clv.infer(features, clv.Spec(window, np.uint8)).shape
    weights = np.random.default_rng(seed).normal(0, 3 / np.sqrt(np.prod(shape)), shape)
    return clv.Model(features, window, weights - weights.mean(), **more)


def scan(detector, image):
    """Rows of x0, y0, x1, y1, score for every window, uncut and in the order of the search."""
    pad = detector.padding
    padded = np.pad(image, [(pad, pad)] * 2 + [(0, 0)] * (image.ndim - 2), "edge")
    rows = []
    for model in detector.models:
        scale = (detector.min_height or 0) / (model.box[3] - model.box[1]) or 1.0
        while ((size := np.rint(np.divide(padded.shape[:2], scale))) >= model.window).all():
            level = cv2.resize(padded, size.astype(int)[::-1], interpolation=cv2.INTER_LINEAR_EXACT)
            rows += [(*(box * scale - pad), score) for box, score in _windows(model, level)]
            if detector.scale_step is None:
                break
            scale *= detector.scale_step
    return np.array(rows).reshape(-1, 5)


def _windows(model, level):
    features = model.features(level).astype(np.float64)
    step = model.features.stride
    for row, column in np.ndindex(*((np.subtract(level.shape[:2], model.window)) // step + 1)):
        rows, columns, _ = model.weights.shape
        values = features[row : row + rows, column : column + columns].ravel()
        box = np.add(model.box, [column * step[1], row * step[0]] * 2)
        if model.refinement is not None:
            change = np.clip(model.refinement @ np.r_[values, 1], -1, 1)
            size = box[2:] - box[:2]
            centre, reach = box[:2] + size * (0.5 + change[:2]), size / 2 * np.exp(change[2:])
            box = np.r_[centre - reach, centre + reach]
        yield box, values @ model.weights.ravel() + model.bias


def assert_same_hits(found, rows, image):
    """Detections are these rows, cut to the image, in whatever order."""
    boxes = np.clip(rows[:, :4], 0, image.shape[1::-1] * 2)
    seen = (boxes[:, 2:] > boxes[:, :2]).all(1)
    want, got = np.c_[boxes, 20 * rows[:, 4]][seen], np.c_[found.boxes, 20 * found.scores]
    assert len(got) == len(want) > 0
    distance = abs(got[:, None] - want).max(2)
    assert max(distance.min(0).max(), distance.min(1).max()) < 2e-3


def assert_identical(first, second):
    for name in ("boxes", "scores", "labels"):
        np.testing.assert_array_equal(getattr(first, name), getattr(second, name), strict=True)


def clashes(rule, box, others):
    if isinstance(rule, clv.CenterDistance):
        offset = (others[:, :2] + others[:, 2:]) - (box[:2] + box[2:])
        return (offset**2).sum(1) < (2 * rule.pixels) ** 2
    shared, union, smaller = overlaps(box, others)
    if rule.enclosing:
        union = (np.maximum(box[2:], others[:, 2:]) - np.minimum(box[:2], others[:, :2])).prod(1)
    return (shared > rule.iou * union) | (shared > rule.cover * smaller)


def overlaps(box, others):
    sides = np.minimum(box[2:], others[:, 2:]) - np.maximum(box[:2], others[:, :2])
    shared = np.maximum(sides, 0).prod(1)
    area, areas = (box[2:] - box[:2]).prod(), (others[:, 2:] - others[:, :2]).prod(1)
    return shared, area + areas - shared, np.minimum(area, areas)


def greedy(rule, found):
    """The indices of the sorted detections that a rule keeps."""
    kept, left = [], np.arange(len(found))
    while len(left):
        best, left = left[0], left[1:]
        kept.append(best)
        rivals = found.labels[left] == found.labels[best]
        left = left[~(rivals & clashes(rule, found.boxes[best], found.boxes[left]))]
    return kept
