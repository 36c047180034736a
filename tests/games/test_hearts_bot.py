"""The bots' pass, their moons, and their defence against one."""

from random import Random

import pytest

import cardwright
from tests.games.tricks import advised, advised_cards, hands, play, play_out


def start(deal, **options):
    return cardwright.load("hearts", **{"passing": False} | options).start(seed=1, deal=deal)


def passed(hand):
    return advised_cards(start(hands(hand), passing=True), 0)


@pytest.mark.parametrize(
    ("hand", "cards"),
    [
        ("JC 9C 5C 2C 9D 7S 4S 3S KH QH 10H 8H 7H", "KH QH 9D"),
        ("7C 6C 2C QD 6D 4D JS 9S QH 10H 9H 4H 2H", "QD QH 10H"),
        ("AC KC 2C 9D 7D 5D 4D 10S 3S 10H 8H 7H 4H", "AC KC 10H"),
    ],
)
def test_a_suit_is_passed_from_the_top_and_small_cards_stay(hand, cards):
    assert passed(hand) == set(cards.split())


def test_a_hand_for_the_moon_passes_its_losers_and_keeps_its_aces():
    assert passed("AC KC QC 8C 6C AD 4D AS KS QS JS AH 3H") == {"3H", "4D", "6C"}


def test_the_pass_does_not_depend_on_who_has_passed_already():
    hand = hands("AC KC 9C 8C KD JD 4D AS QS 6S 5S AH QH")
    for seed in range(2):
        match = cardwright.load("hearts").start(seed=seed, deal=hand)
        first = advised_cards(match, 0)
        for seat in (1, 2, 3):
            match.play(seat, advised(match, seat))
        assert advised_cards(match, 0) == first


# Seat 0 has one loser, the Q♦. Seat 1 has a guarded A♥, and seat 2 the K♦.
STRONG = hands(
    "AC KC QC 8C 6C 3C AD QD AS KS QS 6S 5S",
    "10C 7C 4C 8D 5D 3D 2S AH JH 5H 4H 3H 2H",
    "KD JD 9D 7D 6D 2D JS 10S 9S 8S 8H 7H 6H",
    "JC 9C 5C 2C 10D 4D 7S 4S 3S KH QH 10H 9H",
)


def test_a_bot_with_the_cards_for_it_shoots_the_moon():
    deal = hands("AC KC QC JC 4C 3C AD AS KS QS JS 3S 2S")
    match = play_out(start(deal, deals=1), Random(0), quick=range(4))
    assert match.scores == [0, 26, 26, 26]


def test_a_shooter_gives_up_its_loser_while_everyone_can_follow():
    match = start(STRONG)
    play(match, "2C AC 4C 2D")
    assert advised_cards(match) == {"QD"}


def test_two_losers_do_not_put_a_bot_off_early_in_the_deal():
    deal = hands("AC KC QC 5C 3C AD KD QD 2D AS KS QS 2S", "2C 4C", "6C 7C", "8C 9C")
    match = start(deal)
    play(match, "2C 6C 8C AC")
    assert advised_cards(match) in ({"2D"}, {"2S"})


def test_a_shooter_takes_the_points_in_a_trick_that_it_could_duck():
    match = start(STRONG)
    play(match, "2C 3C 10C 6D  7C 6H JC")
    assert advised_cards(match) == {"QC"}


@pytest.mark.parametrize(("scores", "card"), [([70, 80, 50, 60], "QC"), ([70, 80, 20, 60], "8C")])
def test_no_moon_is_shot_that_would_end_the_match_with_another_player_ahead(scores, card):
    level = ":board.setscore(player: 0, score: 0)"
    late = f"for p in players {{ :board.setscore(player: p, score: {scores}[p + 1]) }}"
    rules = start(STRONG).record()["rules"].replace(level, late)
    match = cardwright.load_source(rules, passing=False).start(seed=1, deal=STRONG)
    play(match, "2C 3C 10C 6D  7C 6H JC")
    assert (match.scores, advised_cards(match)) == (scores, {card})


def test_a_well_guarded_ace_of_hearts_is_kept_while_a_moon_is_possible():
    match = start(STRONG)
    play(match, "2C 3C 10C 6D  2S JS 7S 5S  10S 4S AS")
    assert advised_cards(match) == {"JH"}


RUN = "2C 3C 10C 6D  2S JS 7S 5S  10S 4S AS 2H  AC 7C 6H JC  KC 4C 7H 9C  QC 3H 8H 5C"


def test_a_stopper_is_not_thrown_under_a_shooters_winner():
    match = start(STRONG)
    play(match, RUN + "  AD 3D")
    assert advised_cards(match) == {"2D"}


def test_a_stopper_is_not_discarded_on_a_shooters_trick():
    match = start(STRONG)
    play(match, RUN + "  8C 3D")
    assert advised_cards(match) == {"2D"}


def test_a_moon_that_another_player_is_stopping_is_left_to_them():
    deal = hands(
        "AC KC QC JC 10C 9C 8C 7C 6C 10H AD KD QD",
        "2C JH 3H 4H 5H 6H 7H 8H 2D 3D 4D 5D 6D",
        "3C QS 2H 9H AH 7D 8D 9D 10D JD 2S 3S 4S",
        "4C 5C QH KH 5S 6S 7S 8S 9S 10S JS KS AS",
    )
    match = start(deal)
    play(match, "2C 3C 4C AC  KC 3H QS 5C  QC 4H 9H KH  JC 5H 2S QH  10H JH")
    assert advised_cards(match) == {"2H"}
