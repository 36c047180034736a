import pytest

from tests.games.spades import MIXED, start
from tests.games.tricks import advised, advised_cards, hands, play

THREE_TRICKS = "AS 4S 3S AH 8H 7H KD 9D 5D KC 8C 6C 4C"
RISKY_NIL = "QS 4S KH 7H 3H 2H 10D 6D 3D JC 8C 4C 2C"


def bid_on(hand, bids, **options):
    """The bid of the player who holds this hand, after those of the others."""
    return advised(start({f"hand{len(bids)}": hand.split()}, bids, **options)).value


@pytest.mark.parametrize(
    ("hand", "bids"),
    [
        ("AS KS QS 5S 4S AH KH 3H AD 4D 3D 3C 2C", {7, 8}),
        ("AS 4S 3S AH 8H 7H KD 9D 5D 10C 8C 6C 4C", {2, 3}),
        ("5S 2S 9H 4H 3H 2H 7D 5D 3D JC 6C 4C 2C", {0}),
        ("AS 2S 9H 4H 3H 2H 7D 5D 3D JC 6C 4C 2C", {1}),
    ],
)
def test_the_bot_bids_its_hand(hand, bids):
    assert advised(start(hands(hand))).value in bids


def test_small_spades_are_not_counted_as_sure_tricks():
    assert bid_on("10S 8S 6S 4S 3S 2S AH QH 8H 6H 5D 9C 7C", [2, 2]) == 4


def test_a_hand_whose_high_cards_are_guarded_bids_nil():
    assert bid_on("JS 4S KH 7H 3H 2H JD 6D 3D JC 8C 4C 2C", [3, 3]) == 0


def test_the_bot_does_not_bid_higher_for_fear_of_bags_that_cost_nothing():
    assert bid_on(THREE_TRICKS, [2, 2, 2], bagLimit=0) == 3


@pytest.mark.parametrize(
    ("bids", "bid"),
    [([2, 1, 2], 4), ([2, 2, 3], 4), ([2, 2, 2], 3), ([2, 3, 2], 2), ([3, 1, 3], 3)],
    ids=["reaches the target", "outbids", "is enough", "spares one", "is out of reach"],
)
def test_the_second_partner_bids_what_wins_the_match_if_it_is_within_a_trick(bids, bid):
    assert (bid_on(THREE_TRICKS, bids), bid_on(THREE_TRICKS, bids, target=50)) == (3, bid)


def test_a_risky_nil_is_bid_when_nothing_else_saves_the_match():
    assert [bid_on(RISKY_NIL, [3, 1, 3], target=target) for target in (500, 50)] == [1, 0]


def test_no_nil_is_risked_when_a_plain_bid_wins_the_match():
    assert [bid_on(RISKY_NIL, [1, 5, 1], target=target) for target in (500, 50)] == [0, 1]


def test_the_bot_does_not_trump_its_partners_winner_but_trumps_an_opponents():
    match = start(MIXED, [4, 2, 3, 3])
    play(match, "AC 2C")
    assert not advised_cards(match) & {"KS", "9S", "4S"}
    match = start(MIXED, [4, 2, 3, 3])
    play(match, "3C KC")
    assert advised_cards(match) == {"4S"}


def test_the_bot_does_not_overtake_its_partners_winner():
    match = start(MIXED, [4, 2, 3, 3])
    play(match, "KH 3H")
    assert advised_cards(match) == {"5H"}


def test_the_bot_covers_its_partners_nil():
    match = start(MIXED, [0, 2, 3, 3])
    play(match, "KH 3H")
    assert advised_cards(match) == {"AH"}
    match = start(MIXED, [4, 2, 3, 0])
    play(match, "3C")
    assert advised_cards(match) == {"KC"}


def test_the_bot_on_nil_plays_its_highest_loser():
    match = start(MIXED, [4, 0, 3, 3])
    play(match, "QC")
    assert advised_cards(match) == {"10C"}


def test_the_bot_leads_low_at_a_nil_and_leaves_it_on_top():
    match = start(MIXED, [4, 0, 3, 3])
    assert advised_cards(match) <= {"2H", "3C"}
    play(match, "2H 8H")
    assert advised_cards(match) == {"5H"}


