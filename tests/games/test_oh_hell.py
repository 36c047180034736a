"""Oh Hell: the run of deals, the dealer's bid, tricks, scoring, and the bot."""

from random import Random

import pytest

import cardwright
from cardwright import Choice, Refused
from cardwright.bots import Observation
from tests.games.tricks import (
    advised,
    advised_cards,
    check_following,
    hands,
    held,
    panel,
    play,
    play_out,
    playable,
    tricks_seen,
    whole_suit,
)

SPADES, HEARTS, CLUBS = (" ".join(whole_suit(suit).split()[3:]) for suit in "SHC")


def table(*cards, trump="2S", players=3, **options):
    game = cardwright.load("oh-hell", **{"deals": 1, **options})
    return game.start(players, 0, deal={**hands(*cards), "trump": [trump]})


def bid(match, *bids):
    for each in bids:
        match.play(match.to_act[0], Choice("bid", (), each))


def bids_open(match):
    return [choice.value for choice in match.choices(match.to_act[0])]


@pytest.mark.parametrize(("players", "most"), [(3, 10), (5, 10), (6, 8), (7, 7)])
def test_hands_shrink_to_one_card_and_grow_back_as_the_deal_goes_round(players, most):
    match, rng, deals = cardwright.load("oh-hell").start(players, 1, quiet=True), Random(1), []
    while not match.over:
        (size,) = {len(match.cards(f"hand{seat}")) for seat in range(players)}
        assert len(match.cards("trump")) == 1
        actors = []
        for _ in range(players * (size + 1)):
            actors.append(match.to_act[0])
            match.play(actors[-1], rng.choice(match.choices(actors[-1])))
        # The dealer's left bids first, and then leads.
        assert actors[: players + 1] == [(len(deals) + n) % players for n in range(players + 1)]
        deals.append(size)
    assert deals == [*range(most, 0, -1), *range(2, most + 1)]


def test_the_trump_card_is_in_everyones_sight_throughout_the_deal():
    match = table(SPADES, HEARTS, CLUBS, trump="2D")
    bid(match, 1, 1, 1)
    play(match, "AS 5H 5C")
    (shown,) = (zone.cards for zone in match.view(None).zones if zone.id == "trump")
    assert [str(card) for card in shown] == ["2♦"]


def test_the_dealer_may_not_make_the_bids_total_the_tricks_and_is_shown_so():
    match = table()
    bid(match, 4)
    assert bids_open(match) == list(range(11))
    bid(match, 3)
    (offer,) = match.view(2).offers
    assert [each.value for each in offer.values if not each.enabled] == [3]
    assert offer.label == "Bid, but not 3"
    assert match.view(0).status.endswith("The dealer may not bid 3.")
    with pytest.raises(Refused):
        bid(match, 3)


@pytest.mark.parametrize(("bids", "free"), [((6, 5), False), ((4, 3), True)])
def test_the_dealer_is_free_when_the_bids_are_already_too_high_or_by_the_option(bids, free):
    match = table(freeDealerBid=free)
    bid(match, *bids)
    assert bids_open(match) == list(range(11))


def test_suit_must_be_followed_and_a_trump_beats_the_suit_led():
    match = table("AH 3S", "2H KS", CLUBS.replace("5C", "4S"))
    bid(match, 1, 1, 1)
    assert "3S" in playable(match), "trumps may be led at once"
    play(match, "AH")
    assert {card[-1] for card in playable(match)} == {"H"}
    play(match, "2H 4S")
    assert (match.to_act, len(held(match, "won2"))) == ([2], 3)
    badges = [(seat.badge.text, seat.badge.color) for seat in match.view(0).seats[1:]]
    assert badges == [("Bid 1, took 0", "yellow"), ("Bid 1, took 1", "green")]


@pytest.mark.parametrize("players", [3, 7])
def test_every_trick_goes_to_its_highest_trump_or_else_the_highest_of_the_suit_led(players):
    order = whole_suit("S").replace("S", "").split()
    for seed in range(3):
        match = play_out(cardwright.load("oh-hell", deals=1).start(players, seed), Random(seed))
        tricks, trumps = tricks_seen(match), held(match, "trump")[0][-1]
        check_following(tricks)
        for plays, winner in tricks:
            led = plays[0][1][-1]
            power = {s: (c[-1] == trumps, c[-1] == led, order.index(c[:-1])) for s, c in plays}
            assert winner == max(power, key=power.get)


@pytest.mark.parametrize(
    ("bids", "exact_only", "scores"),
    [
        ((10, 0, 1), False, [20, 10, 0]),
        ((7, 2, 0), False, [10, 0, 10]),
        ((10, 0, 1), True, [20, 10, 0]),
        ((7, 2, 0), True, [0, 0, 10]),
    ],
)
def test_a_trick_scores_one_and_an_exact_bid_ten_more(bids, exact_only, scores):
    match = table(SPADES, HEARTS, CLUBS, exactOnly=exact_only)
    bid(match, *bids)
    play_out(match, Random(0))
    assert list(match.scores) == scores
    assert panel(match, "summary")[3] == ("Points", *map(str, scores))


def test_the_highest_total_wins_and_ties_share():
    match = table(SPADES, HEARTS, CLUBS)
    bid(match, 7, 2, 0)
    assert list(play_out(match, Random(0)).winners) == [0, 2]
    assert panel(match, "scores")[1:] == (("10♠", "10", "0", "10*"),)


def test_an_imagined_deal_gives_nobody_a_suit_that_they_have_failed_to_follow():
    match = table(HEARTS, CLUBS)
    bid(match, 1, 1, 1)
    play(match, "AH 5C")
    play(match, min(playable(match)))
    for seed in range(10):
        imagined = Observation(match, 2).imagine(Random(seed))
        assert not [card for card in held(imagined, "hand1") if card.endswith("H")]


@pytest.mark.parametrize(
    ("cards", "least", "most"),
    [("AS KS QS JS 10S AH AC AD 2D 3D", 7, 9), ("2H 3H 4H 2C 3C 4C 2D 3D 4D 5D", 0, 0)],
)
def test_the_bot_bids_what_its_hand_is_worth(cards, least, most):
    assert least <= advised(table(cards, players=4)).value <= most


@pytest.mark.parametrize(("wanted", "card"), [(0, "9H"), (3, "KH")])
def test_the_bot_ducks_as_high_as_it_can_or_wins_as_its_bid_requires(wanted, card):
    match = table("10H", "2H", "KH 9H 3H 2C 3C 4C 5C 2D 3D 4D")
    bid(match, 2, 2, wanted)
    play(match, "10H 2H")
    assert advised_cards(match) == {card}


def test_the_bot_makes_its_bid_far_more_often_than_random_players():
    game, made = cardwright.load("oh-hell"), {True: [], False: []}
    for metric in play_out(game.start(4, 1), Random(1), quick=[0, 2]).metrics:
        if metric.name == "exact bids":
            made[metric.seat in (0, 2)].append(metric.value)
    assert sum(made[True]) > 1.5 * sum(made[False])
