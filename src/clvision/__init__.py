"""HOG features, object detection and classic computer vision on any OpenCL device."""

# ruff: noqa: F401, F403
from clvision.batch import *
from clvision.detection import *
from clvision.hog import *
from clvision.io import *
from clvision.ops.color import *
from clvision.ops.elementwise import *
from clvision.ops.filters import *
from clvision.ops.geometry import *
from clvision.ops.keypoints import *
from clvision.ops.statistics import *
from clvision.runtime import (
    Array,
    Device,
    DeviceError,
    Plan,
    Spec,
    current_device,
    devices,
    infer,
    plan,
    synchronize,
    to_device,
    use_device,
)
from clvision.training import *
from clvision.tuning import *

__version__ = "0.1.0"
