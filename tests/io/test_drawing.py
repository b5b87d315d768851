import numpy as np

from clvision.io.drawing import BOX_COLOUR, draw_boxes


def test_a_box_is_outlined_on_a_colour_copy():
    grey = np.full((100, 120), 7, np.uint8)
    drawn = np.asarray(draw_boxes(grey, np.array([[30, 40, 70, 90]], np.float32), ["ü 1.00"]))
    outline = (drawn == BOX_COLOUR).all(axis=2)
    assert np.flatnonzero(outline[60]).tolist() == [30, 31, 68, 69]
    assert np.flatnonzero(outline[45:, 50]).tolist() == [43, 44]
    assert (grey == 7).all()


def test_boxes_may_leave_the_picture_or_be_empty():
    boxes = np.array([[-20, -20, 50, 300], [80, 80, 80, 80]], np.float32)
    drawn = np.asarray(draw_boxes(np.zeros((100, 120, 3), np.uint8), boxes, ["a", "b"]))
    assert tuple(drawn[60, 49]) == BOX_COLOUR
