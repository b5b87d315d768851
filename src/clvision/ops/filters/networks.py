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
