"""A picture of each op's result, and a page that shows them: python examples/gallery.py FOLDER"""

import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

import clvision as clv

photo = clv.read_image(Path(__file__).with_name("street.jpg"))[120:360, 400:720]
grey = clv.convert_color(photo, "rgb", "gray")
moved = clv.warp_affine(grey, [[1, 0, 7], [0, 1, 4]])
dx, dy = clv.derivative(grey)
y, x = np.indices(grey.shape, np.float32)


def stretched(values):
    """Any values as a picture, from black to white."""
    low, high = np.percentile(values, [0.2, 99.8])
    return np.clip((values - low) * (255 / (high - low)), 0, 255).astype(np.uint8)


def marked(points, ends=None):
    picture = Image.fromarray(grey).convert("RGB")
    pen = ImageDraw.Draw(picture)
    for start, end in zip(points, points if ends is None else ends, strict=True):
        pen.line([*start, *end], "yellow")
        pen.circle(tuple(end), 2, "red")
    return np.asarray(picture)


def side_by_side(levels):
    height = len(levels[0])
    return np.hstack([np.pad(stretched(one), [(0, height - len(one)), (0, 0)]) for one in levels])


def bars(counts):
    return (np.arange(192)[::-1, None] < counts * (192 / counts.max())).astype(np.uint8) * 255


