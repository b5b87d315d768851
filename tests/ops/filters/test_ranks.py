"""The filters that compare pixels: erode, dilate, median and local_maxima."""

import itertools

import numpy as np
import pytest

import clvision as clv
from clvision.ops.filters.networks import median_network, merging_network, sorting_network
from tests.ops.checklist import Case, checklist
from tests.ops.filters import references
from tests.ops.filters.cases import assert_meets, border_of, images
from tests.support import golden, noise

TestChecklist = checklist(
    Case(clv.erode, references.erode, images(np.int16, 2), margin=1),
    Case(clv.dilate, references.dilate, options={"size": 5, "footprint": "disk"}, margin=2),
    Case(clv.opening, references.opening, margin=2),
    Case(clv.closing, references.closing, options={"size": 5, "footprint": "disk"}, margin=4),
    Case(clv.median, references.median, margin=1),
    Case(clv.local_maxima, references.local_maxima, lambda size: (noise(size) >> 5,), margin=1),
)


@pytest.mark.parametrize(
    "case",
    [case for name in ("median3x3", "erode", "dilate", "nms3x3") for case in golden(name)],
)
def test_3x3_filters_equal_acl(case):
    ops = {"median3x3": clv.median, "erode": clv.erode, "dilate": clv.dilate}
    op = ops.get(case.id.split("-")[0], clv.local_maxima)
    assert_meets(case, "dst", op(case.inputs["src"], **border_of(case)))


@pytest.mark.parametrize("case", golden("nonlinear_filter"))
def test_footprints_equal_acl(case):
    op = {"median": clv.median, "min": clv.erode, "max": clv.dilate}[case.params["function"]]
    options = {"size": case.params["size"], "footprint": case.params["pattern"], **border_of(case)}
    assert_meets(case, "dst", op(case.inputs["src"], **options))


@pytest.mark.parametrize(
    ("name", "dtype", "size", "footprint"),
    [
        ("median", np.uint8, 7, "disk"),
        ("median", np.uint8, (21, 63), "box"),
        ("median", np.int16, (3, 11), "cross"),
        ("median", np.float32, (11, 5), "disk"),
        ("erode", np.float32, (63, 41), "disk"),
        ("dilate", np.uint8, (11, 101), "cross"),
    ],
)
def test_large_windows(name, dtype, size, footprint):
    image = noise((23, 70), dtype) - np.array(100, dtype)
    options = {"size": size, "footprint": footprint, "border": "constant", "fill": image[0, 0]}
    want = getattr(references, name)(image, **options)
    np.testing.assert_array_equal(getattr(clv, name)(image, **options), want, strict=True)


def test_the_default_border_spoils_nothing():
    image = noise((9, 20))
    for op, neutral in ((clv.erode, 255), (clv.dilate, 0)):
        for footprint in ("box", "cross", "disk"):
            want = op(image, size=5, footprint=footprint, border="constant", fill=neutral)
            np.testing.assert_array_equal(op(image, size=5, footprint=footprint), want)


def test_median_networks_of_every_size_find_the_median():
    shapes = itertools.product(range(1, 26, 2), repeat=2)
    for rows, columns in (shape for shape in shapes if np.prod(shape) <= 49):
        values = noise((rows, columns, 2000))
        want = np.median(values, axis=(0, 1))
        network_of = merging_network if min(rows, columns) > 3 else median_network
        pairs, middle = network_of(rows, columns)
        for wires, network in ((values, sorting_network(rows)), (values.reshape(-1, 2000), pairs)):
            for a, b in network:
                wires[[a, b]] = np.sort(wires[[a, b]], axis=0)
        np.testing.assert_array_equal(wires[middle], want)


def test_bad_arguments_are_named():
    image = noise((4, 4))
    with pytest.raises(ValueError, match="footprint must be 'box', 'cross' or 'disk'"):
        clv.erode(image, footprint=np.ones((3, 3)))
    with pytest.raises(ValueError, match="size must be an integer from 1 to 63"):
        clv.dilate(image, size=65, footprint="disk")
    with pytest.raises(ValueError, match="size must be odd"):
        clv.median(image, size=2)


@pytest.mark.parametrize(("op", "code"), [(clv.opening, "OPEN"), (clv.closing, "CLOSE")])
def test_opening_and_closing_equal_opencv(op, code):
    cv2 = pytest.importorskip("cv2")
    image = noise((40, 70))
    theirs = cv2.morphologyEx(image, getattr(cv2, f"MORPH_{code}"), np.ones((3, 3)))
    np.testing.assert_array_equal(op(image), theirs)


def test_morphology_takes_masks_of_bools():
    mask = noise((20, 70)) > 60
    for op in (clv.erode, clv.dilate, clv.opening, clv.closing):
        want = op(mask.astype(np.uint8), border="constant", fill=1) > 0
        np.testing.assert_array_equal(op(mask, border="constant", fill=True), want, strict=True)
