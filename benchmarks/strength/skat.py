from random import Random

import cardwright
from cardwright.bots import Observation, quick_bot
from cardwright.table import Match
from tests.games.tricks import panel, play_out

SEATS = (0, 1, 2)


def declared(match: Match, rng: Random) -> int | None:
    """Quick bots play up to the first lead. Gives the declarer, or None if all pass."""
    declarer = None
    while not match.over and match.choices(seat := match.to_act[0])[0].action != "play":
        choice = match.resolve(seat, quick_bot(Observation(match, seat), rng))
        if choice.action in ("takeSkat", "playHand"):
            declarer = seat
        match.play(seat, choice)
    return declarer


def measure(games: int) -> dict[str, list[float]]:
    """Random players bid games that nobody could win, so they take over only for the tricks.

    Each contract is played three times. The auction rotates the declarer's seat.
    """
    game = cardwright.load("skat")
    played, won, overbid, scores, against_random, by_random = [], [], [], [], [], []
    for seed in range(games):
        match, rng = game.start(seed=seed), Random(seed)
        declarer = declared(match, rng)
        played.append(float(declarer is not None))
        if declarer is None:
            continue
        defenders = [seat for seat in SEATS if seat != declarer]
        against_random.append(float(declarer in play_out(match.fork(), rng, [declarer]).winners))
        by_random.append(float(declarer in play_out(match.fork(), rng, defenders).winners))
        play_out(match, rng, SEATS)
        won.append(float(declarer in match.winners))
        overbid.append(float("Overbid" in dict(panel(match, "result"))))
        scores.append(match.scores[declarer])
    return {
        "deals played among three quick bots": played,
        "of those, won by the declarer": won,
        "overbid": overbid,
        "declarer's score": scores,
        "won by a quick declarer against random defenders": against_random,
        "won by a random declarer against quick defenders": by_random,
    }
