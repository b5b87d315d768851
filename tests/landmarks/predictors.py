"""Made-up shape predictors in dlib's format, and what they find, in plain NumPy."""

import math

import numpy as np

from clvision.landmarks.files import Forests


def random_forests(seed=0, points=5, stages=3, trees=11, depth=3, pixels=37):
    rng, splits = np.random.default_rng(seed), 2**depth - 1
    return Forests(
        rng.uniform(0.1, 0.9, (points, 2)).astype(np.float32),
        rng.integers(0, points, (stages, pixels), np.int32),
        rng.normal(0, 0.2, (stages, pixels, 2)).astype(np.float32),
        rng.integers(0, pixels, (stages, trees, splits, 2), np.int32),
        rng.normal(0, 30, (stages, trees, splits)).astype(np.float32),
        rng.normal(0, 0.01, (stages, trees, splits + 1, 2 * points)).astype(np.float32),
    )


def _integer(value):
    digits = abs(value).to_bytes(max((abs(value).bit_length() + 7) // 8, 1), "little")
    return bytes([len(digits) | 0x80 * (value < 0)]) + digits


def _reals(values):
    parts = (math.frexp(value) for value in np.ravel(values).tolist())
    return [n for share, exponent in parts for n in (int(share * 2**24), exponent - 24)]


def _column(values):
    return [-values.size, -1, *_reals(values)]


def _list(items):
    items = list(items)
    return [len(items), *(number for item in items for number in item)]


def numbers(forests):
    mean, anchors, offsets, pairs, thresholds, leaves = forests

    def tree(pairs, thresholds, leaves):
        splits = ([*pair, *_reals(t)] for pair, t in zip(pairs.tolist(), thresholds, strict=True))
        return _list(splits) + _list(map(_column, leaves))

    return [
        *(1, *_column(mean)),
        *_list(_list(map(tree, *stage)) for stage in zip(pairs, thresholds, leaves, strict=True)),
        *_list(_list([anchor] for anchor in stage) for stage in anchors.tolist()),
        *_list(_list(map(_reals, stage)) for stage in offsets),
    ]


def encoded(values):
    return b"".join(map(_integer, values))


def saved(path, forests):
    path.write_bytes(encoded(numbers(forests)))
    return path


def predicted(forests, image, box):
    """Kazemi and Sullivan's cascade. Points are complex, so that a similarity is a product."""
    grey = image.reshape(*image.shape[:2], -1).mean(2).astype(int)
    corner, span = np.array(box[:2]), np.subtract(box[2:], box[:2]) - 1
    shape = forests.mean.astype(float)
    mean = (shape - shape.mean(0)) @ [1, 1j]
    for anchors, offsets, *trees in zip(*forests[1:], strict=True):
        now = shape @ [1, 1j]
        places = now[anchors] + offsets @ [1, 1j] * (now @ mean.conj()) / (mean @ mean.conj())
        x, y = np.floor(corner + places.view(float).reshape(-1, 2) * span + 0.5).astype(int).T
        inside = (x >= 0) & (y >= 0) & (x < grey.shape[1]) & (y < grey.shape[0])
        values = grey[y * inside, x * inside] * inside
        for pairs, thresholds, leaves in zip(*trees, strict=True):
            node = 0
            while node < len(pairs):
                first, second = values[pairs[node]]
                node = 2 * node + (1 if first - second > thresholds[node] else 2)
            shape = shape + leaves[node - len(pairs)].reshape(-1, 2)
    return corner + shape * span
