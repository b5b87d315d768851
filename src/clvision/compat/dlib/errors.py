"""The errors that a script written for dlib meets."""

from collections.abc import Iterator
from contextlib import contextmanager

_INSTEAD = {
    "train_simple_object_detector": "clvision.train",
    "simple_object_detector_training_options": "clvision.train",
    "test_simple_object_detector": "clvision.evaluate",
    "correlation_tracker": "clvision.Tracker, which follows a detector's boxes",
    "cnn_face_detection_model_v1": "get_frontal_face_detector",
    "image_window": "clvision.draw_boxes",
    "resize_image": "clvision.resize",
    "save_image": "Pillow's Image.fromarray(image).save",
    "save_face_chip": "get_face_chip",
    "save_face_chips": "get_face_chips",
}


@contextmanager
def as_dlib_raises() -> Iterator[None]:
    """Bad input is a `RuntimeError` in dlib."""
    try:
        yield
    except (OSError, TypeError, ValueError) as error:
        raise RuntimeError(str(error)) from error


def lacking(name: str) -> AttributeError:
    """The error for a name that this module does not have."""
    ours = f"{_INSTEAD[name]}, or " if name in _INSTEAD else ""
    return AttributeError(
        f"clvision.compat.dlib has no {name!r}: it covers HOG detectors, landmarks and face chips. "
        f"Use {ours}the real dlib beside it (import dlib as real_dlib), which takes its "
        "rectangles and landmarks"
    )
