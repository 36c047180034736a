"""All that a page is told of a deck. Browsers have no parser or writer of their own."""

from dataclasses import asdict

from cardwright.engines.tabletop.decks import (
    Deck,
    DeckError,
    altered_by_text,
    check_name,
    deck_hash,
    decode_deck,
    is_cod,
    parse_deck,
    to_cod,
    to_text,
)
from cardwright.table import Json


def read(data: bytes) -> Json:
    """Raises `DeckError`."""
    text = decode_deck(data)
    return _told(parse_deck(text), literal=is_cod(text))


def written(deck: Deck) -> Json:
    """A deck that a page put together, held to the rules for a file. Raises `DeckError`."""
    try:
        for entry in deck.entries:
            check_name(entry.name)
        return _told(parse_deck(to_cod(deck)), literal=True)
    except DeckError as error:
        # Its line is in a file that nobody has seen.
        raise DeckError(error.cause) from None


def storable(data: bytes) -> tuple[str, str]:
    """The deck's name, and .cod text that a table is sure to take. Raises `DeckError`."""
    reading = written(parse_deck(decode_deck(data)))
    return reading["deck"]["name"], reading["cod"]


def _told(deck: Deck, literal: bool) -> Json:
    return {
        "deck": asdict(deck),
        "literal": literal,
        "hash": deck_hash(deck),
        "cod": to_cod(deck),
        "text": to_text(deck),
        "altered": altered_by_text(deck),
    }
