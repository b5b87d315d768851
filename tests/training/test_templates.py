import numpy as np
import pytest

import clvision as clv
from clvision.io.annotations import read_annotations
from clvision.training.templates import lay_out


def layout(*sizes):
    """Of boxes of these widths and heights, each in a photo of its own."""
    image = np.zeros((1500, 1500), np.uint8)
    photos = read_annotations([(image, [[0, 0, *size]]) for size in sizes])
    return lay_out(photos, ["object"], clv.FHOG(), (36, 60))


def aspects(found):
    return [template.size[0] / template.size[1] for template in found.examples]


def test_shapes_that_differ_widely_get_their_own_templates():
    tall, square, wide = [(80, 200), (90, 200), (70, 200)] * 3, [(150, 150)] * 6, [(300, 100)] * 5
    assert aspects(layout(*tall)) == pytest.approx([0.4], rel=0.03)
    assert aspects(layout(*tall, *wide)) == pytest.approx([0.4, 3], rel=0.03)
    assert aspects(found := layout(*tall, *square, *wide)) == pytest.approx([0.4, 1, 3], rel=0.03)
    assert ([len(photos) for photos in found.examples.values()], found.notes) == ([9, 6, 5], [])


@pytest.mark.parametrize(("side", "cells", "least"), [(30, 36, 24), (100, 60, 62), (900, 60, 300)])
def test_the_search_follows_the_size_of_the_boxes(side, cells, least):
    (template,) = layout(*[(side, side)] * 5).examples
    assert np.prod(template.size) / 64 == pytest.approx(cells, abs=1)
    assert template.lowest == least


def test_too_few_boxes_for_two_templates_still_give_one():
    found = layout((80, 200), (80, 200), (200, 60), (200, 60))
    assert (aspects(found), len(found.notes)) == (pytest.approx([0.4], rel=0.03), 2)


def test_boxes_too_small_to_learn_at_all():
    with pytest.raises(ValueError, match=r"no box of 'object' can be learnt.* 4 x 4 .* far lower"):
        layout((4, 4), (4, 4))
