import random

import pytest

import cardwright
from cardwright import Choice
from cardwright.engines.cards.hints import may_hold
from tests.games.playing import notices, ranks
from tests.games.tricks import advised

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
DECK = [rank + suit for suit in "CDHS" for rank in RANKS]


def start(*hands, dealer, draws="", **options):
    """Cards are given by rank. The dealer's second is the hole card; `draws` come up in order."""
    left = list(DECK)

    def take(text):
        for rank in text.split():
            card = next(card for card in left if card[:-1] == rank)
            left.remove(card)
            yield card

    deal = {f"hand{seat}": list(take(hand)) for seat, hand in enumerate(hands)}
    deal["dealer"], deal["hole"] = ([card] for card in take(dealer))
    top = list(take(draws))
    deal["stock"] = left + top[::-1]
    return cardwright.load("blackjack", **options).start(players=len(hands), seed=1, deal=deal)


def act(match, actions):
    for action in actions.split():
        match.play(match.to_act[0], Choice(action))


def badges(match):
    return [seat.badge.text for seat in match.view(None).seats]


def test_one_to_three_players_sit_side_by_side():
    game = cardwright.load("blackjack")
    assert game.about.players == (1, 2, 3)
    assert game.start(players=3, seed=1).view(0).player_layout == "bottom"


def test_everyone_gets_two_of_52_cards_and_only_the_hole_card_is_hidden():
    match = start("2 3", "4 5", dealer="6 7")
    zones = match.view(None).zones
    seen = {zone.id: (zone.count, sum(c.face is not None for c in zone.cards)) for zone in zones}
    assert seen == {
        "stock": (46, 0),
        "dealer": (1, 1),
        "hole": (1, 0),
        "hand0": (2, 2),
        "hand1": (2, 2),
    }


def test_nothing_gives_the_hole_card_away():
    weak, strong = (start("2 3", dealer=dealer, draws="4") for dealer in ["10 6", "10 K"])
    act(weak, "hit")
    act(strong, "hit")
    assert weak.view(0) == strong.view(0)
    assert list(weak.events(0)) == list(strong.events(0))


@pytest.mark.parametrize(
    ("hand", "total"),
    [("2 9", "11"), ("10 J", "20"), ("Q K", "20"), ("A 6", "Soft 17"), ("A A", "Soft 12")],
)
def test_courts_count_ten_and_an_ace_eleven_while_it_can(hand, total):
    assert badges(start(hand, dealer="9 9")) == [total]


def test_five_ace_ace_five_is_twelve_and_play_goes_on():
    match = start("5 A", dealer="9 9", draws="A 5")
    act(match, "hit hit")
    assert badges(match) == ["12"]
    assert list(match.choices(0)) == [Choice("hit"), Choice("stand")]


def test_the_dealers_blackjack_ends_the_game_at_once():
    match = start("10 10", "A K", dealer="Q A")
    assert match.over
    assert ranks(match, "dealer") == ["Q", "A"]
    assert badges(match) == ["Loss", "Push"]
    assert match.winners == []


def test_a_players_blackjack_skips_their_turn():
    match = start("A K", "9 9", "A Q", dealer="10 7")
    assert match.to_act == [1]
    act(match, "stand")
    assert match.winners == [0, 1, 2]


def test_blackjack_beats_a_drawn_21_which_only_pushes_with_another():
    match = start("A K", "5 6", dealer="7 7", draws="10 7")
    act(match, "hit")
    assert ranks(match, "dealer") == ["7", "7", "7"]
    assert badges(match) == ["Win", "Push"]


@pytest.mark.parametrize(("draw", "next_seat"), [("8", 0), ("9", 1), ("10", 1)])
def test_21_or_more_ends_the_turn(draw, next_seat):
    match = start("10 2", "9 9", dealer="10 7", draws=draw)
    act(match, "hit")
    assert match.to_act == [next_seat]


@pytest.mark.parametrize(
    ("dealer", "draws", "final"),
    [
        ("10 6", "A 5", "10 6 A"),
        ("10 7", "2", "10 7"),
        ("A 6", "2", "A 6"),
        ("A 5", "10 2 3", "A 5 10 2"),
        ("2 2", "2 2 3 3 3 3", "2 2 2 2 3 3 3"),
    ],
)
def test_the_dealer_draws_below_17_and_stands_on_soft_17(dealer, draws, final):
    match = start("10 10", dealer=dealer, draws=draws)
    act(match, "stand")
    assert ranks(match, "dealer") == final.split()


@pytest.mark.parametrize(("dealer", "final"), [("A 6", "A 6 2"), ("10 7", "10 7"), ("A 7", "A 7")])
def test_an_option_makes_the_dealer_hit_soft_17_only(dealer, final):
    match = start("10 10", dealer=dealer, draws="2", dealerHitsSoft17=True)
    act(match, "stand")
    assert ranks(match, "dealer") == final.split()


def test_the_dealer_reveals_but_does_not_draw_when_everyone_is_bust_or_has_blackjack():
    match = start("10 6", "A K", dealer="2 3", draws="Q")
    act(match, "hit")
    assert ranks(match, "dealer") == ["2", "3"]
    assert badges(match) == ["Loss", "Win"]


