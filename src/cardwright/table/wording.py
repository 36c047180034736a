"""Counts, lists and seats as every message says them."""

from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    """`1 card`, `2,000 cards`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def series(items: Sequence[object], word: str = "and") -> str:
    """`2, 3 or 4`."""
    *others, last = map(str, items or [""])
    return f"{', '.join(others)} {word} {last}" if others else last


def player_name(seat: int) -> str:
    """For a person who has given none. Players count from 1, though seats count from 0."""
    return f"Player {seat + 1}"
