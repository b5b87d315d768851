"""The sort of a counted tensor. Kernels append in no fixed order, and this makes it repeatable."""

import numpy as np

from clvision.runtime.kernels import Kernel
from clvision.runtime.lists import Counted
from clvision.runtime.recording import empty, for_each, target
from clvision.runtime.varying import derived, lifted

_ONE_RUN = 2048  # rows that a GPU sorts in one launch
_RUN = 256  # rows that it sorts before merging, in a longer list

_radix_sort, _rank, _merge = (Kernel(__file__, name) for name in ("radix_sort", "rank", "merge"))


@lifted
def _merges(capacity: int, run: int) -> list[tuple[int, bool]]:
    """For each round of merging: the length of its runs, and whether it reads the spare buffer."""
    rounds = ((capacity - 1) // run).bit_length() if capacity else 0
    return [(run << at, (rounds - at) % 2 == 1) for at in range(rounds)]


def sort(source: Counted, key_words: int) -> Counted:
    """Record the sorting of rows of uint32 by their first words, of which the first counts most."""
    capacity, words = source.rows.shape
    result, spare = source.column((words,), np.uint32), empty(source.rows.shape, np.uint32)
    lists, defines = (result.rows, spare), {"WORDS": words, "KEY_WORDS": key_words}
    if not target().gpu:
        _radix_sort.launch(*source.arguments(), *lists, grid=(1,), group=(1,), defines=defines)
        return result
    run = derived(lambda rows: _ONE_RUN if rows <= _ONE_RUN else _RUN, capacity)
    merges = _merges(capacity, run)
    to_spare = derived(lambda rounds: len(rounds) % 2, merges)
    _rank.launch(
        *source.arguments(), *lists, run, to_spare, grid=(capacity,), group=(64,), defines=defines
    )
    with for_each(merges) as merge:
        _merge.launch(
            *(source.count, capacity, *lists, merge[0], merge[1]),
            grid=(capacity,),
            group=(64,),
            defines=defines,
        )
    return result