def test_the_table_holds_the_picture_after_each_of_the_dealers_cards():
    match = start("10 10", dealer="2 3", draws="4 8")
    heard = len(match.events(None))
    act(match, "stand")
    kinds = [event.kind for event in match.events(None, heard)]
    beats = [kind for kind in kinds if kind in ("moved", "pause", "notice")]
    assert beats == ["moved", "pause"] * 3 + ["notice"]


def test_a_bust_loses_even_when_the_dealer_busts_too():
    match = start("10 6", "10 2", dealer="10 6", draws="Q K")
    act(match, "hit stand")
    assert ranks(match, "dealer") == ["10", "6", "K"]
    assert badges(match) == ["Loss", "Win"]


def test_the_result_is_table_text_dialog_and_badges_and_only_wins_count():
    match = start("10 9", "10 8", "10 7", dealer="K 8")
    act(match, "stand stand stand")
    view = match.view(None)
    report = ["Dealer: 18", "{seat0}: Win (19)", "{seat1}: Push (18)", "{seat2}: Loss (17)"]
    assert view.status == " · ".join(report)
    assert notices(match) == ["\n".join(report)]
    assert badges(match) == ["Win", "Push", "Loss"]
    assert [seat.badge.color for seat in view.seats] == ["green", "gray", "red"]
    assert match.winners == [0]


@pytest.mark.parametrize("hand", ["8 8", "5 6"])
def test_there_is_no_splitting_or_doubling(hand):
    assert list(start(hand, dealer="A 9").choices(0)) == [Choice("hit"), Choice("stand")]


def test_anyone_may_read_the_rules_without_ending_the_turn():
    match = start("2 3", "4 5", dealer="6 7")
    match.play(1, Choice("rules"))
    assert "stands on a soft 17" in notices(match)[-1]
    assert match.to_act == [0]


def best_total(hand):
    total = sum(11 if rank == "A" else 10 if rank in "JQK" else int(rank) for rank in hand)
    for _ in range(hand.count("A")):
        if total > 21:
            total -= 10
    return total


def is_natural(hand):
    return len(hand) == 2 and best_total(hand) == 21


def outcome(hand, dealer):
    if is_natural(hand) != is_natural(dealer):
        return "Win" if is_natural(hand) else "Loss"
    mine, theirs = best_total(hand), best_total(dealer)
    if mine > 21 or mine < theirs <= 21:
        return "Loss"
    return "Push" if mine == theirs else "Win"


def test_random_deals_agree_with_an_independent_scorer():
    game = cardwright.load("blackjack")
    seen = set()
    for seed in range(450):
        rng = random.Random(seed)
        match = game.start(players=seed % 3 + 1, seed=seed)
        hands = [ranks(match, f"hand{seat}") for seat in range(match.players)]
        dealer = ranks(match, "dealer") + ranks(match, "hole")
        stock = ranks(match, "stock")
        assert len(dealer) == 2
        for seat, hand in enumerate([] if is_natural(dealer) else hands):
            stand_on = rng.randint(12, 21)
            while best_total(hand) < stand_on:
                match.play(seat, Choice("hit"))
                hand.append(stock.pop())
            if best_total(hand) < 21:
                match.play(seat, Choice("stand"))
        if any(best_total(hand) <= 21 and not is_natural(hand) for hand in hands):
            while best_total(dealer) < 17:
                dealer.append(stock.pop())

        expected = [outcome(hand, dealer) for hand in hands]
        assert match.over, seed
        assert ranks(match, "dealer") == dealer, seed
        assert badges(match) == expected, seed
        assert match.winners == [seat for seat, result in enumerate(expected) if result == "Win"]
        seen.update(expected)
    assert seen == {"Win", "Push", "Loss"}


@pytest.mark.parametrize(
    ("hand", "stands_against"),
    [
        ("5 6", ""),
        ("10 2", "4 5 6"),
        ("10 3", "2 3 4 5 6"),
        ("10 6", "2 3 4 5 6"),
        ("10 7", "2 3 4 5 6 7 8 9 10 J Q K A"),
        ("A 6", ""),
        ("A 7", "2 3 4 5 6 7 8"),
        ("A 8", "2 3 4 5 6 7 8 9 10 J Q K A"),
    ],
)
def test_the_bot_plays_basic_strategy(hand, stands_against):
    stands = [up for up in RANKS if advised(start(hand, dealer=f"{up} 2")) == Choice("stand")]
    assert stands == stands_against.split()


def test_the_bot_counts_a_soft_hand_as_hard_once_its_ace_is_one():
    match = start("A 2", dealer="6 2", draws="10")
    act(match, "hit")
    assert advised(match) == Choice("stand")


def test_may_hold_rules_out_nothing():
    match = start("2 3", dealer="6 7")
    cards = [*match.cards("hand0"), *match.cards("stock")]
    assert all(may_hold(match.referee, 0, dict(card.properties)) for card in cards)
