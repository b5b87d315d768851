"""What a user with a camera, or with many crops, relies on."""

import numpy as np

import clvision as clv
from tests.support import data, photo, run_code


def test_a_plain_loop_over_a_video_compiles_once_and_keeps_its_memory():
    code = f"""
        import cv2, psutil, pyopencl
        import clvision as clv

        builds, build = [], pyopencl.Program.build
        pyopencl.Program.build = lambda *args, **more: builds.append(1) or build(*args, **more)
        detector = clv.Detector.load("people")
        capture = cv2.VideoCapture({str(data("video/vtest.avi"))!r})
        states, people = [], 0
        for _ in range(80):
            people += len(detector(capture.read()[1][..., ::-1]))
            states.append((len(builds), psutil.Process().memory_info().rss))

        assert people > 80, people
        assert states[0][0] == states[-1][0] > 0, states
        assert states[-1][1] < states[10][1] + 16e6, states
        assert (clv.current_device().kind == "gpu") == any(d.kind == "gpu" for d in clv.devices())
    """
    run_code(code, env={"CLVISION_DEVICE": ""})


def test_a_thousand_crops_in_one_call_equal_those_one_at_a_time():
    corners = np.random.default_rng(0).integers(0, 384, (1000, 2))
    crops = np.stack([photo("astronaut")[y : y + 128, x : x + 64] for y, x in corners])
    features = clv.OpenCVHOG()
    np.testing.assert_array_equal(features.batch(crops), [features(crop) for crop in crops])
