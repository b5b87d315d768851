import struct
import zlib

import numpy as np
import pytest
from PIL import Image

import clvision as clv
from clvision.io.images import decode_image
from tests.media import STORED, cut_short, exif, save_picture, scene

COLOUR = scene()
GREY = np.ascontiguousarray(COLOUR[..., 1])


def close(image, clean):
    """Equal but for JPEG's losses."""
    return image.shape == clean.shape and np.abs(image.astype(int) - clean).mean() < 2.5


@pytest.mark.parametrize("name", ["a.png", "A.TIFF", "a.bmp", "a.webp", "ü [1] 写真.PNG"])
def test_lossless_files_are_exact(tmp_path, name):
    image = clv.read_image(save_picture(tmp_path / name, COLOUR, lossless=True))
    np.testing.assert_array_equal(image, COLOUR, strict=True)
    assert image.flags.writeable


@pytest.mark.parametrize("orientation", STORED)
@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.tif"])
@pytest.mark.parametrize("clean", [COLOUR, GREY], ids=["colour", "grey"])
def test_pictures_come_upright(tmp_path, name, orientation, clean):
    options = {} if name == "a.tif" else {"quality": 98, "lossless": True, "method": 0}
    image = clv.read_image(
        save_picture(tmp_path / name, STORED[orientation](clean), exif=exif(orientation), **options)
    )
    assert close(image[..., 0] if image.ndim > clean.ndim else image, clean)  # WebP has no grey


def test_broken_exif_costs_nothing(tmp_path):
    path = save_picture(tmp_path / "a.jpg", COLOUR, quality=98, exif=b"Exif\0\0not a TIFF header")
    assert close(clv.read_image(path), COLOUR)
    path = save_picture(tmp_path / "a.png", COLOUR, exif=b"Exif\0\0not a TIFF header")
    assert close(clv.read_image(path), COLOUR)


def test_progressive_equals_baseline(tmp_path):
    progressive = clv.read_image(save_picture(tmp_path / "p.jpg", progressive=True))
    np.testing.assert_array_equal(progressive, clv.read_image(save_picture(tmp_path / "b.jpg")))


@pytest.mark.parametrize("clean", [COLOUR, GREY], ids=["colour", "grey"])
def test_what_is_transparent_lies_on_white(tmp_path, clean):
    path = save_picture(tmp_path / "a.png", np.dstack([clean, GREY[::-1]]))
    alpha = (GREY[::-1] if clean.ndim == 2 else GREY[::-1, :, None]) / 255
    np.testing.assert_allclose(clv.read_image(path), clean * alpha + 255 * (1 - alpha), atol=1)


@pytest.mark.parametrize("ink", [0, 255])
def test_a_drawing_that_is_all_in_alpha_can_be_seen(tmp_path, ink):
    path = save_picture(tmp_path / "a.png", np.dstack([np.full_like(GREY, ink), GREY]))
    np.testing.assert_array_equal(clv.read_image(path), GREY if ink else ~GREY)


def test_alpha_that_hides_everything_is_ignored(tmp_path):
    with pytest.warns(UserWarning, match="a.png: it is wholly transparent"):
        image = clv.read_image(save_picture(tmp_path / "a.png", np.dstack([COLOUR, 0 * GREY])))
    np.testing.assert_array_equal(image, COLOUR)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["a.png", "a.gif"])
def test_palette_gives_its_colours(tmp_path, name):
    picture = Image.fromarray(COLOUR).quantize(64)
    picture.save(tmp_path / name, transparency=5)
    colours = np.array(picture.getpalette(), np.uint8).reshape(-1, 3)
    colours[5] = 255
    np.testing.assert_array_equal(clv.read_image(tmp_path / name), colours[np.asarray(picture)])


@pytest.mark.parametrize("name", ["a.png", "a.tif", "a.pnm"])
@pytest.mark.parametrize("bits", [10, 12, 14])
def test_a_cameras_bits_in_a_sixteen_bit_file(tmp_path, name, bits):
    cv2, path = pytest.importorskip("cv2"), tmp_path / name
    assert cv2.imwrite(str(path), GREY.astype(np.uint16) << (bits - 8))
    with pytest.warns(UserWarning, match=f"{name}: .* only {bits} of their 16 bits"):
        np.testing.assert_array_equal(clv.read_image(path), GREY)
    assert cv2.imwrite(str(path), COLOUR[..., ::-1].astype(np.uint16) << (bits - 8))
    with pytest.warns(UserWarning, match=f"{name}: .* at most {bits} of their 16 bits"):
        np.testing.assert_allclose(clv.read_image(path), COLOUR, atol=1 << (16 - bits))


