"""Shuffles and dice, from the seed."""

import hashlib
import struct
from typing import Literal

from cardwright.ges.runtime.stream import Stream

Purpose = Literal["shuffle", "ids", "dice", "pick"]


class Chance:
    """A fresh stream for each use, started from a hash of the seed.

    One roll of many dice gives away its generator's whole state. The hash keeps that from saying
    anything of the seed, and so of any shuffle or later roll.
    """

    __slots__ = ("seed", "uses")

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.uses: dict[Purpose, int] = {}

    def stream(self, purpose: Purpose) -> Stream:
        use = self.uses[purpose] = self.uses.get(purpose, 0) + 1
        digest = hashlib.sha256(f"{self.seed} {purpose} {use}".encode()).digest()
        return Stream(struct.unpack(">4Q", digest))
