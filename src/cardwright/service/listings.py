"""What is said of the games on offer. A server answers with it, and an export writes it down."""

from collections.abc import Mapping

from cardwright.engines.cards.sheets.files import is_sheet
from cardwright.lab.proofs import proofs
from cardwright.table import Game, Json


def games_listing(games: Mapping[str, Game]) -> list[Json]:
    return [
        {"game": name, "engine": game.engine, "about": game.about.to_json()}
        for name, game in games.items()
    ]


def has_sheets(game: Game) -> bool:
    return any(map(is_sheet, game.files))


def cards_listing(game: Game) -> Json:
    return {**proofs(game.files).to_json(), "pictures": dict(game.pictures)}
