"""Keeps Python's cycle collector from stopping every table at once.

A full collection visits every object of every room, which with hundreds of tables takes seconds,
and Python starts one whenever enough objects have come and gone. So whatever outlives a moment is
frozen: counting references still frees it, but no collection visits it. What is frozen and then
dies in a cycle waits until memory has grown severalfold.
"""

import gc
import sys
import time

_YOUNG_OBJECTS = 50_000
_GROWTH = 2
_GROWTH_AFTER_A_VAIN_COLLECTION = 4


class Collector:
    def __init__(self, interval: float = 0.09) -> None:
        # Python's own collections would visit each young object twice more before `tend` does.
        gc.set_threshold(_YOUNG_OBJECTS)
        self._blocks = sys.getallocatedblocks()
        """How many were in use after the last full collection, or the fewest since."""
        self._growth = _GROWTH
        self._interval, self._due = interval, 0.0

    def tend(self) -> None:
        """To be called often. It does nothing if it has just been."""
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + self._interval
        blocks = sys.getallocatedblocks()
        full = blocks > self._growth * self._blocks
        if full:
            gc.unfreeze()
        gc.collect()
        gc.freeze()
        self._blocks = sys.getallocatedblocks() if full else min(self._blocks, blocks)
        if full:
            vain = self._blocks > 0.9 * blocks
            self._growth = _GROWTH_AFTER_A_VAIN_COLLECTION if vain else _GROWTH
