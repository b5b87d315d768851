"""Keeping a device busy: folders of photos, a video file, and tensors from PyTorch."""

import importlib.util
import io
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

import clvision as clv
from benchmarks import measure
from benchmarks.measure import Row
from benchmarks.suites.jobs import same_scan

PHOTOS, FRAMES = 2000, 600
PENN_FUDAN = measure.DATA / "pennfudan"


def finished(results, count):
    assert sum(1 for _ in results) == count


def made_up_photos(folder):
    """JPEGs with the spread of Penn-Fudan's sizes, and about as many bytes."""
    scene, rng = measure.frame(colour=True), np.random.default_rng(0)
    for number in range(PHOTOS):
        height, width = rng.integers(311, 480), rng.integers(253, 750)
        top, left = rng.integers(0, 500), rng.integers(0, 1000)
        crop = scene[top : top + height, left : left + width]
        Image.fromarray(crop).save(folder / f"{number}.jpg", quality=94)


def folder_rate(case, folder, model):
    if not any(folder.glob("*.jpg")):
        made_up_photos(folder)
    detector = clv.Detector.load(model)
    (spent,) = measure.medians(
        lambda: finished(clv.detect_files(folder, detector), PHOTOS), rounds=3
    )
    rate = PHOTOS / spent
    return Row(case, f"{rate:,.0f} photos/s", "", "", "2,500", rate >= 2500)


def beside_opencv(case, folder):
    cv2, name = measure.opencv()
    hog, detector = cv2.HOGDescriptor(), same_scan()
    hog.setSVMDetector(cv2.HOGDescriptor_getDefaultPeopleDetector())
    paths = sorted(map(str, PENN_FUDAN.rglob("*.jpg")))
    return measure.faster(
        case,
        lambda: finished(clv.detect_files(paths, detector), len(paths)),
        lambda: [hog.detectMultiScale(cv2.imread(p), winStride=(8, 8), scale=1.05) for p in paths],
        *(name, 7),
        rounds=3,
    )


def made_up_video(path):
    """A pan with a camera's noise, at the 8 Mbit/s that is usual for 1080p."""
    import av

    scene = np.tile(measure.frame(colour=True), (1, 2, 1))
    noise, content = (
        np.random.default_rng(0).integers(0, 5, (1130, 1920, 1), np.uint8),
        io.BytesIO(),
    )
    with av.open(content, "w", "mp4") as container:
        stream = container.add_stream("libx264", 25, {"preset": "faster"}, bit_rate=8_000_000)
        stream.height, stream.width, stream.thread_type = 1080, 1920, "FRAME"
        for number in range(50):
            image = np.minimum(scene[:, 3 * number :][:, :1920], 250) + noise[number:][:1080]
            container.mux(stream.encode(av.VideoFrame.from_ndarray(image, "rgb24")))
        container.mux(stream.encode())
    with av.open(path, "w") as whole:  # its packets, over and over
        stream = None
        for start in range(0, FRAMES, 50):
            with av.open(io.BytesIO(content.getvalue())) as clip:
                stream = stream or whole.add_stream_from_template(clip.streams.video[0])
                for packet in filter(lambda packet: packet.size, clip.demux()):
                    shift = int(start / 25 / packet.time_base)
                    packet.pts, packet.dts = packet.pts + shift, packet.dts + shift
                    packet.stream = stream
                    whole.mux(packet)


def video_rate(case, folder, model):
    import av

    def decode():
        with av.open(path) as container:
            container.streams.video[0].thread_type = "AUTO"
            finished(container.decode(video=0), FRAMES)

    if not (path := folder / "video" / "pan.mp4").exists():
        path.parent.mkdir()
        made_up_video(path)
    detector = clv.Detector.load(model)
    mine, alone = measure.medians(
        lambda: finished(clv.detect_files(path, detector), FRAMES), decode, rounds=3
    )
    rates = f"{FRAMES / mine:,.0f} frames/s", f"{FRAMES / alone:,.0f} (decoding alone)"
    return Row(case, *rates, f"{alone / mine:.0%}", "80%", alone / mine >= 0.8)


def tensor(case, folder, scan):
    import torch

    image, detector = torch.from_numpy(measure.frame()).cuda(), same_scan()
    work = detector if scan else lambda image: torch.from_dlpack(clv.gaussian(image))
    (spent,) = measure.medians(lambda: work(image))
    return measure.within(case, spent, 0.45e-3 if scan else 0.4e-3)


def rows(wanted):
    gpu = measure.on_gpu()
    has_av, has_torch = (gpu and importlib.util.find_spec(name) for name in ("av", "torch"))
    cases = [
        ("a folder of 2,000 JPEGs, people", gpu, folder_rate, "people"),
        ("a folder of 2,000 JPEGs, pedestrians", gpu, folder_rate, "pedestrians"),
        ("the Penn-Fudan folder, people", PENN_FUDAN.exists(), beside_opencv),
        ("a 1080p H.264 file, people", has_av, video_rate, "people"),
        ("a 1080p H.264 file, pedestrians", has_av, video_rate, "pedestrians"),
        ("a CUDA tensor to boxes, grey 1080p", has_torch, tensor, True),
        ("a CUDA tensor through gaussian and back, grey 1080p", has_torch, tensor, False),
    ]
    with tempfile.TemporaryDirectory() as folder:
        for case, possible, function, *args in cases:
            if wanted(case) and possible:
                yield function(case, Path(folder), *args)
