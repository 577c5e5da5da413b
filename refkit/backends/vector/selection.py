"""Selection with a heap, which branches on the data, and so is left to Numba."""

from refkit.backends.vector.intrinsics import Words, inlined, words_at


@inlined
def _is_worse(keys: Words, a: int, b: int) -> bool:
    return keys[a] < keys[b] or (keys[a] == keys[b] and a > b)


@inlined
def _sink(keys: Words, heap: Words, size: int, place: int, index: int) -> None:
    """Put an index at or below a place in a heap that has its worst at the top."""
    while 2 * place + 1 < size:
        child = 2 * place + 1
        if child + 1 < size and _is_worse(keys, heap[child + 1], heap[child]):
            child += 1
        if not _is_worse(keys, heap[child], index):
            break
        heap[place], place = heap[child], child
    heap[place] = index


def rank_rows(words: int, addresses: int, top: int, bottom: int, left: int, right: int) -> int:
    """The indices [rows, k] of the largest keys [rows, length], and of equal ones the earlier."""
    length, k = words_at(words)[0], words_at(words)[1]
    for row in range(top, bottom):
        heap = words_at(words_at(addresses)[0] + 8 * k * row)
        keys = words_at(words_at(addresses)[1] + 8 * length * row)
        for index in range(k - 1, -1, -1):
            _sink(keys, heap, k, index, index)
        worst = keys[heap[0]]
        for index in range(k, length):
            if keys[index] > worst:
                _sink(keys, heap, k, 0, index)
                worst = keys[heap[0]]
        for size in range(k - 1, 0, -1):
            last, heap[size] = heap[size], heap[0]
            _sink(keys, heap, size, 0, last)
    return 0
