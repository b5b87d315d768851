"""Usage: same_demo.py PYTHON... Fails unless that Python's demo finds what this one's does."""

import json
import subprocess
import sys

import numpy as np

DEMO = "-c", "from clvision.cli import main; main()", "detect", "examples/street.jpg"


def found_by(*python):
    output = subprocess.check_output([*python, *DEMO, "--model", "pedestrians"])
    return np.array([[*each["box"], each["score"]] for each in json.loads(output)["detections"]])


wanted, found = found_by(sys.executable), found_by(*sys.argv[1:])
assert len(wanted) >= 3
np.testing.assert_allclose(found, wanted, rtol=0, atol=0.01)
print(f"The same {len(found)} boxes and scores, to within {abs(found - wanted).max():.2g}")
