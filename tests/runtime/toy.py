"""Small ops that use each of the runtime's mechanisms."""

from collections.abc import Sequence

import numpy as np

from clvision import check
from clvision import runtime as rt
from clvision.runtime import Tensor


def _launch(name, n, *args):
    rt.Kernel(__file__, name).launch(*args, grid=(n,), group=(16,))


@rt.elementwise_op
def add(values: Tensor, *, amount: int = 1) -> Tensor:
    check.dtype("values", values, [np.int32])
    result = rt.empty(values.shape, np.int32)
    _launch("add", values.size, values, result, values.size, check.integer("amount", amount))
    return result


@rt.op
def add_each(arrays: Sequence[Tensor]) -> list[Tensor]:
    return [add(values) for values in arrays]


@rt.op
def positives(values: Tensor):
    """Sorted, as (N, 1) uint32."""
    found = rt.counted((1,), np.uint32, 4, limit=100_000)
    _launch("positives", values.size, values, values.size, *found.arguments())
    return rt.sort(found, 1)


@rt.op
def sort_rows(rows: Tensor, key_words: int):
    return rt.sort(rt.as_counted(rows), key_words)


@rt.op
def add_any(values: rt.AnySize, amount: rt.Varies[int]) -> Tensor:
    result = rt.empty(values.shape, np.int32)
    amount = rt.derived(check.integer, "amount", amount)
    _launch("add", values.size, values, result, values.size, amount)
    return result


@rt.op
def odd_part(values: Tensor) -> Tensor:
    result = add(values, amount=0)
    with rt.repeat_while_flagged() as again:
        _launch("halve", values.size, result, again, values.size)
    return result
