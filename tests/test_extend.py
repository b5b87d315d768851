"""A user's own kernel as an op, from the files that the manual shows."""

import re
import runpy

import numpy as np
import pytest

import clvision as clv
from clvision.extend import Kernel, Tensor, empty, op
from tests.ops.checklist import assert_same
from tests.support import ROOT, noise

PAGE = (ROOT / "docs" / "extending.md").read_text()


def test_the_manuals_op(tmp_path, capsys):
    for language, suffix in (("c", "cl"), ("python", "py")):
        (block,) = re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.M | re.S)
        (tmp_path / f"solarize.{suffix}").write_text(block)
    solarize = runpy.run_path(tmp_path / "solarize.py")["solarize"]
    assert capsys.readouterr().out.splitlines() == re.findall(r"print.*  # (.*)", PAGE)

    image = noise((7, 31, 3))
    want, out = np.where(image > 99, 255 - image, image), np.empty_like(image)
    assert solarize(image, level=99, out=out) is out
    assert_same(out, want)
    assert_same(solarize(clv.to_device(image), level=99).numpy(), want)
    with pytest.raises(TypeError, match="`uchar level`, got 300"):
        solarize(image, level=300)


def test_the_function_is_called_once_and_includes_are_beside_the_file(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts" / "step.h").write_text("#define STEP 3\n")
    source = '#include "parts/step.h"\nkernel void fill(global int *p) { *p = STEP * TIMES; }\n'
    (tmp_path / "mine.cl").write_text(source)
    kernel, calls = Kernel(tmp_path / "mine.cl", "fill"), []

    @op
    def six_more(x: Tensor) -> Tensor:
        calls.append(x)
        kernel.launch(six := empty((), np.int32), grid=(1,), group=(1,), defines={"TIMES": 2})
        return x + six

    assert [six_more(np.int32([n])).item() for n in range(3)] == [6, 7, 8]
    assert len(calls) == 1


@pytest.mark.parametrize(
    ("source", "error", "message"),
    [
        (None, FileNotFoundError, r"mine\.cl"),
        (
            "kernel void run(global int *p)\n{ *p = missing; }",
            clv.DeviceError,
            r"mine\.cl:2|<kernel>:.*missing",
        ),
        ("kernel void other(global int *p) {}", ValueError, "no kernel 'run'.*other"),
        ("kernel void run(global float *p) {}", TypeError, r"`float\* p`, got an array of int32"),
        ("kernel void run(global int *p, int n) {}", TypeError, r"takes 2 arguments \(p, n\)"),
    ],
)
def test_mistakes_are_named(tmp_path, source, error, message):
    if source:
        (tmp_path / "mine.cl").write_text(source)

    @op
    def mine(x: Tensor) -> Tensor:
        result = empty(x.shape, np.int32)
        Kernel(tmp_path / "mine.cl", "run").launch(result, grid=(1,), group=(1,))
        return result

    with pytest.raises(error, match=message):
        mine(np.zeros(1))
