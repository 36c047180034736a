from itertools import pairwise
from random import Random

import pytest

import cardwright
from cardwright import Choice, Refused
from tests.games.tricks import panel, play_out


def start(*hand, **options):
    game = cardwright.load("puffin-quay", handSize=len(hand), **options)
    return game.start(players=2, seed=1, deal={"hand0": list(hand)})


def take(match):
    match.play(match.current, Choice("take", (match.cards("market")[0].id,)))


def build(match, title):
    """Seat 0 builds that card, and seat 1 answers by taking one."""
    card = next(each for each in match.cards("hand0") if each.properties["title"] == title)
    match.play(0, Choice("build", (card.id,)))
    take(match)


def coins(match):
    return int(match.view(None).seats[0].badge.text.split()[0])


def test_neighbours_that_like_each_other_both_score_from_each_side():
    match, scores = start("Cottage", "Garden", "Cottage"), []
    for title in ("Cottage", "Garden", "Cottage"):
        build(match, title)
        scores.append(match.scores[0])
    assert scores == [1, 6, 11]


def test_a_card_costs_its_coins_and_one_too_dear_is_refused():
    match = start("Lighthouse", "Fish Stall")
    with pytest.raises(Refused):
        build(match, "Lighthouse")
    build(match, "Fish Stall")
    assert coins(match) == 1


def test_income_is_paid_on_taking_a_card_and_the_market_is_filled():
    match = start("Fish Stall", "Trawler", startingCoins=4)
    build(match, "Fish Stall")
    build(match, "Trawler")
    assert coins(match) == 0
    take(match)
    assert (coins(match), len(match.cards("hand0")), len(match.cards("market"))) == (5, 1, 4)


def test_a_ferry_draws_two_cards():
    match = start("Ferry", startingCoins=5)
    build(match, "Ferry")
    assert len(match.cards("hand0")) == 2


def test_the_round_in_which_a_quay_is_finished_is_played_out():
    match = start("Garden", length=1)
    match.play(0, Choice("build", (match.cards("hand0")[0].id,)))
    assert (match.to_act, match.view(None).badge.text) == ([1], "Last round")
    take(match)
    assert match.over
    assert match.winners == [0]


@pytest.mark.parametrize(("players", "richest"), [(2, [1]), (3, [1, 2]), (4, [3])])
def test_if_nobody_builds_the_stock_ends_the_game_and_coins_settle_the_tie(players, richest):
    match = cardwright.load("puffin-quay").start(players, seed=1, quiet=True)
    while not match.over:
        take(match)
    assert not match.cards("stock")
    assert match.winners == richest


def test_a_new_row_is_a_new_card_with_no_change_to_the_rules():
    bundled = cardwright.load("puffin-quay")
    sheet = bundled.files["cards.csv"] + "Mermaid,2,Myth,teal,,0,4,,,Myth,10,,\n"
    game = cardwright.load_source(bundled.source, {**bundled.files, "cards.csv": sheet})
    match = game.start(players=2, seed=1, deal={"hand0": ["Mermaid", "Mermaid", "Inn"]})
    build(match, "Mermaid")
    build(match, "Mermaid")
    assert match.scores[0] == 28


@pytest.mark.parametrize("seed", range(4))
def test_the_running_score_is_that_of_the_finished_quay(seed):
    match = play_out(cardwright.load("puffin-quay").start(4, seed), Random(seed))
    for seat, row in enumerate(panel(match, "scores")[1:]):
        quay = [card.properties for card in match.cards(f"quay{seat}")]
        pairs = [*pairwise(quay), *pairwise(reversed(quay))]
        points = sum(card["points"] for card in quay)
        bonuses = sum(card["bonus"] for card, other in pairs if card.get("likes") == other["kind"])
        assert match.scores[seat] == points + bonuses
        assert [int(cell) for cell in row[1:]] == [points, bonuses, points + bonuses]