def test_the_bot_wins_tricks_until_its_contract_is_made_and_then_avoids_bags():
    for bids, card in (([4, 1, 3, 1], "AH"), ([1, 1, 1, 1], "5H")):
        match = start(MIXED, bids)
        play(match, "AC 2C 2D 4C  QC 6C 5D 5C  2H 8H")
        assert advised_cards(match) == {card}


@pytest.mark.parametrize(("target", "card"), [(500, "5H"), (50, "AH")])
def test_the_bot_takes_bags_to_set_a_contract_that_would_win_the_match(target, card):
    match = start(MIXED, [1, 4, 1, 1], target=target)
    play(match, "AC 2C 2D 4C  QC 6C 5D 5C  2H 8H")
    assert advised_cards(match) == {card}


@pytest.mark.parametrize(("target", "card"), [(500, "AH"), (20, "5H")])
def test_the_bot_risks_no_bags_for_a_set_once_it_has_the_match_won(target, card):
    match = start(MIXED, [1, 0, 1, 10], target=target)
    play(match, "AC 2C 2D 4C  AD 3D 5D 5C  3C KC 7D 7C  3H")
    assert advised_cards(match) == {card}


def test_the_bot_leads_low_at_a_nil_before_it_cashes_aces():
    deal = hands(
        "4S JH 7H 6H 5H KD 10D 4D 3D AC 10C 6C 5C",
        "AS QS JS 3S QD 8D 7D 2D KC QC 9C 7C 4C",
        "8S 7S 6S 5S 2S AH QH 10H 3H 9D 5D JC 3C",
        "KS 10S 9S KH 9H 8H 4H 2H AD JD 6D 8C 2C",
    )
    match = start(deal, [0, 4, 4, 3])
    play(match, "3D 2D 9D JD")
    assert advised_cards(match) <= {"2C", "2H"}


def test_the_bot_tops_an_opponents_card_though_the_last_player_may_ruff():
    deal = hands(
        "KS 6S KH 6H 2H AD JD 10D 4D 3D AC KC 2C",
        "AS JS 10S 2S QH 8H 4H QD 8D 2D JC 10C 9C",
        "8S 7S 3S AH 9H KD 6D 5D QC 8C 7C 6C 3C",
    )
    match = start(deal, [4, 3, 2, 2])
    play(match, "AC 9C 3C 4C  AD 2D 5D 7D  KC 10C 6C 5C  2C JC")
    assert advised_cards(match) == {"QC"}


def test_the_partner_of_a_nil_does_not_lead_a_winner_to_be_ruffed():
    deal = hands(
        "QS 10S 7S 3S 2S KH JH 9H 6H 10D 6D 3D 10C",
        "JS 4S 10H 5H 3H 2H AD 7D 4D 2D 7C 5C 2C",
        "AS 8S 6S AH 8H 7H QD 9D AC JC 9C 8C 3C",
    )
    match = start(deal, [4, 0, 4, 3])
    play(match, "10C 7C AC 4C  AH 4H 6H 10H  3C KC 2S 5C  KH 5H 7H QH  3S JS 6S KS")
    assert advised_cards(match) == {"KD"}


def test_a_spare_winner_goes_on_the_partners_trick_once_the_contract_is_safe():
    match = start(MIXED, [1, 1, 1, 1])
    play(match, "AC 2C 2D 4C  QC 6C 5D 5C  AD 3D 7D 5S  6H KH 3H")
    assert advised_cards(match) == {"AH"}


@pytest.mark.parametrize(("bids", "card"), [([1, 4, 1, 5], "AH"), ([1, 4, 1, 4], "5H")])
def test_the_bot_plays_for_a_set_unless_three_tricks_are_spare(bids, card):
    match = start(MIXED, bids)
    play(match, "AC 2C 2D 4C  QC 6C 5D 5C  2H 8H")
    assert advised_cards(match) == {card}


@pytest.mark.parametrize(("bids", "card"), [([0, 5, 1, 5], "10H"), ([0, 2, 1, 2], "5H")])
def test_the_partner_of_a_safe_nil_takes_a_trick_only_toward_a_set(bids, card):
    match = start(MIXED, bids)
    play(match, "3C 2C 4S 4C  2D 5S 4D 3D  7H 2H 8H")
    assert advised_cards(match) == {card}
