"""The random stream: xoshiro256** seeded by SplitMix64, so a seed deals alike in every GES."""

from collections.abc import Sequence
from typing import TypeAlias, TypeVar

State: TypeAlias = tuple[int, int, int, int]
Item = TypeVar("Item")

_MASK = 2**64 - 1


def seeded(seed: int) -> State:
    words = []
    x = seed & _MASK
    for _ in range(4):
        x = (x + 0x9E3779B97F4A7C15) & _MASK
        z = ((x ^ (x >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        words.append(z ^ (z >> 31))
    a, b, c, d = words
    return a, b, c, d


class Stream:
    __slots__ = ("state",)

    def __init__(self, state: State) -> None:
        self.state = state

    def raw(self) -> int:
        a, b, c, d = self.state
        scrambled = (b * 5) & _MASK
        c ^= a
        d ^= b
        self.state = a ^ d, b ^ c, (c ^ (b << 17)) & _MASK, ((d << 45) | (d >> 19)) & _MASK
        return (((scrambled << 7) | (scrambled >> 57)) * 9) & _MASK

    def integer(self, low: int, high: int) -> int:
        if low == high:
            return low
        if low > high:
            low, high = high, low
        count = high - low + 1
        # Redrawing the lowest values leaves a multiple of `count`, so no result is favoured.
        biased = 2**64 % count
        while (drawn := self.raw()) < biased:
            pass
        return low + drawn % count

    def real(self, low: float, high: float) -> float:
        if low == high:
            return low
        if low > high:
            low, high = high, low
        return low + (high - low) * ((self.raw() >> 11) * 2.0**-53)

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        """The same draws as `integer` and `raw` would make, without their calls."""
        result = list(items)
        a, b, c, d = self.state
        count = len(result)
        while count > 1:
            scrambled = (b * 5) & _MASK
            c ^= a
            d ^= b
            a ^= d
            b, c = b ^ c, (c ^ (b << 17)) & _MASK
            d = ((d << 45) | (d >> 19)) & _MASK
            drawn = (((scrambled << 7) | (scrambled >> 57)) * 9) & _MASK
            if drawn >= count or drawn >= 2**64 % count:
                drawn %= count
                count -= 1
                result[count], result[drawn] = result[drawn], result[count]
        self.state = a, b, c, d
        return result
