"""What every engine checks as it starts a session."""

import secrets
from collections.abc import Mapping, Sequence

SEEDS = range(-(2**63), 2**63)
# Too many to try them all, and still exact as a number in JavaScript.
_RANDOM_SEED_BITS = 53


def secret_seed() -> int:
    return secrets.randbits(_RANDOM_SEED_BITS)


def checked_seed(seed: int | None) -> int:
    """A random one for None. Raises `ValueError`."""
    seed = secret_seed() if seed is None else seed
    if type(seed) is not int or seed not in SEEDS:
        raise ValueError("a seed is a whole number from -2^63 to 2^63 - 1")
    return seed


def checked_deal(deal: Mapping[str, Sequence[str]] | None) -> dict[str, tuple[str, ...]]:
    """Raises `ValueError`."""
    if deal is not None and not isinstance(deal, Mapping):
        raise ValueError("deal maps zone names to lists of cards, like {'hand0': ['2C', '10H']}")
    for zone, cards in (deal or {}).items():
        if not isinstance(cards, list | tuple) or any(type(card) is not str for card in cards):
            raise ValueError(f"deal: {zone} takes a list of cards, like ['2C', '10H']")
    return {zone: tuple(cards) for zone, cards in (deal or {}).items()}
