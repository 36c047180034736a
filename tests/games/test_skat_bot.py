from random import Random

import pytest

import cardwright
from cardwright.engines.cards.hints import may_hold
from tests.games.skat import act, labels, names, options, start, win_auction
from tests.games.tricks import advised, play_out

WEAK = "7C QC KC 8S QS KS 9H KH QD KD"
HEARTS_WITH_TWO = "JC JS AH KH 9H 7H QC 8C 9S 8D"
SAFE_NULL = "7C 8C 10C 7S 9S JS 7H 8H 7D 9D"


def advice(match):
    """The quick bot's choice, as a step for `act`."""
    choice = advised(match)
    return next(step for step, offered in options(match).items() if offered == choice)


def follow(match, moves):
    steps = []
    for _ in range(moves):
        steps.append(advice(match))
        act(match, steps[-1])
    return steps


# ---- The auction and the skat ----


@pytest.mark.parametrize(
    ("hand", "limit"),
    [
        (WEAK, 0),
        (HEARTS_WITH_TWO, 30),
        ("JC JH AS KS 9S 7S QC 8C 9H 8D", 22),
        ("JC JS AC 10C 9C AS 10S AH 8H 7D", 72),
        ("7C 8C 10C 7S 9S JS 7H 8H 7D AD", 23),
        (SAFE_NULL, 46),
        # Without four, but any jack in the skat would change that.
        ("AH 10H KH QH 9H 8H AS KC 7C QD", 20),
    ],
)
def test_it_bids_and_holds_up_to_the_value_of_its_game(hand, limit):
    for seat, stay, steps in [(0, "hold", "hold bid"), (1, "bid", "bid hold")]:
        match, reached = start(*[""] * seat, hand), 0
        act(match, "bid" if seat == 0 else "")
        while advice(match) == stay:
            reached = int(labels(match)[0].split()[-1])
            act(match, steps)
        assert reached == limit


@pytest.mark.parametrize(
    ("hand", "skat", "bid", "discards", "game"),
    [
        ("JH JD AH KH 9H 7H AC 8C 7C 10S", "10D 8H", 18, "10S 10D", "hearts"),
        ("JC JH AH KH 9H QH 9C 8C QC KS", "QS 8H", 18, "KS QS", "hearts"),
        ("JC JS AC 10C 9C AS 10S AH 8H 7D", "10D KC", 18, "10D 7D", "grand"),
        (SAFE_NULL, "AH KD", 18, "AH KD", "nullOuvert"),
        ("7C 8C 10C 7S 9S JS 7H 8H 8D AD", "AH 9C", 23, "AH AD", "null"),
    ],
)
def test_it_takes_the_skat_discards_and_declares(hand, skat, bid, discards, game):
    match = start(hand, skat=skat)
    win_auction(match, 0, bid)
    take, first, second, declared = follow(match, 4)
    assert (take, {first, second}, declared) == ("takeSkat", set(discards.split()), game)


@pytest.mark.parametrize(("bid", "game"), [(18, "diamonds"), (24, "clubs")])
def test_it_gives_up_its_best_suit_for_one_that_covers_the_bid(bid, game):
    match = start("JC JH AD KD QD 9D 8D KC QC 9C", skat="8C KS")
    win_auction(match, 0, bid)
    assert follow(match, 4)[-1] == game


# ---- The tricks ----

DECLARER = "JC JS AH KH 9H 7H AC 8C 9S 8D"


def hearts(middlehand, rearhand, cards=""):
    """Forehand plays hearts, and these cards have fallen."""
    match = start(DECLARER, middlehand, rearhand)
    act(match, f"pass pass bid playHand hearts plain {cards}")
    return match


def test_the_declarer_draws_trumps_and_then_cashes_an_ace():
    match = start(
        "JC JS JH AH 10H KH 9H AC 8C 8D", "JD 7H 7C 9C 7S 8S 9S 7D 9D QD", "QH 8H 10C KC QC"
    )
    act(match, "pass pass bid playHand hearts plain")
    assert follow(match, 8)[::4] in (["JH", "AH"], ["JH", "JS"])
    assert advice(match) == "AC"


def test_a_defender_adds_its_ten_to_its_partners_ace():
    assert advice(hearts("AS 7S", "10S 8S QS", "9S AS")) == "10S"


