import pytest

import cardwright
from cardwright import Choice, Refused
from tests.games.skat import (
    ANNOUNCEMENTS,
    BASES,
    DECK,
    HEARTS,
    LADDER,
    SEVENS_AND_EIGHTS,
    SPADES,
    UNBEATABLE,
    act,
    badges,
    labels,
    names,
    notices,
    options,
    play_out,
    report,
    shown,
    start,
    turn,
    win_auction,
)
from tests.games.tricks import choice

# ---- The deal and the auction ----


def test_three_players_get_ten_cards_each_in_packets_of_three_four_and_three():
    game = cardwright.load("skat")
    assert game.about.players == (3,)
    match = game.start(seed=5)
    zones = [names(match, zone) for zone in ["hand0", "hand1", "hand2", "skat"]]
    assert [len(cards) for cards in zones] == [10, 10, 10, 2]
    assert sorted(card for cards in zones for card in cards) == sorted(DECK)
    assert badges(match) == ["Forehand", "Middlehand", "Rearhand"]

    # Ids count from the bottom of the shuffled deck, so they show the order of the deal.
    order = "000111222ss000011112222000111222"
    for mark, zone in zip("012s", ["hand0", "hand1", "hand2", "skat"], strict=True):
        dealt = {32 - index for index, owner in enumerate(order) if owner == mark}
        assert {card.id for card in match.cards(zone)} == dealt


def test_middlehand_bids_to_forehand_and_then_rearhand_to_the_survivor():
    match = start()
    assert turn(match) == (1, {"bid", "pass"})
    act(match, "bid")
    assert turn(match) == (0, {"hold", "pass"})
    act(match, "hold bid pass")
    assert (match.to_act, labels(match)) == ([2], ["Bid 22", "Pass"])
    act(match, "bid")
    assert (match.to_act, labels(match)) == ([1], ["Hold 22", "Pass"])


@pytest.mark.parametrize(
    ("auction", "declarer", "bid"),
    [
        ("bid hold pass pass", 0, 18),
        ("bid pass pass", 1, 18),
        ("bid pass bid hold pass", 1, 20),
        ("bid pass bid pass", 2, 20),
        ("pass bid pass", 2, 18),
        ("pass bid hold pass", 0, 18),
        ("pass pass bid", 0, 18),
    ],
)
def test_the_last_player_in_the_auction_declares(auction, declarer, bid):
    match = start()
    act(match, auction)
    assert turn(match) == (declarer, {"takeSkat", "playHand"})
    assert match.view(None).badge.text == f"Bid {bid}"


def climb(match):
    bids = []
    while "bid" in options(match):
        bids.append(int(labels(match)[0].removeprefix("Bid ")))
        act(match, "bid hold")
    return bids


def test_bids_climb_the_legal_values_from_18_to_264():
    match = start()
    assert climb(match) == LADDER
    assert turn(match) == (1, {"pass"})
    act(match, "pass")
    assert turn(match) == (2, {"pass"})


def test_the_deal_is_void_when_everyone_passes():
    match = start()
    act(match, "pass pass")
    assert (match.to_act, labels(match)) == ([0], ["Play for 18", "Pass"])
    act(match, "pass")
    assert match.over
    assert match.winners == []
    assert "void" in match.view(None).status
    assert "void" in notices(match)[-1].text
    assert badges(match) == ["Passed"] * 3


# ---- Declaring ----


def test_the_declarer_takes_the_skat_and_discards_any_two():
    match = start(UNBEATABLE, skat="7C QD")
    act(match, "pass pass bid takeSkat")
    assert turn(match) == (0, {*UNBEATABLE.split(), "7C", "QD"})
    act(match, "JC")
    assert len(options(match)) == 11
    act(match, "QD")
    assert names(match, "skat") == ["JC", "QD"]
    assert turn(match) == (0, {*BASES, "null", "nullOuvert"})


def test_only_a_hand_game_may_announce():
    match = start(UNBEATABLE, skat="7C QD")
    act(match, "pass pass bid")
    hand = match.fork()
    act(hand, "playHand clubs")
    assert turn(hand) == (0, set(ANNOUNCEMENTS))
    act(match, "takeSkat 7C QD clubs")
    assert turn(match) == (0, set(UNBEATABLE.split()))


