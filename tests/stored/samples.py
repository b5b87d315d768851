"""Objects that users may pickle, and calls whose results they may rely on, in the terms of 0.1.0.

`python -m tests.stored.samples FOLDER` stores them as the clvision on the path makes them. What a
release stored is never made again.
"""

import os
import pickle
import shutil
import subprocess
import sys
from dataclasses import astuple
from pathlib import Path

import numpy as np
from PIL import Image

import clvision as clv
from clvision.compat import dlib, opencv, skimage
from clvision.compat.sklearn import HOGTransformer
from tests.labelled import scene, scenes
from tests.support import ROOT, photo

JOB = ("detect", "photos", "--model", "trained.safetensors", "-o", "found.jsonl")
SQUARE = clv.Spec((40, 48), np.uint8)


def street():
    return clv.read_image(ROOT / "examples" / "street.jpg")


def patch():
    return np.ascontiguousarray(photo("camera")[100:140, 200:248])


def small_model():
    ramp = np.arange(4 * 37) / 1024
    return clv.Model(
        clv.OpenCVHOG(), 16, ramp[:36], -0.05, "é", (1, 2, 14, 15), ramp.reshape(4, -1)
    )


def objects(folder):
    """By name. `folder` holds the job's photos and the trained model."""
    trained = clv.Detector.load(folder / "trained.safetensors")
    descriptor = opencv.HOGDescriptor((16, 16), (16, 16), (8, 8), (8, 8), 9)
    descriptor.setSVMDetector(np.arange(37) / 64)
    faces = dlib.get_frontal_face_detector()
    fhog = dlib.fhog_object_detector.__new__(dlib.fhog_object_detector)
    simple = dlib.simple_object_detector.__new__(dlib.simple_object_detector)
    fhog.__setstate__(faces.__getstate__())
    simple.__setstate__(faces.__getstate__())
    found = clv.Detections(np.float32([[1, 2, 30, 40]]), np.float32([0.5]), np.array(["ring"]))
    return {
        "ArmHOG": clv.ArmHOG(bins=5, norm="l1", border="constant", fill=7),
        "FHOG": clv.FHOG(cell=4),
        "OpenCVHOG": clv.OpenCVHOG(cell=(4, 8), signed=True, sigma=3),
        "SkimageHOG": clv.SkimageHOG(block=16, bins=4, gamma=True),
        "Array": clv.to_device(patch()),
        "CenterDistance": clv.CenterDistance(3.5),
        "Overlap": clv.Overlap(iou=0.4, cover=0.7, vote=0.5, enclosing=True),
        "Model": small_model(),
        "Detector": clv.Detector(small_model(), threshold=0.1, min_height=10, padding=3),
        "Detections": found,
        "Device": clv.Device(0, "name", "cpu", "platform", "1.0", 2, 1 << 30),
        "DeviceError": clv.DeviceError("no device"),
        "Evaluation": clv.evaluate(trained, scenes([7, 8])),
        "FileResult": clv.FileResult(
            source="a.mp4", frame=2, time=0.2, width=64, height=48, detections=found
        ),
        "Spec": SQUARE,
        "Plan": clv.plan(clv.gaussian, SQUARE, size=5),
        "Plan-of-features": clv.plan(clv.FHOG(), SQUARE),
        "ops": {name: getattr(clv, name) for name in clv.__all__ if name.islower()},
        "Corners": clv.fast_corners(patch()),
        "Extremes": clv.min_max_location(patch(), all_points=True),
        "Flow": clv.optical_flow(patch(), patch(), [[20, 20]], window=7),
        "MeanStddev": clv.mean_stddev(patch()),
        "HOGDescriptor": descriptor,
        "HOGTransformer": HOGTransformer(clv.FHOG(), image_shape=SQUARE.shape).fit(
            patch().reshape(1, -1)
        ),
        "skimage.hog": skimage.hog,
        "point": dlib.point(1, 2),
        "rectangle": dlib.rectangle(1, 2, 3, 4),
        "rectangles": dlib.rectangles([dlib.rectangle(1, 2, 3, 4)]),
        "fhog_object_detector": fhog,
        "simple_object_detector": simple,
    }


def calls(folder):
    """By name: functions that give a tuple of arrays."""
    people, faces = clv.Detector.load("people"), clv.Detector.load("faces")
    trained = clv.Detector.load(folder / "trained.safetensors")
    camera = photo("camera")
    descriptor = opencv.HOGDescriptor()
    descriptor.setSVMDetector(descriptor.getDefaultPeopleDetector())
    arm = clv.Model(clv.ArmHOG(border="constant"), (128, 64), people.models[0].weights, -4)
    return {
        "people": lambda: astuple(people(street()))[:2],
        "people-grey": lambda: astuple(people(street()[..., 1], 0))[:2],
        "people-small": lambda: astuple(people.replace(min_height=60, padding=9)(street()))[:2],
        "people-unsuppressed": lambda: astuple(
            people.replace(window_stride=(4, 6), scale_step=1.3, suppression=None)(street())
        )[:2],
        "arm": lambda: astuple(clv.Detector(arm, scale_step=1.2, threshold=-4)(camera))[:2],
        "faces": lambda: astuple(faces(photo("astronaut"), -0.8))[:2],
        "faces-small": lambda: astuple(faces.replace(min_height=30)(camera, -1.2))[:2],
        "trained": lambda: astuple(trained(scene(11)[0]))[:2],
        "detectMultiScale": lambda: descriptor.detectMultiScale(street(), padding=(8, 8)),
        "fast_corners": lambda: clv.fast_corners(camera, threshold=60),
        "harris_corners": lambda: clv.harris_corners(camera, threshold=1e-3, min_distance=7),
        "min_max_location": lambda: clv.min_max_location(camera, all_points=True),
    }


def store(folder):
    (folder / "photos").mkdir(parents=True)
    clv.train(scenes(range(5))).save(folder / "trained.safetensors")
    (folder / "photos" / "0-bad.png").write_text("no picture")
    for number in range(1, 4):
        Image.fromarray(scene(20 + number)[0]).save(folder / "photos" / f"{number}.jpg")
    subprocess.run([sys.executable, "-m", "clvision.cli", *JOB], cwd=folder, check=False)
    shutil.copy(folder / "found.jsonl", folder / "finished.jsonl")
    os.truncate(folder / "found.jsonl", (folder / "found.jsonl").stat().st_size // 2)

    (folder / "pickles").mkdir()
    for name, value in objects(folder).items():
        (folder / "pickles" / f"{name}.pickle").write_bytes(pickle.dumps(value))
    results = {
        f"{name} {at}": part
        for name, call in calls(folder).items()
        for at, part in enumerate(call())
    }
    np.savez_compressed(folder / "results.npz", **results)


if __name__ == "__main__":
    store(Path(sys.argv[1]).resolve())
