import pytest

from cardwright import Choice
from cardwright.engines.cards.hints import likelihood
from tests.games.euchre import MIXED, SWEEP, dealt, discard, in_hearts, say, start
from tests.games.tricks import advised, advised_cards, play


@pytest.mark.parametrize(
    ("hand", "action"),
    [
        ("JH JD AH AS KS", "alone"),
        ("JD AH KH AC 9S", "call"),
        ("JS AH KH QC 9D", "pass"),
        ("9C 10C QS KD 10D", "pass"),
    ],
)
def test_the_bot_calls_on_real_strength_and_counts_the_left_bower(hand, action):
    assert advised(start(dealt(hand, up="9H"))).action == action


def test_the_bot_minds_who_gets_the_turned_card():
    hand = "AH KH AC 9S 10D"
    assert advised(start(dealt(hand, up="JH"))).action == "pass"
    assert advised(start(dealt("", hand, up="JH"), passes=1)).action == "call"
    assert advised(start(dealt("", "", "", hand, up="JH"), passes=3)).action != "pass"


def test_the_bot_does_not_pick_up_with_no_other_trump():
    assert advised(start(dealt("", "", "", "JH AD KD QD JD", up="KS"), passes=3)).action == "pass"


def test_a_stuck_bot_calls_its_best_suit():
    match = start(dealt("", "", "", "JS 10C 9D QH 9H", up="AH"), passes=7, stickTheDealer=True)
    assert advised(match) == Choice("call", value="clubs")


def test_the_bot_discards_to_a_void_but_keeps_an_ace():
    match = start(dealt("", "", "", "JH 9S 10S QC AD", up="9H"))
    say(match, "call", "hearts")
    assert advised_cards(match) == {"QC"}


def test_the_bot_leads_trumps_as_maker_and_an_ace_as_defender():
    deal = dealt("JH KH AC 9S 10D", up="9H")
    assert advised_cards(in_hearts(deal, maker=0)) == {"JH"}
    assert advised_cards(in_hearts(deal, maker=1)) == {"AC"}


def test_the_bot_trumps_an_opponents_ace_but_not_its_partners():
    third = "10H KH 9S 10S QD"
    match = in_hearts(dealt("AC", "KC", third, up="9H"), maker=1)
    play(match, "AC KC")
    assert not advised_cards(match) & {"10H", "KH"}
    match = in_hearts(dealt("KC", "AC", third, up="9H"), maker=1)
    play(match, "KC AC")
    assert advised_cards(match) == {"10H"}


def test_the_dealer_picks_up_for_three_trumps_and_two_voids():
    assert advised(start(dealt("", "", "", "AH KH 9S 10S QD", up="9H"), passes=3)).action == "call"


def test_the_bot_trumps_high_sooner_than_throw_an_ace_on_a_trick_that_will_be_trumped():
    texts = "KS AH AD 9D 10C", "QS 10S 9S QD QC", "AS JH 9H JD JC", "QH 10H KD AC 9C"
    match = start(dealt(*texts, up="10D"), passes=6)
    say(match, "call", "hearts")
    play(match, "AH 9S 9H 10H  AD QD JC KD  9D 10S")
    assert advised_cards(match) <= {"JH", "JD"}


def test_the_bot_defends_alone_only_with_three_sure_tricks():
    assert advised(in_hearts(SWEEP, 3, defendAlone="always")).action == "defend"
    assert advised(in_hearts(MIXED, 3, defendAlone="always")).action == "pass"


@pytest.mark.parametrize(("target", "action"), [(10, "alone"), (2, "call")])
def test_three_top_trumps_and_an_ace_go_alone_unless_two_points_win(target, action):
    match = start(dealt("", "", "", "JH KH AS 10C 9C", up="AH"), passes=3, target=target)
    assert advised(match).action == action


def test_the_first_to_speak_waits_for_a_better_suit():
    deal = dealt("JH AD KD AH AS", up="JD")
    assert advised(start(deal)).action == "pass"
    assert advised(start(deal, passes=4)).value == "hearts"


@pytest.mark.parametrize(("up", "suit"), [("QD", "hearts"), ("QS", None)])
def test_the_first_to_speak_calls_next_on_a_hand_too_weak_for_another_suit(up, suit):
    assert advised(start(dealt("KH 10H AC 9S 9D", up=up), passes=4)).value == suit


def test_a_guarded_right_bower_and_two_kings_are_enough_in_the_second_round():
    match = start(dealt("", "JH KH KC KS 9D", up="9C"), passes=5)
    assert advised(match) == Choice("call", value="hearts")


def test_a_maker_draws_trumps_with_its_last_one_before_cashing_aces():
    texts = "JH AD KD AH AS", "QH KH QC JS KS", "9S 10S 9C 9H 10H", "AC 10C QS QD 10D"
    match = start(dealt(*texts, up="JD"))
    say(match, "call", "diamonds")
    discard(match, "QS")
    play(match, "KD QC 9S JD  AC AD JS 9C")
    assert advised_cards(match) == {"JH"}


def test_a_defender_who_has_won_a_trick_cashes_a_master_trump():
    texts = "AC JH KC 9S 10D", "9C JD AH KH AS", "10C QS KS QD KD", "QC QH 10S JS AD"
    match = in_hearts(dealt(*texts, up="9H"), maker=1)
    play(match, "AC 9C 10C QC")
    assert advised_cards(match) == {"JH"}


def test_a_lone_maker_leads_trumps_from_the_top():
    match = in_hearts(dealt("JD AH QH 10H AS", up="9H"), action="alone")
    assert advised_cards(match) == {"JD"}


def test_a_lone_maker_with_three_tricks_plays_its_last_trump_before_its_loser():
    texts = "JH JD AH 10H QS", "9C 10C JC QC KC", "", "9D 10D QD KD AS"
    match = in_hearts(dealt(*texts, up="9H"), action="alone")
    play(match, "JH 9C 9D  JD 10C 10D  AH JC QD")
    assert advised_cards(match) == {"10H"}


@pytest.mark.parametrize(("led", "ruffs"), [("9C", False), ("AC", True)])
def test_second_hand_spends_a_lone_right_bower_only_on_a_winner(led, ruffs):
    match = in_hearts(dealt(led, "JH 9S 10S QD KD", up="9H"), maker=2)
    play(match, led)
    assert (advised_cards(match) == {"JH"}) == ruffs


def test_against_a_lone_maker_the_bot_throws_an_ace_of_the_suit_that_the_maker_trumped():
    texts = "KC AC QS 10D 9D", "JH JD AH KH JS", "9C 10C JC QD KD"
    match = in_hearts(dealt(*texts, up="9H"), maker=1, action="alone")
    play(match, "KC KH 9C  JH JC")
    assert advised_cards(match) == {"AC"}


def test_the_hands_that_bots_really_call_and_pass_on_are_wholly_believable():
    for seed in range(25):
        match = start(seed=seed, deals=1)
        while not match.over and match.choices(match.to_act[0])[0].action != "play":
            match.play(match.to_act[0], match.suggest(match.to_act[0]))
        assert [likelihood(match.referee, seat, ()) for seat in range(4)] == [1] * 4


@pytest.mark.parametrize(
    ("hand", "believed"), [("JH JD AH KH AS", False), ("JH AD KD JD AS", True)]
)
def test_a_first_pass_on_a_strong_hand_is_believed_only_if_another_suit_is_better(hand, believed):
    match = start(dealt(hand, up="9H"), passes=1)
    assert (likelihood(match.referee, 0, ()) == 1) == believed
