"""Sequences of decisions that are too long to list: 286 ways to pass three cards, or millions."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, combinations, islice
from math import comb
from typing import Any, Generic, TypeVar

Item = TypeVar("Item")

# What `len` can return on every platform.
_LONGEST = 2**31 - 1
# Up to here, skipping combinations is quicker than counting them.
_NEAR = 300


class _Lazy(Sequence[Item]):
    _length: int

    def __len__(self) -> int:
        return self._length

    def _item(self, index: int) -> Item:
        raise NotImplementedError

    def __getitem__(self, index: Any) -> Any:
        if type(index) is int and 0 <= index < self._length:
            return self._item(index)
        places = range(self._length)[index]
        return list(map(self._item, places)) if isinstance(places, range) else self._item(places)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sequence) or len(other) != len(self):
            return False
        return all(mine == theirs for mine, theirs in zip(self, other, strict=True))

    def __repr__(self) -> str:
        return f"<{len(self):,} decisions, from {self[0]!r}>"


Card = TypeVar("Card")


class Picks(_Lazy[Item], Generic[Item, Card]):
    """One item for each way of picking `size` of the cards."""

    def __init__(
        self, cards: tuple[Card, ...], size: int, make: Callable[[tuple[Card, ...]], Item]
    ) -> None:
        self._cards, self._size, self._make = cards, size, make
        self._length = min(comb(len(cards), size), _LONGEST)

    def __iter__(self) -> Iterator[Item]:
        return map(self._make, combinations(self._cards, self._size))

    def _item(self, index: int) -> Item:
        if index < _NEAR:
            return self._make(next(islice(combinations(self._cards, self._size), index, None)))
        picked: list[Card] = []
        for place, card in enumerate(self._cards, 1):
            if len(picked) == self._size:
                break
            with_this_card = comb(len(self._cards) - place, self._size - len(picked) - 1)
            if index < with_this_card:
                picked.append(card)
            else:
                index -= with_this_card
        return self._make(tuple(picked))


class _Joined(_Lazy[Item]):
    def __init__(self, parts: list[Sequence[Item]]) -> None:
        self._parts = parts
        self._length = min(sum(map(len, parts)), _LONGEST)

    def __iter__(self) -> Iterator[Item]:
        return chain.from_iterable(self._parts)

    def _item(self, index: int) -> Item:
        for part in self._parts:
            if index < len(part):
                return part[index]
            index -= len(part)
        raise IndexError(index)


def joined(parts: list[Sequence[Item]]) -> Sequence[Item]:
    """A plain list, unless a part is lazy."""
    if len(parts) == 1:
        return parts[0]
    if any(isinstance(part, _Lazy) for part in parts):
        return _Joined(parts)
    return list(chain.from_iterable(parts))
