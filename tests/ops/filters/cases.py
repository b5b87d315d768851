"""What the filters' tests share."""

import numpy as np

from tests.support import noise


def images(dtype=np.uint8, *channels):
    """The inputs of a checklist's case."""
    return lambda size: (noise((*size, *channels), dtype),)


def border_of(case):
    """A golden case's border, as our options."""
    return {"border": case.params["border"], "fill": case.params.get("constant", 0)}


def assert_meets(case, role, got, within=0):
    """The result is ACL's wherever that is defined."""
    top, bottom, left, right = case.valid or (0, None, 0, None)
    want, valid = case.outputs[role], np.s_[top:bottom, left:right]
    assert (got.shape, got.dtype) == (want.shape, want.dtype)
    np.testing.assert_allclose(got[valid].astype(float), want[valid], rtol=0, atol=within)