def swatches(*colours):
    return np.repeat(np.repeat(np.uint8([colours]), 192, 0), 256 // len(colours), 1)


def foreground():
    """Of the photo, for a model that has seen it only with its dark parts painted over."""
    model = clv.BackgroundModel()
    for _ in range(9):
        model.update(
            clv.blend(photo, clv.closing(photo, size=31), clv.opening(dark)[..., None] > 0)
        )
    return model.update(photo)


corners = clv.harris_corners(grey, min_distance=10).points[:80]
extremes = clv.min_max_location(grey)
average, deviation = clv.mean_stddev(photo, per_channel=True)
channels = [clv.extract_channel(photo, index) for index in range(3)]
dark = clv.threshold(grey, 0, upper=90)
palette = np.random.default_rng(0).integers(60, 256, (999, 3), np.uint8) * (np.c_[:999] > 0)
quad, frame = [(60, 20), (280, 50), (310, 230), (10, 200)], [(0, 0), (320, 0), (320, 240), (0, 240)]
emboss = [[-2, -1, 0], [-1, 1, 1], [0, 1, 2]]
kinds = [
    clv.FHOG(cell=16),
    clv.OpenCVHOG(cell=16, block=32, stride=16),
    clv.ArmHOG(cell=16, block=32, stride=16),
    clv.SkimageHOG(cell=16, block=32),
]

GALLERY = {
    "Filters": {
        "derivative": stretched(np.dstack([dx, dy, dy])),
        "derivative_x": stretched(clv.derivative_x(grey)),
        "derivative_y": stretched(clv.derivative_y(grey)),
        "sobel": stretched(clv.sobel(grey, size=5).dx),
        "scharr": stretched(clv.scharr(grey).dy),
        "magnitude": stretched(clv.magnitude(dx, dy)),
        "phase": clv.phase(dx, dy, signed=True),
        "hog_gradient": stretched(clv.hog_gradient(photo).magnitude),
        "box_filter": clv.box_filter(photo, size=9),
        "gaussian": clv.gaussian(photo, sigma=3),
        "median": clv.median(photo, size=9),
        "bilateral": clv.bilateral(photo, size=15, sigma_color=60, sigma_space=6),
        "erode": clv.erode(photo, size=7, footprint="disk"),
        "dilate": clv.dilate(photo, size=7, footprint="disk"),
        "correlate": clv.correlate(photo, emboss),
        "convolve": clv.convolve(photo, emboss),
        "local_maxima": clv.local_maxima(grey),
        "canny": clv.canny(clv.gaussian(grey), 60, 180),
    },
    "Masks and regions": {
        "otsu_level": clv.threshold(grey, clv.otsu_level(grey)),
        "adaptive_threshold": clv.adaptive_threshold(grey, size=21, offset=15),
        "in_range": clv.in_range(
            clv.convert_color(photo, "rgb", "hsv"), (25, 80, 0), (60, 255, 255)
        ),
        "opening": clv.opening(dark, size=5),
        "closing": clv.closing(dark, size=5),
        "connected_components": palette[clv.connected_components(clv.opening(dark)).labels],
        "BackgroundModel": foreground(),
        "estimate_transform": clv.warp_perspective(photo, clv.estimate_transform(quad, frame)),
        "match_template": stretched(clv.match_template(grey, grey[40:110, 90:130])),
    },
    "Arithmetic": {
        "add": clv.add(photo, np.int16([70, 20, -40])),
        "subtract": clv.subtract(photo, clv.reverse(photo, 1)),
        "multiply": clv.multiply(photo, x[..., None], scale=1 / 200),
        "blend": clv.blend(photo, clv.reverse(photo, 1), 0.3),
        "operators": (~clv.to_device(photo)[::-1] & 0xC0).numpy(),
    },
    "Geometry": {
        "reverse": clv.reverse(photo, 1),
        "resize": clv.resize(photo, (24, 32), interpolation="area"),
        "remap": clv.remap(photo, x + 6 * np.sin(y / 12), y),
        "warp_affine": clv.warp_affine(photo, [[0.8, 0.3, 0], [-0.3, 0.8, 70]], border="constant"),
        "warp_perspective": clv.warp_perspective(
            photo, [[1, 0.6, 0], [0, 1.6, 0], [0, 0.004, 1]], border="constant"
        ),
        "gaussian_pyramid": side_by_side(clv.gaussian_pyramid(grey, 4)),
        "laplacian_pyramid": side_by_side(clv.laplacian_pyramid(grey, 4)),
        "laplacian_reconstruct": clv.laplacian_reconstruct(clv.laplacian_pyramid(photo, 4)),
    },
    "Key points and features": {
        "harris_corners": marked(corners),
        "fast_corners": marked(clv.fast_corners(grey, threshold=50).points),
        "optical_flow": marked(corners, clv.optical_flow(grey, moved, corners).points),
        "hog_cells": stretched(clv.hog_cells(*clv.hog_gradient(grey))[..., 1::3]),
        **{type(kind).__name__: clv.draw_hog(kind(grey), kind) for kind in kinds},
    },
    "Statistics, elementwise and colour": {
        "mean": swatches(clv.mean(photo, per_channel=True)),
        "mean_stddev": swatches(average - deviation, average, average + deviation),
        "min_max_location": marked(np.reshape(extremes[2:], (2, 2))),
        "histogram": bars(clv.histogram(grey)),
        "equalize_histogram": clv.equalize_histogram(grey),
        "integral": stretched(clv.integral(grey)),
        "threshold": clv.threshold(grey, 128),
        "table_lookup": clv.table_lookup(photo, np.arange(256, dtype=np.uint8)[::-1]),
        "absdiff": clv.absdiff(grey, moved),
        "accumulate": stretched(clv.accumulate(grey.astype(np.int16), moved)),
        "accumulate_squared": stretched(clv.accumulate_squared(np.zeros_like(x), grey)),
        "accumulate_weighted": clv.accumulate_weighted(grey, clv.reverse(grey, 1), 0.3),
        "convert_color": clv.convert_color(photo, "rgb", "iyuv"),
        "extract_channel": channels[0],
        "combine_channels": clv.combine_channels(channels[::-1]),
    },
}

if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    (folder / "images").mkdir(parents=True, exist_ok=True)
    page = "# Gallery\n\nEach op's result, made by [examples/gallery.py](../examples/gallery.py).\n"
    for title, results in GALLERY.items():
        sheet = Image.new("RGB", (4 * 248, -(-len(results) // 4) * 208), "white")
        for index, (name, result) in enumerate(results.items()):
            picture = Image.fromarray(result)
            scale = min(240 / picture.width, 180 / picture.height)
            size = round(picture.width * scale), round(picture.height * scale)
            method = Image.Resampling.NEAREST if scale > 1 else Image.Resampling.LANCZOS
            left, top = index % 4 * 248 + 4, index // 4 * 208 + 4
            sheet.paste(picture.resize(size, method), (left, top + 20))
            ImageDraw.Draw(sheet).text((left, top), name, "black", font_size=15)
        file = f"images/{title.split()[0].strip(',').lower()}.jpg"
        sheet.save(folder / file, quality=85)
        page += f"\n## {title}\n\n![{', '.join(results)}]({file})\n"
    (folder / "gallery.md").write_text(page, encoding="utf-8")