@pytest.mark.parametrize("unit", [np.uint8(1), np.uint16(257)])
def test_a_tiff_in_which_zero_is_white(tmp_path, unit):
    tifffile = pytest.importorskip("tifffile")
    tifffile.imwrite(tmp_path / "a.tif", ~GREY * unit, photometric="miniswhite")
    np.testing.assert_array_equal(clv.read_image(tmp_path / "a.tif"), GREY)


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.tif", "a.bmp"])
def test_pixels_that_are_not_square_are_told(tmp_path, name):
    with pytest.warns(UserWarning, match="not square .*204 across to 98 down"):
        clv.read_image(save_picture(tmp_path / name, dpi=(204, 98)))


@pytest.mark.parametrize("name", ["a.jpg", "a.tif"])
def test_cmyk_becomes_rgb(tmp_path, name):
    inks = np.dstack([255 - COLOUR, np.zeros_like(GREY)])
    options = {"quality": 98} if name == "a.jpg" else {}
    Image.frombytes("CMYK", GREY.shape[::-1], inks.tobytes()).save(tmp_path / name, **options)
    assert close(clv.read_image(tmp_path / name), COLOUR)


@pytest.mark.parametrize("name", ["a.png", "a.tif", "a.pgm"])
@pytest.mark.parametrize("clean", [COLOUR, GREY], ids=["colour", "grey"])
def test_sixteen_bits_are_scaled(tmp_path, name, clean):
    cv2 = pytest.importorskip("cv2")
    path = tmp_path / name.replace("pgm", "ppm" if clean.ndim == 3 else "pgm")
    deep = clean.astype(np.uint16) * 257
    assert cv2.imwrite(str(path), deep[..., ::-1] if clean.ndim == 3 else deep)
    np.testing.assert_array_equal(clv.read_image(path), clean, strict=True)


def test_big_endian_tiff(tmp_path):
    path = save_picture(tmp_path / "a.tif", (GREY.astype(np.uint16) << 8).astype(">u2"))
    np.testing.assert_array_equal(clv.read_image(path), GREY, strict=True)


def test_samples_without_a_range_are_refused(tmp_path):
    with pytest.raises(ValueError, match=r"a\.tif.*floating-point.*8 or 16 bits"):
        clv.read_image(save_picture(tmp_path / "a.tif", GREY.astype(np.float32)))


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.tif", "a.bmp", "a.gif"])
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_truncated_files_are_refused(tmp_path, name):
    with pytest.raises(ValueError, match=f"{name}: cannot be read as a picture"):
        clv.read_image(cut_short(save_picture(tmp_path / name)))


def test_other_bad_files(tmp_path):
    path = tmp_path / "a.jpg"
    with pytest.raises(FileNotFoundError, match=r"a\.jpg"):
        clv.read_image(path)
    path.touch()
    with pytest.raises(ValueError, match=r"a\.jpg.*empty"):
        clv.read_image(path)
    path.write_text("<html>Not found</html>")
    with pytest.raises(ValueError, match=r"a\.jpg.*no known format"):
        clv.read_image(path)
    with pytest.raises(TypeError, match=r"path.*ndarray"):
        clv.read_image(COLOUR)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["a.png", "a.tif", "a.jpg", "a.bmp"])
def test_pillows_limit_is_neither_met_nor_lifted(tmp_path, monkeypatch, name):
    path = save_picture(tmp_path / name)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100)
    limits = []
    pixels = decode_image(path, lambda pixels: limits.append(Image.MAX_IMAGE_PIXELS)).pixels
    assert (pixels.shape[:2], limits) == ((160, 200), [100])


def test_beyond_the_limit_the_header_is_enough(tmp_path):
    path = save_picture(tmp_path / "a.png")
    data = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", 40000, 30000) + data[24:29]
    path.write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    with pytest.raises(ValueError, match="40000 x 30000 pixels; the limit is 1,000,000,000"):
        clv.read_image(path)
