"""The game that the room, server and command-line tests play."""

from pathlib import Path

import cardwright
from tests.games.playing import shortened

PATH = Path(__file__).with_suffix(".ges")
SOURCE = PATH.read_text(encoding="utf-8")


def sandbox(**options):
    return cardwright.load(PATH, **options)


def short_game(name):
    """A bundled game, cut to one deal if it has several."""
    return shortened(cardwright.load(name))


def line_with(text):
    (number,) = (number for number, line in enumerate(SOURCE.splitlines(), 1) if text in line)
    return number
