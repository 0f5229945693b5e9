"""Measuring memory so that the result does not depend on which tests ran before."""

import gc
import tracemalloc


def peak_bytes(work):
    """Returns the most memory that Python's objects took while `work` ran, garbage included.

    Python keeps freed tuples for reuse, and they count: up to about 2 kB for each game played.
    A collection empties that store, so there is one before the work and none during it.
    """
    work()  # imports and caches are made only once
    gc.collect()
    gc.disable()
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
        gc.enable()
