import numpy as np
import pytest

import clvision as clv
from tests.ops.checklist import Case, checklist
from tests.ops.filters import references
from tests.support import noise, photo


def adaptive(image, size=11, offset=2, **border):
    means = references.box_filter(image, size, **border).astype(float)
    return np.where(image > means - offset, 255, 0).astype(np.uint8)


TestChecklist = checklist(
    Case(clv.adaptive_threshold, adaptive, options={"size": 3, "offset": -4.5}, margin=1)
)


@pytest.mark.parametrize("size", [3, 7, 9, 11, 51])
@pytest.mark.parametrize("method", ["mean", "gaussian"])
def test_against_opencv(method, size):
    cv2 = pytest.importorskip("cv2")
    page, code = photo("page"), getattr(cv2, f"ADAPTIVE_THRESH_{method.upper()}_C")
    theirs = cv2.adaptiveThreshold(page, 255, code, cv2.THRESH_BINARY, size, 2.5)
    ours = clv.adaptive_threshold(page, size=size, offset=2.5, method=method)
    assert np.mean(ours != theirs) <= (1e-4 if method == "gaussian" else 0)  # means near a half


@pytest.mark.parametrize("bad", [{"size": 4}, {"offset": np.nan}, {"method": "median"}])
def test_bad_options_are_named(bad):
    with pytest.raises(ValueError, match=f"^{next(iter(bad))} must"):
        clv.adaptive_threshold(noise((8, 8)), **bad)