@pytest.mark.parametrize(
    ("steps", "bid", "nulls"),
    [
        ("takeSkat 7C QD", 23, {"null", "nullOuvert"}),
        ("takeSkat 7C QD", 24, {"nullOuvert"}),
        ("takeSkat 7C QD", 46, {"nullOuvert"}),
        ("takeSkat 7C QD", 48, set()),
        ("playHand", 35, {"null", "nullOuvert"}),
        ("playHand", 36, {"nullOuvert"}),
        ("playHand", 59, {"nullOuvert"}),
        ("playHand", 60, set()),
    ],
)
def test_a_null_is_offered_only_if_it_covers_the_bid(steps, bid, nulls):
    match = start(UNBEATABLE, skat="7C QD")
    win_auction(match, 0, bid)
    act(match, steps)
    assert set(options(match)) == {*BASES, *nulls}


@pytest.mark.parametrize("game", ["grand ouvert", "nullOuvert"])
def test_an_ouvert_hand_lies_open_before_forehand_leads(game):
    match = start(SPADES, HEARTS)
    act(match, f"bid pass pass playHand {game}")
    faces = {z.id: sum(card.face is not None for card in z.cards) for z in match.view(None).zones}
    assert {zone: count for zone, count in faces.items() if count} == {"open": 10}
    assert sorted(names(match, "open")) == sorted(HEARTS.split())
    act(match, "7D")
    assert turn(match) == (1, {"AD", "10D", "KD"})


@pytest.mark.parametrize(
    ("steps", "order"),
    [
        ("", "JS JD 7C AS 10H KH QH AD 10D 9D"),
        ("pass pass bid takeSkat", "JC JS JD 7C AS 8S 10H KH QH AD 10D 9D"),
        ("pass pass bid playHand diamonds plain", "JS JD AD 10D 9D 7C AS 10H KH QH"),
        ("pass pass bid playHand null", "7C AS JS KH QH 10H AD JD 10D 9D"),
    ],
)
def test_a_hand_is_ordered_for_the_game_with_trumps_first(steps, order):
    match = start("9D KH JD 10H 7C AD JS QH AS 10D", skat="8S JC")
    act(match, steps)
    assert shown(match, 0) == order.split()


def test_nothing_gives_away_the_skat_or_the_matadors_before_the_end():
    hand = "JS JH JD AC 10C KC QC 9C 8C"
    matches = [
        start(f"{hand} JC", SPADES, HEARTS, skat="7C QD"),
        start(f"{hand} 7C", SPADES, HEARTS, skat="QD JC"),
        start(f"{hand} 7C", SPADES, HEARTS, skat="JC QD"),
    ]
    for match in matches:
        act(match, "pass pass bid playHand clubs plain JS 7S 7H collect")
    first, second, third = matches
    assert first.view(1) == second.view(1)
    assert list(first.events(1)) == list(second.events(1))
    assert list(second.events(0)) == list(third.events(0))


# ---- The tricks ----


def test_a_jack_follows_trumps_and_not_its_printed_suit():
    match = start("AS JD 7C 8C 9C 10C QC KC AC 7D", "JS 7H 7S 8D 9D 10D QD KD AD 8S")
    act(match, "pass pass bid playHand hearts plain")
    trump_lead = match.fork()
    act(trump_lead, "JD")
    assert turn(trump_lead) == (1, {"JS", "7H"})
    act(match, "AS")
    assert turn(match) == (1, {"7S", "8S"})
    with pytest.raises(Refused, match=r"follow spades\. A jack is a trump"):
        match.play(1, choice(match, "play", "JS"))


