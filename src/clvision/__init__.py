"""HOG features, object detection and classic computer vision on any OpenCL device.

The names here and in `clvision.compat` are public. The other subpackages may change.
"""

from clvision.batch import FileResult, detect_files
from clvision.detection import CenterDistance, Detections, Detector, Model, Overlap
from clvision.features import FHOG, ArmHOG, OpenCVHOG, SkimageHOG, hog_cells
from clvision.io import draw_hog, read_image
from clvision.moved import install_aliases as _install_aliases
from clvision.ops.color import combine_channels, convert_color, extract_channel
from clvision.ops.elementwise import (
    absdiff,
    accumulate,
    accumulate_squared,
    accumulate_weighted,
    table_lookup,
    threshold,
)
from clvision.ops.filters import (
    box_filter,
    canny,
    convolve,
    correlate,
    derivative,
    derivative_x,
    derivative_y,
    dilate,
    erode,
    gaussian,
    hog_gradient,
    local_maxima,
    magnitude,
    median,
    phase,
    scharr,
    sobel,
)
from clvision.ops.geometry import (
    gaussian_pyramid,
    laplacian_pyramid,
    laplacian_reconstruct,
    remap,
    resize,
    reverse,
    warp_affine,
    warp_perspective,
)
from clvision.ops.keypoints import fast_corners, harris_corners, optical_flow
from clvision.ops.statistics import (
    equalize_histogram,
    histogram,
    integral,
    mean,
    mean_stddev,
    min_max_location,
)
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
from clvision.training import Evaluation, evaluate, train
from clvision.tuning import tune

_install_aliases()

__version__ = "0.1.0"

__all__ = [
    "FHOG",
    "ArmHOG",
    "Array",
    "CenterDistance",
    "Detections",
    "Detector",
    "Device",
    "DeviceError",
    "Evaluation",
    "FileResult",
    "Model",
    "OpenCVHOG",
    "Overlap",
    "Plan",
    "SkimageHOG",
    "Spec",
    "absdiff",
    "accumulate",
    "accumulate_squared",
    "accumulate_weighted",
    "box_filter",
    "canny",
    "combine_channels",
    "convert_color",
    "convolve",
    "correlate",
    "current_device",
    "derivative",
    "derivative_x",
    "derivative_y",
    "detect_files",
    "devices",
    "dilate",
    "draw_hog",
    "equalize_histogram",
    "erode",
    "evaluate",
    "extract_channel",
    "fast_corners",
    "gaussian",
    "gaussian_pyramid",
    "harris_corners",
    "histogram",
    "hog_cells",
    "hog_gradient",
    "infer",
    "integral",
    "laplacian_pyramid",
    "laplacian_reconstruct",
    "local_maxima",
    "magnitude",
    "mean",
    "mean_stddev",
    "median",
    "min_max_location",
    "optical_flow",
    "phase",
    "plan",
    "read_image",
    "remap",
    "resize",
    "reverse",
    "scharr",
    "sobel",
    "synchronize",
    "table_lookup",
    "threshold",
    "to_device",
    "train",
    "tune",
    "use_device",
    "warp_affine",
    "warp_perspective",
]
