from random import Random

import pytest

import cardwright
from cardwright import Choice
from cardwright.engines.cards.hints import may_hold
from tests.games.playing import notices, ranks

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = ["clubs", "diamonds", "hearts", "spades"]


def start(*tops, **options):
    """One text for each player: the ranks that they will turn up first."""
    deal = {}
    for seat, text in enumerate(tops):
        order = text.split() + [rank for rank in RANKS if rank not in text.split()]
        deal[f"hand{seat}"] = [rank + SUITS[seat][0].upper() for rank in reversed(order)]
    return cardwright.load("highest-card", **options).start(players=len(tops), seed=1, deal=deal)


def reveal_all(match):
    for seat in range(match.players):
        match.play(seat, Choice("reveal"))


def play_round(match):
    reveal_all(match)
    match.play(match.to_act[0], Choice("collect"))


def play_out(match):
    while not match.over:
        play_round(match)


def cards_won(match):
    return [len(match.cards(f"won{seat}")) for seat in range(match.players)]


def test_two_to_four_can_play():
    assert cardwright.load("highest-card").about.players == (2, 3, 4)


def test_each_player_owns_one_whole_suit_shuffled():
    match = cardwright.load("highest-card").start(players=4, seed=3)
    for seat, suit in enumerate(SUITS):
        pile = [dict(card.properties) for card in match.cards(f"hand{seat}")]
        in_order = [{"suit": suit, "rank": rank} for rank in RANKS]
        assert pile != in_order
        assert sorted(pile, key=in_order.index) == in_order


def test_a_pile_is_hidden_even_from_its_owner():
    match = start("A", "K")
    assert {card.face for zone in match.view(0).zones for card in zone.cards} == {None}


def test_each_player_in_turn_must_reveal_their_top_card():
    match = start("5", "K", "9")
    for seat in range(3):
        assert match.to_act == [seat]
        assert list(match.choices(seat)) == [Choice("reveal")]
        match.play(seat, Choice("reveal"))
    trick = next(zone for zone in match.view(None).zones if zone.id == "trick")
    assert [str(card) for card in trick.cards] == ["5♣", "K♦", "9♥"]


def test_the_trick_waits_in_a_pause_until_it_is_collected():
    match = start("5", "K")
    reveal_all(match)
    assert match.view(0).paused
    assert "K♦ ({seat1})" in match.view(0).status
    assert list(match.choices(0)) == [Choice("collect")]
    assert cards_won(match) == [0, 0]
    match.play(0, Choice("collect"))
    assert ranks(match, "trick") == []
    assert sorted(ranks(match, "won1")) == ["5", "K"]
    assert (match.round, match.to_act) == (2, [0])


@pytest.mark.parametrize("index", range(12))
def test_each_rank_beats_the_one_below(index):
    match = start(RANKS[index], RANKS[index + 1])
    play_round(match)
    assert cards_won(match) == [0, 2]


def test_a_tie_goes_to_the_earlier_card():
    match = start("3", "Q", "Q", "Q")
    play_round(match)
    assert cards_won(match) == [0, 4, 0, 0]


def test_an_option_gives_ties_to_the_later_card():
    match = start("Q", "Q", "Q", "3", laterWinsTies=True)
    play_round(match)
    assert cards_won(match) == [0, 0, 4, 0]


def test_most_cards_after_thirteen_rounds_wins():
    match = start("A", "2")
    play_out(match)
    assert match.round == 13
    assert cards_won(match) == match.scores == [2, 24]
    assert match.winners == [1]


def test_players_level_on_cards_share_the_win():
    match = start("A K 2 3 4", "2 3 A K 5", "3 2 4 5 A", rounds=5)
    play_out(match)
    assert cards_won(match) == [6, 6, 3]
    assert match.winners == [0, 1]
    assert match.view(0).status == "Joint winners: {seat0}, {seat1} (6 cards)"


@pytest.mark.parametrize(("rounds", "played"), [(5, 5), (9, 9), (20, 13)])
def test_an_option_shortens_the_game_but_cannot_outlast_the_piles(rounds, played):
    match = start("A", "2", rounds=rounds)
    play_out(match)
    assert sum(cards_won(match)) == 2 * played


def test_the_result_is_table_text_dialog_and_badges():
    match = start("A", "2")
    play_out(match)
    view = match.view(None)
    assert view.status == "Winner: {seat1} (24 cards)"
    assert notices(match) == ["Winner: {seat1}\n{seat0}: 2 cards\n{seat1}: 24 cards"]
    assert [seat.badge.text for seat in view.seats] == ["2 cards", "Winner"]


def test_anyone_may_read_the_rules_even_in_the_pause():
    match = start("5", "K")
    reveal_all(match)
    match.play(1, Choice("rules"))
    assert "a tie goes to the earlier card" in notices(match)[-1]
    assert list(match.choices(0)) == [Choice("collect")]


def test_the_bot_makes_the_only_move_and_knows_that_each_pile_is_one_suit():
    match = cardwright.load("highest-card").start(players=4, seed=3)
    while not match.over:
        seat = match.to_act[0]
        assert [match.suggest(seat)] == list(match.choices(seat))
        imagined = match.imagine(seat, Random(0))
        for owner, suit in enumerate(SUITS):
            pile = match.cards(f"hand{owner}")
            assert all(may_hold(match.referee, owner, dict(card.properties)) for card in pile)
            assert {card.properties["suit"] for card in imagined.cards(f"hand{owner}")} <= {suit}
        match.play(seat, match.suggest(seat))
