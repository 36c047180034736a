"""Decks for the tabletop: reading them, writing them, and their hash."""

from cardwright.engines.tabletop.decks.cod import to_cod
from cardwright.engines.tabletop.decks.deck import (
    MAIN,
    MAX_CARDS,
    SIDE,
    Deck,
    DeckError,
    Entry,
    Plan,
    PlanMove,
    check_name,
    deck_hash,
)
from cardwright.engines.tabletop.decks.reading import (
    MAX_DECK_BYTES,
    decode_deck,
    is_cod,
    parse_deck,
)
from cardwright.engines.tabletop.decks.text import altered_by_text, to_text

__all__ = [
    "MAIN",
    "MAX_CARDS",
    "MAX_DECK_BYTES",
    "SIDE",
    "Deck",
    "DeckError",
    "Entry",
    "Plan",
    "PlanMove",
    "altered_by_text",
    "check_name",
    "deck_hash",
    "decode_deck",
    "is_cod",
    "parse_deck",
    "to_cod",
    "to_text",
]
