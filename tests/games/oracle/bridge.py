"""One deal of Bridge, bid and played at random by both Cardwright and OpenSpiel."""

from random import Random

import pyspiel

import cardwright
from cardwright import Choice
from tests.games.tricks import RANKS, SUITS, held, play, playable

BIDS = [f"{level}{strain}" for level in range(1, 8) for strain in ("C", "D", "H", "S", "NT")]
# In OpenSpiel's order; its calls are numbered on from the cards.
CALLS = ["Pass", "X", "XX", *BIDS]
FIRST_CALL = 52
# The vulnerable sides on each of the sixteen boards: 0 is North-South and 1 is East-West.
NONE, NS, EW, BOTH = (), (0,), (1,), (0, 1)
BOARDS = [NONE, NS, EW, BOTH, NS, EW, BOTH, NONE, EW, BOTH, NONE, NS, BOTH, NONE, NS, EW]


def number(card):
    return RANKS.index(card[:-1]) * 4 + SUITS.index(card[-1])


def call(match, calls):
    """Make these calls in order, each for whoever is to act."""
    for name in calls.split():
        match.play(match.to_act[0], Choice("call", value=name))


def legal_calls(match):
    return [each.value for each in match.choices(match.to_act[0])]


def at_board(index, seed):
    """A match at the start of a board, those before it having been passed out."""
    game = cardwright.load("bridge", sixteenBoards=True, passOutCounts=True)
    match = game.start(seed=seed, quiet=True)
    call(match, "Pass " * 4 * index)
    return match


def steered(legal, ceiling, rng):
    """Uniformly random calls would end nearly every auction at the seven level."""
    doubles = [name for name in legal if name in ("X", "XX")]
    bids = [name for name in legal if name in BIDS[:ceiling]]
    if doubles and rng.random() < 0.3:
        return doubles[0]
    return rng.choice(bids) if bids and rng.random() < 0.6 else "Pass"


def compare(seed):
    rng, board = Random(seed), seed % 16
    match, dealer = at_board(board, seed), board % 4
    parameters = {
        "use_double_dummy_result": False,
        "dealer": dealer,
        "dealer_vul": dealer % 2 in BOARDS[board],
        "non_dealer_vul": 1 - dealer % 2 in BOARDS[board],
    }
    state = pyspiel.load_game("bridge", parameters).new_initial_state()
    for cards in zip(*(held(match, f"hand{seat}") for seat in range(4)), strict=True):
        for card in cards:
            state.apply_action(number(card))

    # Half of the auctions stay low, where random play can make the contract.
    ceiling = rng.randint(1, rng.choice([8, len(BIDS)]))
    while not state.is_terminal():
        assert match.to_act == [state.current_player()]
        if state.legal_actions()[0] >= FIRST_CALL:
            legal = legal_calls(match)
            assert [FIRST_CALL + CALLS.index(name) for name in legal] == state.legal_actions()
            name = steered(legal, ceiling, rng)
            call(match, name)
            state.apply_action(FIRST_CALL + CALLS.index(name))
        else:
            legal = sorted(playable(match), key=number)
            assert list(map(number, legal)) == state.legal_actions()
            card = rng.choice(legal)
            play(match, card)
            state.apply_action(number(card))
    assert match.over if board == 15 else match.to_act == [(dealer + 1) % 4]
    assert match.over or legal_calls(match) == ["Pass", *BIDS]
    assert match.scores == [max(points, 0) for points in state.returns()]