@pytest.mark.parametrize(
    ("game", "trick", "winner"),
    [
        ("hearts plain", "KS 10S QS", 1),
        ("hearts plain", "AS 10S 7H", 2),
        ("hearts plain", "7S AD 8S", 2),
        ("hearts plain", "AH JD 10H", 1),
        ("hearts plain", "JH JS JC", 2),
        ("grand plain", "7S AH AC", 0),
        ("grand plain", "AS JD 10S", 1),
        ("null", "10S JS 9S", 1),
        ("null", "QS JS JC", 0),
    ],
)
def test_the_highest_trump_or_else_the_highest_of_the_suit_led_wins(game, trick, winner):
    cards = trick.split()
    # The spare spades go to the leader, so that the others are free to play these cards.
    spare = sorted((card for card in DECK if card not in cards), key=lambda card: card[-1] != "S")
    match = start(*(" ".join([card, *spare[9 * n : 9 * n + 9]]) for n, card in enumerate(cards)))
    act(match, f"pass pass bid playHand {game} {trick}")
    assert turn(match) == (winner, {"collect"})


def test_a_button_collects_the_trick_and_its_winner_leads():
    match = start(SPADES, HEARTS, UNBEATABLE)
    act(match, "pass bid pass playHand grand plain 7D AD JD")
    assert names(match, "trick") == ["7D", "AD", "JD"]
    act(match, "collect")
    assert names(match, "tricks2") == ["7D", "AD", "JD"]
    assert turn(match) == (2, set(UNBEATABLE.split()) - {"JD"})


def test_the_trick_shows_who_played_each_card_and_the_log_who_took_it():
    match = start(SPADES, HEARTS, UNBEATABLE)
    act(match, "pass bid pass playHand grand plain 7D AD JD collect JC 7S")
    trick = next(zone for zone in match.view(None).zones if zone.id == "trick")
    assert (trick.layout, [card.played_by for card in trick.cards]) == ("trick", [2, 0])
    assert [event.text for event in match.events(None) if event.kind == "log"] == [
        "Declarer at 18: {seat2}",
        "Declared: Grand Hand",
        "Trick to {seat2}: 7♦ A♦ J♦",
    ]


def test_anyone_may_read_the_rules_without_ending_the_turn():
    match = start()
    match.play(2, Choice("rules"))
    assert "61 card points" in notices(match)[-1].text
    assert turn(match) == (1, {"bid", "pass"})


# ---- Scoring ----


@pytest.mark.parametrize(
    ("steps", "score"),
    [
        ("takeSkat 7C QD clubs", 12 * 14),
        ("takeSkat 7C QD grand", 24 * 7),
        ("playHand clubs plain", 12 * 15),
        ("playHand clubs schneider", 12 * 16),
        ("playHand clubs schwarz", 12 * 17),
        ("playHand clubs ouvert", 216),
        ("playHand grand ouvert", 264),
    ],
)
def test_every_level_adds_one_and_an_announcement_includes_the_lower_ones(steps, score):
    match = start(UNBEATABLE, SPADES, HEARTS, skat="7C QD")
    act(match, f"pass pass bid {steps}")
    play_out(match)
    assert badges(match) == [f"Won +{score}", "Lost", "Lost"]
    assert match.winners == [0]


def test_the_result_is_itemised():
    match = start(UNBEATABLE, SPADES, HEARTS, skat="7C QD")
    act(match, "pass pass bid playHand grand schneider")
    play_out(match)
    assert match.view(None).status == "Declarer: {seat0}. Grand Hand Schneider won. Score: +216"
    assert notices(match)[-1].text == "Declarer: {seat0}\nScore: +216"
    assert report(match) == [
        "Declarer: {seat0}",
        "Bid: 18",
        "Skat: 7♣ Q♦",
        "Tricks: 10",
        "Card points: 120 of 120",
        "Base: 24",
        "Matadors: with 4",
        "Game: +1",
        "Hand: +1",
        "Schneider: +1",
        "Schneider announced: +1",
        "Schwarz: +1",
        "Value: 24 × 9 = 216",
        "Score: +216",
    ]


def test_a_declarer_without_a_trick_is_schneider_and_schwarz_and_pays_double():
    match = start(UNBEATABLE, SPADES, HEARTS, skat="7C QD")
    act(match, "bid pass pass takeSkat 7C QD grand")
    play_out(match)
    assert "Matadors: without 4" in report(match)
    assert badges(match) == ["Won", f"Lost -{2 * 24 * 7}", "Won"]
    assert match.winners == [0, 2]


