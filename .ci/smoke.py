"""Runs each command of the installed clvision once, in the current folder."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
from dask.distributed import LocalCluster

import clvision as clv

CHECKOUT = Path(__file__).resolve().parent.parent
STREET = CHECKOUT / "examples" / "street.jpg"
sys.path.append(str(CHECKOUT))

from tests import labelled  # noqa: E402


def clvision(*arguments):
    print("clvision", *arguments, flush=True)
    command = [Path(sys.executable).with_name("clvision"), *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def counts(output):
    return [len(json.loads(line)["detections"]) for line in output.splitlines()]


def main():
    assert CHECKOUT not in Path(clv.__file__).parents
    assert "Usage" in clvision("--help")
    assert "Portable" in clvision("devices")

    with clv.VideoWriter("clip.mp4", fps=10) as video:
        for _ in range(4):
            video.write(clv.read_image(STREET))
    found = clvision("detect", STREET, "clip.mp4", "--model", "pedestrians", "--draw", "drawn")
    assert len(counts(found)) == 5
    assert min(counts(found)) >= 3
    assert len(list(Path("drawn").iterdir())) == 2
    assert counts(clvision("track", "clip.mp4", "--model", "pedestrians"))[-1] >= 3
    with LocalCluster(n_workers=1, processes=False, protocol="tcp", host="127.0.0.1",
                      dashboard_address=None) as cluster:  # fmt: skip
        address = cluster.scheduler_address
        shared = clvision("detect", STREET, "--model", "pedestrians", "--scheduler", address)
    assert counts(shared) == counts(found)[:1]

    labels = labelled.coco(Path("set"), labelled.scenes(range(8)))
    assert "ring" in clvision("inspect", labels, "--draw", "sheet.png")
    clvision("train", labels, "-o", "rings.safetensors")
    assert "ring" in clvision("evaluate", "rings.safetensors", labels, "--report", "report")
    clvision("features", "set/images", "--width", "64", "--height", "64", "-o", "rows.npy")
    assert len(np.load("rows.npy")) == 8
    clvision("tune", "--only", "statistics")


if __name__ == "__main__":
    main()
