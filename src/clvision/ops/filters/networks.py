"""Fixed orders of comparisons that sort a few values, or find their median."""

import itertools

Pair = tuple[int, int]  # the lesser value goes to the first place, the greater to the second


def sorting_network(count: int) -> list[Pair]:
    """Batcher's merge exchange (Knuth, The Art of Computer Programming, algorithm 5.2.2M)."""
    pairs: list[Pair] = []
    powers = [1 << k for k in reversed(range((count - 1).bit_length()))]
    for p in powers:
        for distance, bit in [(p, 0)] + [(q - p, p) for q in powers if q > p]:
            pairs += [(i, i + distance) for i in range(count - distance) if i & p == bit]
    return pairs


def median_network(rows: int, columns: int) -> tuple[list[Pair], int]:
    """Comparisons for a matrix whose columns are sorted, and the place that the median ends in.

    With the rows sorted too, a value has a rectangle of lesser ones and one of greater ones. Only
    values for which neither holds more than half the matrix can be the median. As many fall out
    above as below, so it is the median of those. The compiler drops what does not lead to it.
    """
    # The network reaches the least values soonest, but the upper rows give their greatest.
    forwards = sorting_network(columns)
    mirrored = [(columns - 1 - b, columns - 1 - a) for a, b in forwards]
    pairs = [
        (y * columns + a, y * columns + b)
        for y in range(rows)
        for a, b in (mirrored if y < rows // 2 else forwards)
    ]
    majority = rows * columns // 2 + 1
    places = [
        y * columns + x
        for y, x in itertools.product(range(rows), range(columns))
        if (y + 1) * (x + 1) <= majority and (rows - y) * (columns - x) <= majority
    ]
    pairs += [(places[a], places[b]) for a, b in sorting_network(len(places))]
    return pairs, places[len(places) // 2]


def _merged(a: list[int], b: list[int], pairs: list[Pair]) -> list[int]:
    """Add Batcher's odd-even merge of two sorted lists of places, and give the merged order."""
    if not a or not b:
        return a + b
    if len(a) == len(b) == 1:
        pairs.append((a[0], b[0]))
        return a + b
    even, odd = _merged(a[::2], b[::2], pairs), _merged(a[1::2], b[1::2], pairs)
    neighbours = list(zip(odd, even[1:], strict=False))
    pairs += neighbours
    rest = odd[len(neighbours) :] + even[1 + len(neighbours) :]
    return [even[0], *itertools.chain(*neighbours), *rest]


def merging_network(rows: int, columns: int) -> tuple[list[Pair], int]:
    """Like `median_network`, by merging the columns. The first column is needed only at the end.

    It can move the median of the others by no more than its length, so few of those are left.
    """
    pairs: list[Pair] = []
    first, *runs = ([y * columns + x for y in range(rows)] for x in range(columns))
    while len(runs) > 1:
        runs = [*runs[2:], _merged(runs[0], runs[1], pairs)]
    middle = rows * columns // 2
    return pairs, _merged(runs[0][middle - rows : middle + 1], first, pairs)[rows]