def test_a_defender_smears_on_its_partners_trick_and_does_not_trump_it():
    match = hearts("AS 7S", "10H 8H JD 10D 9D 7D KC QC 9C 7C", "9S AS")
    assert advice(match) == "10D"


def test_a_defender_trumps_the_declarers_ace():
    match = hearts("7C", "10H 8H JD 10D 9D 7D KS QS 8S 7S", "AC 7C")
    assert advice(match) == "10H"


def test_a_defender_gives_the_declarer_nothing_and_keeps_its_ten_guarded():
    match = hearts("10H", "10D 7D 10C 7C KS QS 8S 7S AS 10S", "JC 10H")
    assert advice(match) in ("7S", "8S")


def test_a_defender_does_not_lead_a_trump_or_a_ten_under_the_ace():
    match = start("10C 9C 7C 10D 7D 8H QH 9S 8S KS", "JC JS AH KH 9H 7H")
    act(match, "bid pass pass playHand hearts plain")
    assert advice(match) in ("9C", "7C", "9S", "8S")


# ---- Null ----


def null(forehand, declarer, rearhand, steps):
    match = start(forehand, declarer, rearhand)
    act(match, f"bid pass pass playHand {steps}")
    return match


RISKY_NULL = "7C 9C JC 7S 8S AS 7H 8H 9H 10H"


def test_a_null_declarer_ducks_as_high_as_it_can():
    assert advice(null("QC", RISKY_NULL, "", "null QC")) == "JC"


def test_a_null_declarer_throws_its_most_dangerous_card():
    assert advice(null("7D", RISKY_NULL, "", "null 7D")) == "AS"


def test_a_null_defender_stays_under_the_declarers_card():
    match = null("8D", "10D 7C 8C 9C 7S 8S 9S 7H 8H 9H", "AD 9D", "null 8D 10D")
    assert advice(match) == "9D"


def test_a_null_defender_leads_at_the_weakness_of_an_open_hand():
    declarer = "10D 7C 8C 9C 7S 8S 9S 7H 8H 9H"
    assert advice(null("9D AD 10C 10S 10H JC JS JH QC QS", declarer, "", "nullOuvert")) == "9D"


# ---- Whole deals ----


def random_positions(seeds):
    """Every position of some random deals, which reach Hand, ouvert and hopeless games too."""
    game = cardwright.load("skat")
    for seed in seeds:
        match, rng = game.start(seed=seed), Random(seed)
        while not match.over:
            yield match
            match.play(match.to_act[0], rng.choice(match.choices(match.to_act[0])))


def test_it_always_has_advice_and_the_unseen_cards_make_no_difference_to_it():
    for match in random_positions(range(20)):
        seat = match.to_act[0]
        assert match.suggest(seat) == advised(match) is not None


def test_may_hold_never_excludes_a_card_that_a_seat_holds():
    excluded = 0
    for match in random_positions(range(20)):
        held = [match.cards(f"hand{seat}") for seat in range(3)]
        for seat in range(3):
            assert all(may_hold(match.referee, seat, dict(c.properties)) for c in held[seat])
            others = held[seat - 1]
            excluded += sum(not may_hold(match.referee, seat, dict(c.properties)) for c in others)
    assert excluded > 0


def test_a_failure_to_follow_trumps_rules_out_the_jacks_but_a_plain_suit_does_not():
    match = hearts("7S 8S QS KS AS 10S 7D 9D QD KD", "8H 7C", "AC 7S 7C collect JC 7D")
    imagined = [match.imagine(0, Random(seed)) for seed in range(20)]
    cards = {card for each in imagined for card in names(each, "hand1")}
    assert not any(card[0] == "J" or card[-1] in "HC" for card in cards)

    match = start("AC 7C 8C 9C", "JC 7S 8S QS KS AS 10S 7D 9D QD")
    act(match, "pass pass bid playHand hearts plain AC 7S")
    assert may_hold(match.referee, 1, {"suit": "clubs", "rank": "J"})
    assert not may_hold(match.referee, 1, {"suit": "clubs", "rank": "K"})


def test_quick_declarers_win_most_of_their_games():
    game = cardwright.load("skat")
    deals = [play_out(game.start(seed=seed), Random(seed), quick=range(3)) for seed in range(24)]
    results = [sum(match.scores) for match in deals if match.winners]
    assert len(results) >= 16
    assert sum(score > 0 for score in results) >= 0.7 * len(results)
