"""Elementwise steps that wait until their result is needed, so that a chain becomes one launch.

An `Expression` is a tensor with a line of OpenCL C over its operands. expressions.cl is the kernel
that such lines are put into.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from clvision.ops.dtypes import c_type
from clvision.ops.forms.elementwise import elementwise
from clvision.ops.forms.layouts import Layout, Traversal
from clvision.runtime import Deferred, Kernel, Tensor, Varies, constant, derived, target

_kernel = Kernel(__file__, "evaluate", exact=True)
_MAX_TERMS = 64  # in one launch, which keeps its arguments within OpenCL's 1024 bytes


class Number(NamedTuple):
    """An operand that is the same for all elements. It must fit the dtype."""

    value: Varies[Any]
    dtype: np.dtype


class View(Deferred):
    """Some of another tensor's elements, as basic indexing or broadcasting picks them."""

    __slots__ = ("base", "layout")

    def __init__(self, base: Tensor, layout: Layout) -> None:
        super().__init__(layout.shape, base.dtype, self._copy)
        self.base, self.layout = base, layout

    def _copy(self, result: Tensor) -> None:
        bits = f"u{self.dtype.itemsize}"  # so that a device needs no arithmetic in the dtype
        source = View(self.base.view(self.base.shape, bits), self.layout)
        _launch(source, result.view(self.shape, bits))


class Expression(Deferred):
    """The result of `code`, in which `{0}`, `{1}` and so on are vectors of the operands.

    `{T}` is the result's type in C. A bool is a uchar of 0 or 1, and a float16 a float that has
    been rounded. The code is `plain` if it calls no built-in function.
    """

    __slots__ = ("code", "operands", "plain")

    def __init__(
        self, code: str, dtype: DTypeLike, *operands: Tensor | Number, plain: bool = True
    ) -> None:
        tensors = [operand for operand in operands if isinstance(operand, Tensor)]
        shape = np.broadcast_shapes(*(tensor.shape for tensor in tensors))
        super().__init__(shape, dtype, lambda result: _launch(self, result))
        self.code, self.operands, self.plain = code, operands, plain
        for tensor in tensors:
            if isinstance(tensor, Expression) and len(_terms(self)) > _MAX_TERMS:
                tensor.record()


def _terms(root: Tensor) -> list[Tensor | Number]:
    """All that one launch for the root computes or reads, each once and after its operands."""
    found: dict[int, Tensor | Number] = {}

    def visit(term: Tensor | Number) -> None:
        if id(term) not in found:
            if isinstance(term, Expression) and (term.pending or term is root):
                for operand in term.operands:
                    visit(operand)
            found[id(term)] = term

    visit(root)
    return list(found.values())


def _place(tensor: Tensor) -> tuple[Tensor, Layout]:
    """The tensor in whose memory this one's elements lie, and where."""
    if isinstance(tensor, View) and tensor.pending:
        return tensor.base, tensor.layout
    return tensor, Layout.dense(tensor.shape)


def indexed(tensor: Tensor, key: Any) -> Tensor:
    """`tensor[key]`. Of steps that still wait, only those elements will be computed."""
    made: dict[int, Tensor | Number] = {}
    for term in _terms(tensor) if isinstance(tensor, Expression) and tensor.pending else [tensor]:
        if isinstance(term, Number):
            made[id(term)] = term
        elif isinstance(term, Expression) and term.pending:
            operands = [made[id(operand)] for operand in term.operands]
            made[id(term)] = Expression(term.code, term.dtype, *operands, plain=term.plain)
        else:
            base, layout = _place(term)
            made[id(term)] = View(base, layout.broadcast(tensor.shape)[key])
    result = made[id(tensor)]
    assert isinstance(result, Tensor)
    return result


def lane_type(dtype: np.dtype) -> str:
    """The type in C that elements are computed in."""
    if dtype == np.float64 and not target().fp64:
        raise TypeError(
            "NumPy's rules make this step float64, which the device lacks; convert its arrays "
            "with astype(np.float32) first"
        )
    return "float" if dtype == np.float16 else c_type(dtype)


def _bits(dtype: np.dtype) -> str:
    return c_type(f"u{dtype.itemsize}")


def _argument(value: Any, dtype: np.dtype) -> Any:
    with np.errstate(over="ignore"):
        return dtype.type(value).item()


def _launch(root: Tensor, result: Tensor) -> None:
    """Record the one launch that computes the root into the result."""
    terms = _terms(root)
    computed = {id(t) for t in terms if isinstance(t, Expression) and (t.pending or t is root)}
    read = [term for term in terms if isinstance(term, Tensor) and id(term) not in computed]
    bases, layouts = zip(*map(_place, read), strict=True)
    slots = list(dict.fromkeys(base.slot for base in bases))
    arrays = {base.slot: base.view(base.shape, f"u{base.dtype.itemsize}") for base in bases}
    walk = Traversal(root.shape, layouts, [base.size for base in bases])

    parameters = [f"global const void *array{at}," for at in range(len(slots))]
    arguments: list[Any] = list(arrays.values())
    rows: dict[tuple[Any, ...], str] = {}  # operands that lie in one place share their reads
    seeks: list[str] = []
    steps: list[str] = []
    table: list[tuple[int, ...]] = []
    names: dict[int, str] = {}
    sources = iter(zip(bases, walk.accesses, strict=True))
    for at, term in enumerate(terms):
        kind = lane_type(term.dtype)
        if isinstance(term, Number):
            parameters.append(f"{kind} number{at},")
            arguments.append(derived(_argument, term.value, term.dtype))
            code = f"(V({kind}))(number{at})"
        elif isinstance(term, Expression) and id(term) in computed:
            code = term.code.format(*(names[id(each)] for each in term.operands), T=kind)
        else:
            base, access = next(sources)
            bits, where = _bits(term.dtype), (slots.index(base.slot), term.dtype, *access.numbers)
            if where not in rows:
                rows[where] = f"row{len(table)}"
                seeks.append(f"SEEK({bits}, {rows[where]}, array{where[0]}, {len(table)})")
                table.append(access.numbers)
            code = access.code.format(T=bits, row=rows[where])
            code = f"FROM_HALF({code})" if term.dtype == np.float16 else f"AS({kind}, {code})"
        names[id(term)] = f"v{at}"
        steps.append(f"const V({kind}) v{at} = {code};")

    last = names[id(root)]
    bits = _bits(root.dtype)
    defines = {
        "PARAMETERS": " ".join(parameters),
        "SEEKS": " ".join(seeks),
        "STEPS": " ".join(steps),
        "RESULT": f"TO_HALF({last})" if root.dtype == np.float16 else f"AS({bits}, {last})",
        "OUT": bits,
        "STRIDED": walk.strided,
        "CHANNELS": walk.channels,
        "OUTER": len(walk.outer),
    }
    numbers: Sequence[int] = [*walk.outer, *(number for each in table for number in each)]
    elementwise(
        _kernel,
        *arguments,
        result.view(result.shape, f"u{result.dtype.itemsize}"),
        constant(numbers, np.int32) if walk.strided else None,
        count=walk.columns,
        rows=walk.rows,
        plain=not walk.strided and all(_is_plain(term, id(term) in computed) for term in terms),
        defines=defines,
    )


def _is_plain(term: Tensor | Number, computed: bool) -> bool:
    """Whether vectors of more than 16 elements would do, and would fit the registers."""
    narrow = term.dtype.itemsize <= 4 and term.dtype.kind != "f"
    return narrow and (not computed or (isinstance(term, Expression) and term.plain))
