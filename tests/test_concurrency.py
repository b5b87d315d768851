"""Threads and process pools get the serial results."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

import joblib
import numpy as np

import clvision as clv
from tests.detection.reference import assert_identical
from tests.ops.checklist import assert_same
from tests.support import photo

PEOPLE = clv.Detector.load("people", threshold=-1, scale_step=1.3)
IMAGES = [photo("camera")[7 * i : 150 + 31 * i, 100 : 230 + 17 * i] for i in range(6)]


def test_eight_threads_mixing_detectors_ops_and_sizes():
    def arrays(found):
        return found.boxes, found.scores

    jobs = [
        partial(work, image)
        for image in IMAGES
        for work in (
            lambda image: arrays(PEOPLE(image)),
            lambda image: arrays(PEOPLE(image, threshold=-np.inf)),
            lambda image: arrays(PEOPLE.replace(padding=8)(image)),
            lambda image: [arrays(found) for found in PEOPLE.stream([image, image.T] * 2)],
            lambda image: clv.derivative(clv.to_device(image)),
            clv.mean_stddev,
            clv.OpenCVHOG(),
        )
    ]
    serial = [job() for job in jobs]
    order = np.random.default_rng(0).permutation(len(jobs) * 6) % len(jobs)
    with ThreadPoolExecutor(8) as pool:
        for index, result in zip(order, pool.map(lambda i: jobs[i](), order), strict=True):
            assert_same(result, serial[index])


def test_a_spawned_pool_and_joblib():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        spawned = list(pool.map(PEOPLE, IMAGES))
    with joblib.Parallel(2) as parallel:
        shared = parallel(joblib.delayed(PEOPLE)(image) for image in IMAGES)
    for image, first, second in zip(IMAGES, spawned, shared, strict=True):
        assert_identical(first, PEOPLE(image))
        assert_identical(second, first)
