"""Plays any game, and looks at its table."""

import pytest

from cardwright.engines.cards.deal import code_of

PATIENCE = 400
"""Moves after which the advice is followed: random players never finish a game of Gin Rummy."""
LONGEST_GAME = 20_000


def shortened(game, deals=1):
    return game.with_options(deals=deals) if "constant $deals " in game.source else game


def advised_share(seed):
    """Random players go all in or resign at once, so every other match is played with sense."""
    return 0.9 * (seed % 2)


def some_choice(match, seat, rng, advised):
    return (rng.random() < advised and match.suggest(seat)) or rng.choice(match.choices(seat))


def moves(match, rng, advised=0):
    """Plays to the end, yielding after each move."""
    for made in range(LONGEST_GAME):
        if match.over:
            return
        seat = rng.choice(match.to_act)
        match.play(seat, some_choice(match, seat, rng, advised if made < PATIENCE else 1))
        yield
    pytest.fail("the game does not end")


def finished(match, rng, advised=0):
    for _ in moves(match, rng, advised):
        pass
    return match


def ranks(match, zone):
    return [card.properties["rank"] for card in match.cards(zone)]


def notices(match):
    return [event.text for event in match.events(None) if event.kind == "notice"]


def piles(match):
    board = match.referee.board
    return {board.name(zone): pile for zone, pile in enumerate(board.piles)}


def codes(match):
    """By id, as `deal=` names them."""
    furniture = match.referee.board.furniture
    return {card: code_of(furniture.face(card)) for card in furniture.cards}


def layout(match):
    named = codes(match)
    return {zone: [named[card] for card in pile] for zone, pile in piles(match).items()}
