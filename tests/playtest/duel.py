"""The small game in which the playtest's tests plant flaws."""

from pathlib import Path

import cardwright
from cardwright.playtest import Plan, run

PATH = Path(__file__).with_suffix(".ges")
SOURCE = PATH.read_text(encoding="utf-8")


def duel(source=SOURCE, **options):
    return cardwright.load_source(source, **options)


def playtest(game, games=200, skill_games=0, **plan):
    return run(Plan(game, games, skill_games=skill_games, **plan))


def kinds(report):
    return [finding.kind for finding in report.findings]


def line_with(text, source=SOURCE):
    (number,) = (number for number, line in enumerate(source.splitlines(), 1) if text in line)
    return number
