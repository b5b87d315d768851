import numpy as np
import pytest

import clvision as clv
from clvision.features.kind import KINDS, extractor
from clvision.training import windows
from clvision.training.templates import Template
from tests.support import noise, photo


def template(kind):
    return Template(kind, "thing", (48, 40), (16, 24), 24)


@pytest.mark.parametrize("name", sorted(KINDS))
def test_a_window_has_the_features_at_its_place_and_its_mirror_those_of_the_mirrored_photo(name):
    kind, image = KINDS[name](), photo("camera")[100:228, 200:360]
    (rows, columns, _), step = template(kind).shape, extractor(kind).step[0]
    found = windows.describe(image, template(kind), np.array([[24.0, 32, 64, 80]]), flip=True)
    for view, (picture, left) in enumerate([(image, 24), (image[:, ::-1], 160 - 64)]):
        expected = kind(picture)[32 // step :, left // step :][:rows, :columns]
        np.testing.assert_allclose(found[0, view], expected.ravel(), atol=1e-5)


@pytest.mark.usefixtures("both_bodies")
def test_the_edge_repeats_and_batches_change_nothing(monkeypatch):
    kind, image = clv.FHOG(), noise((40, 50))
    places = np.array([[-16.0, -8, 24, 40], [32, 16, 72, 64], [0, 0, 40, 48]])
    monkeypatch.setattr(windows, "_BATCH_PIXELS", 2 * 48 * 40)
    found = windows.describe(image, template(kind), places, flip=False)
    whole = kind(np.pad(image, 48, "edge"))
    for one, (left, top) in zip(found, (places[:, :2].astype(int) + 48) // 8, strict=True):
        np.testing.assert_allclose(one[0], whole[top : top + 4, left : left + 3].ravel(), atol=1e-5)
    assert windows.describe(image, template(kind), places[:0], flip=True).shape == (0, 2, 372)
