from random import Random

import pytest

import cardwright
from cardwright import Refused
from tests.games.tricks import (
    advised_cards,
    check_following,
    choice,
    hands,
    held,
    panel,
    play,
    play_out,
    playable,
    tricks_seen,
    whole_suit,
)

SUITED = hands(*map(whole_suit, "CDHS"))
# Seat 0 has the lead and top cards; seat 1 has no clubs; seat 2 has the queen.
MIXED = hands(
    "2C AC KC QC AD KD QD 2S AH KH QH JH 10H",
    "2D 3D 4D 5D 6D 3S 4S 5S AS 2H 3H 4H 5H",
    "3C 4C 5C 6C 7D 8D 9D QS 6S 7S 6H 7H 8H",
    "7C 8C 9C 10C JC 10D JD KS JS 10S 9S 8S 9H",
)


def start(deal, **options):
    return cardwright.load("hearts", **{"passing": False} | options).start(seed=1, deal=deal)


def test_cards_go_left_right_across_and_then_stay():
    match, rng = cardwright.load("hearts", deals=5).start(seed=3), Random(0)
    for deal, distance in enumerate([1, 3, 2, None, 1]):
        assert (match.to_act == [0, 1, 2, 3]) == (distance is not None)
        if distance:
            passed = {seat: held(match, f"hand{seat}")[:3] for seat in range(4)}
            for seat in (2, 0, 3, 1):
                assert len(held(match, f"hand{seat}")) == 13
                match.play(seat, choice(match, "pass", *passed[seat]))
            for seat, cards in passed.items():
                assert set(cards) <= set(held(match, f"hand{(seat + distance) % 4}"))
        assert playable(match) == {"2C"}
        while len(match.metrics) == 4 * deal:
            match.play(match.to_act[0], rng.choice(match.choices(match.to_act[0])))


def test_no_points_go_on_the_first_trick():
    match = start(MIXED)
    play(match, "2C")
    assert not any(card.endswith("H") for card in playable(match))
    with pytest.raises(Refused, match="No points"):
        play(match, "2H")
    assert not any(card.endswith("H") for card in advised_cards(match))


def test_a_hand_of_nothing_but_points_may_play_them_on_the_first_trick():
    match = start(SUITED)
    play(match, "2C 2D")
    assert len(playable(match)) == 13
    play(match, "2H")
    assert "QS" not in playable(match)


def test_hearts_are_not_led_until_broken_and_the_queen_does_not_break_them():
    for breaks in (False, True):
        match = start(MIXED, queenBreaksHearts=breaks)
        play(match, "2C 2D 3C 7C KS 2S AS QS")
        assert match.to_act == [1]
        assert ("2H" in playable(match)) == breaks


def test_a_leader_with_only_hearts_may_lead_them_but_with_the_queen_must_lead_her():
    others = "3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD"
    for odd_one, expected in (("4H", 12), ("QS", 1)):
        deal = hands(f"AC {odd_one} AH KH QH JH 10H 9H 8H 7H 6H 5H 3H", f"2C {others}", "3C", "4C")
        match = start(deal)
        play(match, "2C 3C 4C AC")
        assert len(playable(match)) == expected


@pytest.mark.parametrize(
    ("options", "scores"),
    [
        ({}, [0, 26, 26, 26]),
        ({"moonSubtracts": True}, [-26, 0, 0, 0]),
        ({"jackOfDiamonds": True}, [-10, 26, 26, 26]),
    ],
)
def test_shooting_the_moon(options, scores):
    match = play_out(start(SUITED, deals=1, **options), Random(0))
    assert (match.scores, match.winners) == (scores, [0])
    rows = {row[0]: [int(cell) for cell in row[1:]] for row in panel(match, "summary")[1:]}
    items = [rows[name] for name in rows if name not in ("This deal", "Total")]
    assert list(map(sum, zip(*items, strict=True))) == rows["This deal"] == scores


def points(card):
    return 13 if card == "QS" else int(card.endswith("H"))


def test_full_matches_keep_every_invariant_and_a_shared_low_score_plays_on():
    played_on = 0
    for seed in range(40):
        match = play_out(cardwright.load("hearts", target=30).start(seed=seed), Random(seed))
        tricks, totals = tricks_seen(match), [0] * 4
        for first in range(0, len(tricks), 13):
            assert max(totals) < 30 or totals.count(min(totals)) > 1
            played_on += max(totals) >= 30
            deal, taken = tricks[first : first + 13], [0] * 4
            check_following(deal)
            assert (len(deal), deal[0][0][0][1]) == (13, "2C")
            for plays, winner in deal:
                taken[winner] += sum(points(card) for _, card in plays)
            assert sum(taken) == 26
            taken = [26 - each for each in taken] if 26 in taken else taken
            totals = [total + each for total, each in zip(totals, taken, strict=True)]
        assert max(totals) >= 30
        assert (match.scores, match.winners) == (totals, [totals.index(min(totals))])
        assert totals.count(min(totals)) == 1
    assert played_on > 0


def test_the_bot_passes_unguarded_big_spades_and_keeps_its_small_cards():
    match = start(hands("QS AS 2S AH 2C 3C 4C 5C 2D 3D 4D 5D 6D"), passing=True)
    assert advised_cards(match, 0) == {"QS", "AS", "AH"}


def test_the_bot_sheds_the_queen_under_a_higher_spade():
    match = start(MIXED)
    play(match, "2C 2D 3C 7C KS 2S 3S")
    assert advised_cards(match) == {"QS"}


def test_the_bot_ducks_as_high_as_it_can():
    match = start(MIXED, heartsAnyTime=True)
    play(match, "2C 2D 3C 7C 9H 10H 2H")
    assert advised_cards(match) == {"8H"}


# Seat 1 has the queen and no clubs.
GAPPED = hands(
    "2C AC QC 9C AD KD QD 2S AH KH QH JH 10H",
    "2D 3D 4D 5D 6D 3S 4S QS AS 2H 3H 4H 5H",
    "3C 4C 5C 6C 7D 8D 9D 5S 6S KS 6H 7H 8H",
    "7C 8C KC 10C JC 10D JD 7S JS 10S 9S 8S 9H",
)


def test_the_bot_wins_with_its_highest_card_when_nobody_after_it_can_follow():
    match = start(GAPPED)
    play(match, "2C 2D 3C 7C  8S 2S 3S KS  4C 8C")
    assert advised_cards(match) == {"AC"}


@pytest.mark.parametrize(("target", "shed"), [(100, True), (13, False)])
def test_the_bot_keeps_the_queen_if_she_would_end_a_match_that_it_is_losing(target, shed):
    match = start(GAPPED, target=target)
    play(match, "2C 2D 3C 7C  8S 2S 3S 5S  9S 10H AS 6S  3D 7D 10D AD  AC")
    assert (advised_cards(match) == {"QS"}) == shed


def test_the_bot_takes_a_trick_to_stop_a_moon():
    deal = hands(
        "AC KC QC JC 10C 9C 8C 7C 6C 10H AD KD QD",
        "2C AH 2H 3H 4H 5H 6H 7H 2D 3D 4D 5D 6D",
        "3C QS 8H 9H JH 7D 8D 9D 10D JD 2S 3S 4S",
        "4C 5C QH KH 5S 6S 7S 8S 9S 10S JS KS AS",
    )
    match = start(deal)
    play(match, "2C 3C 4C AC  KC 3H QS 5C  QC 4H JH KH  JC 5H 9H QH  10H")
    assert advised_cards(match) == {"AH"}
