from random import Random

import cardwright
from tests.games.tricks import held, play_out

POINTS = {"A": 4, "K": 3, "Q": 2, "J": 1}
GAME_VALUES = 26
GAME_LEVELS = {"C": 5, "D": 5, "H": 4, "S": 4, "NT": 3}


def side_points(match, side):
    cards = held(match, f"hand{side}") + held(match, f"hand{side + 2}")
    return sum(POINTS.get(card[:-1], 0) for card in cards)


def bid_game(match, side):
    """Whether the side bid game or more, even if the opponents then outbid it."""
    bids = (
        command["value"]
        for command in match.record()["commands"]
        if command["seat"] % 2 == side and command.get("value", "")[:1].isdigit()
    )
    return any(int(bid[0]) >= GAME_LEVELS[bid[1:]] for bid in bids)


def measure(games: int) -> dict[str, list[float]]:
    """Four quick bots play one deal a game. A pass-out stands, and counts as a missed game."""
    game = cardwright.load("bridge", deals=1, passOutCounts=True)
    reached, made, games_made, passed_out = [], [], [], []
    for seed in range(games):
        match = game.start(seed=seed)
        strong = [side for side in (0, 1) if side_points(match, side) >= GAME_VALUES]
        play_out(match, Random(seed), quick=range(4))
        results = [metric.value for metric in match.metrics if metric.name == "contract made"]
        reached += [bid_game(match, side) for side in strong]
        made += results
        if bid_game(match, 0) or bid_game(match, 1):
            games_made += results
        passed_out.append(not results)
    return {
        "sides with 26 high-card points that bid game": reached,
        "contracts made": made,
        "games and slams made": games_made,
        "deals passed out": passed_out,
    }
