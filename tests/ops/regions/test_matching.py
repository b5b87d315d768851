import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

import clvision as clv
from tests.ops.checklist import Case, checklist
from tests.support import noise, photo

METHODS = [name + normed for name in ("ccoeff", "ccorr", "sqdiff") for normed in ("", "_normed")]


def scores(image, template, method="ccoeff_normed"):
    windows = sliding_window_view(np.atleast_3d(image).astype(float), template.shape[:2], (0, 1))
    pattern = np.atleast_3d(template).astype(float).transpose(2, 0, 1)
    if method.startswith("ccoeff"):
        windows, pattern = (v - v.mean(axis=(-2, -1), keepdims=True) for v in (windows, pattern))
    terms = (windows - pattern) ** 2 if method.startswith("sqdiff") else windows * pattern
    result = terms.sum(axis=(2, 3, 4))
    if method.endswith("normed"):
        norms = np.sqrt((windows**2).sum(axis=(2, 3, 4)) * (pattern**2).sum())
        if_flat = method == "sqdiff_normed" or (method == "ccoeff_normed" and not pattern.any())
        result = np.divide(result, norms, np.full_like(result, if_flat), where=norms > 0)
        result = result.clip(-1, 1)
    return result.astype(np.float32)


def pair(dtype, *channels):
    def inputs(size):
        sides = min(size[0], 5), min(size[1], 7)
        return noise((*size, *channels), dtype), noise((*sides, *channels), dtype, seed=1)

    return inputs


TestChecklist = checklist(
    Case(clv.match_template, scores, pair(np.uint8), atol=1e-5),
    Case(clv.match_template, scores, pair(np.float32, 3), {"method": "sqdiff"}, 0.01, 1e-5),
)


@pytest.mark.parametrize("method", METHODS)
def test_each_method_against_opencv(method):
    cv2 = pytest.importorskip("cv2")
    image = photo("camera")[100:400, 50:383]
    template = image[70:139, 120:160]
    theirs = cv2.matchTemplate(image, template, getattr(cv2, f"TM_{method.upper()}"))
    ours = clv.match_template(image, template, method=method)
    np.testing.assert_allclose(ours, theirs, atol=1e-3 * abs(theirs).max())


@pytest.mark.usefixtures("both_bodies")
def test_templates_of_any_size():
    image = noise((70, 150))
    for rows, columns in [(1, 2), (2, 1), (8, 3), (9, 33), (65, 140), (70, 150)]:
        template = image[:rows, -columns:]
        got = clv.match_template(image, template)
        np.testing.assert_allclose(got, scores(image, template), atol=2e-4)


@pytest.mark.parametrize(("dtype", "offset"), [(np.uint8, 250), (np.int16, -32000)])
def test_faint_detail_on_a_bright_ground_and_flat_windows(dtype, offset):
    image = np.full((60, 90), offset, dtype)
    image[:, 45:] += noise((60, 45)) >> 7
    template = image[20:40, 50:75]
    got = clv.match_template(image, template)
    np.testing.assert_allclose(got, scores(image, template), atol=1e-3)
    assert not got[:, :21].any()
    assert (clv.match_template(image, image[:4, :4]) == 1).all()


def test_bad_templates_and_methods_are_named():
    image = noise((8, 8))
    for template in (noise((9, 2)), noise((2, 2, 3)), noise((2, 2), np.float32), noise((0, 2))):
        with pytest.raises((TypeError, ValueError), match=r"^template must"):
            clv.match_template(image, template)
    with pytest.raises(ValueError, match=r"^method must"):
        clv.match_template(image, image, method=5)