# Forehand's and middlehand's cards, by the points that forehand ends on in `hearts_with_one`.
HEARTS_DEALS = {
    30: ("7C 8C QC QS AS JH AH 7D 9D KD", "9C AC 8S 9S JS KS 7H 10H QH 10D"),
    31: ("8C AC 9S 10S AS 8H JH 8D JD AD", "7C 9C 10C KC 8S JS QS KS 7H KD"),
    60: ("QC KC 10S AS JH KH 10D JD KD AD", "9C AC 9S JS QS KS 7H 10H AH 8D"),
    61: ("9C 10C QC 8S 7H 8H JH AH 9D 10D", "7C AC 9S JS KS AS 10H QH 7D KD"),
    89: ("KC AC AS 7H 9H QH AH 9D JD KD", "8C 10C 9S 10S JS QS KS KH 7D 8D"),
    90: ("8C KC AC QS 8H 10H KH AH 9D AD", "9C 10S JS 9H JH QH 7D 8D 10D KD"),
}


def hearts_with_one(points, bid):
    """Forehand finds the jack of clubs in the skat, and leaves it there."""
    match = start(*HEARTS_DEALS[points], skat="JC QD")
    win_auction(match, 0, bid)
    act(match, "takeSkat JC QD hearts")
    play_out(match)
    assert f"Card points: {points} of 120" in report(match)
    return match


@pytest.mark.parametrize(
    ("points", "score"), [(30, -60), (31, -40), (60, -40), (61, 20), (89, 20), (90, 30)]
)
def test_61_points_win_and_90_on_either_side_are_schneider(points, score):
    assert report(hearts_with_one(points, bid=20))[-1] == f"Score: {score:+}"


def test_making_schneider_can_rescue_a_high_bid():
    assert badges(hearts_with_one(90, bid=24))[0] == "Won +30"


@pytest.mark.parametrize(("points", "bid", "score"), [(60, 24, -60), (61, 30, -60), (90, 33, -80)])
def test_an_overbid_is_lost_at_the_lowest_multiple_that_covers_the_bid(points, bid, score):
    assert badges(hearts_with_one(points, bid))[0] == f"Lost {score}"


def test_a_jack_in_the_skat_overbids_hearts_at_24_for_minus_60():
    match = hearts_with_one(89, bid=24)
    assert report(match)[5:] == [
        "Base: 10",
        "Matadors: with 1",
        "Game: +1",
        "Value: 10 × 2 = 20",
        "Overbid: the value rises to 30",
        "Lost: 30 × -2",
        "Score: -60",
    ]
    assert match.winners == [1, 2]


@pytest.mark.parametrize(
    ("steps", "value"),
    [
        ("takeSkat AH AD null", 23),
        ("playHand null", 35),
        ("takeSkat AH AD nullOuvert", 46),
        ("playHand nullOuvert", 59),
    ],
)
def test_a_null_without_a_trick_wins_its_fixed_value(steps, value):
    match = start("AC KC QC AS KS QS KH QH KD QD", SEVENS_AND_EIGHTS, skat="AH AD")
    act(match, f"bid pass pass {steps}")
    play_out(match)
    assert badges(match) == ["Lost", f"Won +{value}", "Lost"]


def test_a_null_ends_at_the_declarers_first_trick():
    match = start(UNBEATABLE, SPADES, HEARTS)
    act(match, "pass pass bid playHand null 8C 7S 7H collect")
    assert match.over
    assert badges(match) == ["Lost -70", "Won", "Won"]


def test_an_option_lowers_grand_to_20_and_the_bids_with_it():
    match = start(UNBEATABLE, SPADES, HEARTS, grandBase=20)
    assert climb(match)[-4:] == [200, 204, 216, 220]
    act(match, "pass pass playHand grand ouvert")
    play_out(match)
    assert badges(match)[0] == "Won +220"


@pytest.mark.parametrize(("steps", "score"), [("playHand", -35), ("takeSkat 7C QD", -46)])
def test_an_option_spares_only_a_lost_hand_game_the_doubling(steps, score):
    match = start(UNBEATABLE, SPADES, HEARTS, skat="7C QD", doubleLostHand=False)
    act(match, f"pass pass bid {steps} null")
    play_out(match)
    assert badges(match)[0] == f"Lost {score}"
