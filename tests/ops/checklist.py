"""The checks that every op passes. A test module says `TestChecklist = checklist(Case(...), ...)`.

An op's golden vectors, and whatever is particular to it, are tests of its own module.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
import pytest

import clvision as clv
from clvision.runtime import trees
from tests.support import noise

PAD_MODES = {"replicate": "edge", "reflect": "reflect", "constant": "constant"}
SMALL = [(1, 1), (1, 5), (6, 1), (3, 2), (9, 37), (5, 64)]
LARGE = [(67, 129), (130, 512), (41, 2083)]


def grey(size):
    return (noise(size),)


def padded(image, radius, border="replicate", fill=0):
    """An (H, W) or (H, W, C) image with its border drawn around it, for references."""
    extra = {"constant_values": fill} if border == "constant" else {}
    widths = [(int(r), int(r)) for r in np.broadcast_to(radius, 2)] + [(0, 0)] * (image.ndim - 2)
    return np.pad(image, widths, PAD_MODES[border], **extra)


@dataclass
class Case:
    """An op with one set of options, and a plain NumPy reference that takes the same arguments."""

    op: Callable
    reference: Callable
    inputs: Callable = grey  # gives the op's arrays for a (rows, columns)
    options: dict = field(default_factory=dict)
    atol: float = 0
    rtol: float = 0
    margin: int | None = None  # check each border; this many pixels are lost under "undefined"
    label: str = ""

    def __str__(self):
        options = (f"{k}={v}" for k, v in self.options.items() if np.ndim(v) == 0)
        return "-".join(filter(None, [self.op.__name__, self.label, *options]))

    def check(self, got, arrays, crop=..., **options):
        want = self.reference(*arrays, **self.options | options)
        for ours, theirs in zip(leaves(got), leaves(want), strict=True):
            assert (ours.shape, ours.dtype) == (theirs.shape, theirs.dtype)
            if self.atol or self.rtol:
                np.testing.assert_allclose(ours[crop], theirs[crop], self.rtol, self.atol)
            else:
                np.testing.assert_array_equal(ours[crop], theirs[crop])


def leaves(tree):
    return [np.asarray(leaf) for leaf in trees.matched(tree, tree, object)]


def assert_same(first, second):
    for one, other in zip(leaves(first), leaves(second), strict=True):
        np.testing.assert_array_equal(one, other, strict=True)


def _views(array):
    """The same values backwards in memory, in Fortran order, and off the usual alignment."""
    backwards = np.flip(np.flip(array).copy())
    shifted = np.empty(array.size + 1, array.dtype)[1:].reshape(array.shape)
    shifted[...] = array
    return backwards, np.array(array, order="F"), shifted


def checklist(*cases):
    """A test class over these cases."""
    every = pytest.mark.parametrize("case", cases, ids=str)

    class Checklist:
        @pytest.mark.oclgrind
        @every
        def test_small_and_odd_sizes(self, case):
            for size in SMALL:
                arrays = case.inputs(size)
                case.check(case.op(*arrays, **case.options), arrays)

        @every
        def test_sizes_of_many_tiles(self, case):
            for size in LARGE:
                arrays = case.inputs(size)
                case.check(case.op(*arrays, **case.options), arrays)

        @every
        def test_views_equal_copies_and_inputs_stay(self, case):
            arrays = case.inputs((21, 45))
            want = case.op(*arrays, **case.options)
            assert_same(arrays, case.inputs((21, 45)))
            for kind in range(3):
                views = trees.mapped(lambda array, kind=kind: _views(array)[kind], arrays)
                assert_same(case.op(*views, **case.options), want)

        @every
        def test_eager_planned_and_device_calls_agree(self, case):
            arrays = case.inputs((21, 45))
            want = case.op(*arrays, **case.options)
            specs = trees.mapped(lambda array: clv.Spec(array.shape, array.dtype), arrays)
            plan = clv.plan(case.op, *specs, **case.options)
            assert_same(plan(*arrays), want)
            on_device = case.op(*trees.mapped(clv.to_device, arrays), **case.options)
            assert len(trees.matched(on_device, on_device, clv.Array)) == len(leaves(want))
            assert_same(on_device, want)
            inferred = clv.infer(case.op, *specs, **case.options)
            inferred = trees.matched(inferred, inferred, clv.Spec)
            assert [spec.dtype for spec in inferred] == [leaf.dtype for leaf in leaves(want)]
            if all(spec.size for spec in inferred):  # otherwise the length depends on the values
                assert [spec.shape for spec in inferred] == [leaf.shape for leaf in leaves(want)]
                out = trees.mapped(lambda leaf: np.full(leaf.shape, 99, leaf.dtype), want)
                assert plan(*arrays, out=out) is out
                assert_same(out, want)

        @every
        def test_bad_input_is_named(self, case):
            first, *rest = case.inputs((9, 12))
            name = next(iter(inspect.signature(case.op).parameters))
            named = rf"^{name}(\[\d+\])?(, .*,)? must "  # and not just a word "a" or a letter "x"
            for bad in (None, "photo.jpg", trees.mapped(lambda a: np.zeros(a.shape, "S3"), first)):
                with pytest.raises((TypeError, ValueError), match=named):
                    case.op(bad, *rest, **case.options)

        if bordered := [case for case in cases if case.margin is not None]:

            @pytest.mark.oclgrind
            @pytest.mark.parametrize("case", bordered, ids=str)
            def test_each_border(self, case):
                for size in [(1, 1), (2, 3), (11, 37)]:
                    arrays = case.inputs(size)
                    for border in ({"border": "reflect"}, {"border": "constant", "fill": 77}):
                        case.check(case.op(*arrays, **case.options | border), arrays, **border)
                inner = (slice(case.margin, -case.margin or None),) * 2
                got = case.op(*arrays, **case.options | {"border": "undefined"})
                case.check(got, arrays, crop=inner)
                with pytest.raises(ValueError, match="border"):
                    case.op(*arrays, **case.options | {"border": "wrap"})

    return Checklist
