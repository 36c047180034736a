import cardwright
from tests.games.klondike import Layout, advised_game


def measure(games: int) -> dict[str, list[float]]:
    """`suggest` reads no hidden card, so it is asked about the real match."""
    figures = {}
    for draw in (1, 3):
        game, wins, early = cardwright.load("klondike", draw=draw), [], []
        for seed in range(games):
            match = game.start(seed=seed, quiet=True)
            *_, (last, _) = advised_game(match, Layout.dealt(match, draw))
            wins.append(float(bool(match.winners)))
            if not match.winners:
                early.append(float(last.has_way_forward()))
        figures[f"deals won, drawing {draw}"] = wins
        figures[f"resignations with a way forward left, drawing {draw}"] = early
    return figures
