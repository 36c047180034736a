"""Scopa: captures, sweeps and each point of the score, against a reckoning of its own; its bot."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

import cardwright
from cardwright import Choice, Refused
from tests.games.playing import finished
from tests.games.tricks import SUITS, advised_cards, code, hands, held, panel, play

RANKS = "A234567JQK"
PRIMES = {"7": 21, "6": 18, "A": 16, "5": 15, "4": 14, "3": 13, "2": 12, "J": 10, "Q": 10, "K": 10}
DECK = [rank + suit for suit in SUITS for rank in RANKS]


def dealt(table, *texts):
    deal = {"table": table.split(), **hands(*texts)}
    return cardwright.load("scopa").start(2, seed=1, deal=deal)


def ways(match):
    codes = {card.id: code(card) for card in match.cards("table")}
    return {frozenset(map(codes.get, each.cards)): each for each in match.choices(match.current)}


def value(card):
    return RANKS.index(card[0]) + 1


def captures(card, table):
    groups = (group for size in range(1, 8) for group in combinations(table, size))
    fitting = {frozenset(group) for group in groups if sum(map(value, group)) == value(card)}
    return {group for group in fitting if len(group) == 1} or fitting


def primiera(cards):
    """The best of every way to pick one card of each suit."""
    suits = ([card for card in cards if card[1] == suit] for suit in SUITS)
    return max((sum(PRIMES[card[0]] for card in four) for four in product(*suits)), default=0)


def refereed(match, rng, sides):
    """Plays a deal at random, checking each move. Gives each side's cards and its sweeps."""
    won, sweeps, first = [[] for _ in range(sides)], [0] * sides, match.current
    table = held(match, "table")
    for turn in range(36):
        seat = match.current
        assert (seat, held(match, "table")) == ((first + turn) % match.players, table)
        assert len(match.cards(f"hand{seat}")) == 3 - turn // match.players % 3
        card = rng.choice(held(match, f"hand{seat}"))
        allowed = sorted(captures(card, table), key=sorted)
        play(match, card)
        if not allowed:
            table.append(card)
            continue
        taken, last = rng.choice(allowed), seat % sides
        if len(allowed) > 1:
            assert set(ways(match)) == set(allowed)
            match.play(seat, ways(match)[taken])
        table = [each for each in table if each not in taken]
        won[last] += [card, *taken]
        sweeps[last] += not table and turn < 35
    won[last] += table
    return won, sweeps


def scored(*piles, **options):
    """The summary of a deal that ends with these cards won. The last seat has all the rest."""
    game = cardwright.load("scopa", **options)
    rules = game.source.replace("    emit Deal(number: 1)\n", "    emit Finale()\n")
    given = [each.split() for each in piles]
    given.append([card for card in DECK if not any(card in each for each in given)])
    moves = "\n".join(
        f":board.movecards(source: #stock, destination: pile({seat}), cards: ids(stock()[:filter "
        f"card where card.properties.rank + card.properties.suit[1] in {lowered}]))\n"
        f":board.setstate(player: {seat}, key: #sweeps, value: 0)"
        for seat, lowered in enumerate([c[0] + c[1].lower() for c in each] for each in given)
    )
    rules += f"""
    on Finale() {{
        {moves}
        :board.setstate(key: #deal, value: 1)
        :board.setstate(key: #lastTaker, value: 0)
    }}"""
    rules = rules.replace("on BeginTurn(player) {", "on BeginRound(number, players) {\n"
        "emit ScoreDeal() }\non BeginTurn(player) {")  # fmt: skip
    match = cardwright.load_source(rules, deals=1, **options).start(len(given), seed=1)
    return {row[0]: list(row[1:]) for row in panel(match, "summary")}


def test_a_card_that_can_take_nothing_stays_on_the_table():
    match = dealt("5C 6C JC KC", "2H 3H 4H")
    play(match, "2H")
    assert (held(match, "table")[-1], held(match, "pile0"), match.current) == ("2H", [], 1)


def test_an_equal_card_is_taken_rather_than_a_sum_and_without_a_question():
    match = dealt("5C 3C 2C KC", "5H")
    play(match, "5H")
    assert (held(match, "pile0"), match.current) == (["5H", "5C"], 1)


def test_the_player_chooses_among_sums_and_is_told_them():
    match = dealt("AC 6C 3C 4C", "7H")
    play(match, "7H")
    assert match.view(0).status == "The 7♥ takes A♣ + 6♣ or 3♣ + 4♣."
    ace, _, three, _ = match.cards("table")
    with pytest.raises(Refused):
        match.play(0, Choice("take", (ace.id, three.id)))
    match.play(0, ways(match)[frozenset({"3C", "4C"})])
    assert (held(match, "table"), match.current) == (["AC", "6C"], 1)


def test_clearing_the_table_is_a_scopa():
    match = dealt("AC 2C 3C 4C", "KH")
    play(match, "KH")
    assert match.view(1).seats[0].badge.text == "Scopa"


def test_a_table_with_three_kings_is_laid_again():
    game = cardwright.load("scopa")
    rigged = game.source.replace("deck()[:shuffle]", "deck()[:order by c => c.value ascending]")
    match = cardwright.load_source(rigged).start(seed=1)
    table = held(match, "table")
    assert len(table) == 4
    assert sum(card[0] == "K" for card in table) < 3
    assert len(match.cards("stock")) == 30


def test_most_cards_and_most_coins_score_and_a_tie_scores_for_nobody():
    level = scored(" ".join(DECK[:15] + DECK[20:25]))
    assert level["Most cards"] == ["(20)", "(20)"]
    assert level["Most coins ♦"] == ["(5)", "(5)"]
    ahead = scored(" ".join(DECK[:16] + DECK[20:25]))
    assert ahead["Most cards"] == ["+1 (21)", "(19)"]
    assert ahead["Most coins ♦"] == ["+1 (6)", "(4)"]


def test_the_primiera_needs_all_four_suits():
    assert scored("7C 6D AH 2S KS")["Primiera"] == ["(67)", "+1 (81)"]
    rows = scored("KC KD KH KS", "7C 7D 7H " + " ".join(DECK[30:39]))
    assert rows["Primiera"] == ["(40)", "+1 (84)", "(0)"]
    rows = scored(" ".join(card for card in DECK[:30] if card[0] != "K"))
    assert rows["Primiera"] == ["(0)", "+1 (51)"]


def test_the_settebello_scores_and_with_the_option_so_does_the_king_of_coins():
    assert scored("7D KD")["This deal"] == ["1", "3"]
    assert scored("7D KD", reBello=True)["This deal"] == ["2", "3"]


@pytest.mark.parametrize(("players", "sides"), [(2, 2), (3, 3), (4, 2)])
def test_random_deals_are_played_and_scored_as_a_referee_would(players, sides):
    game, seen = cardwright.load("scopa", deals=4), Counter()
    for seed in range(4):
        match, rng, totals = game.start(players, seed), Random(seed), [0] * sides
        for deal in range(4):
            assert match.current == deal % players
            won, sweeps = refereed(match, rng, sides)
            coins = [sum(card[1] == "D" for card in cards) for cards in won]
            primes = list(map(primiera, won))
            for counts in (list(map(len, won)), coins, primes):
                if counts.count(max(counts)) == 1:
                    totals[counts.index(max(counts))] += 1
                else:
                    seen["tie"] += 1
            for side, cards in enumerate(won):
                totals[side] += ("7D" in cards) + sweeps[side]
            seen["sweep"] += sum(sweeps)
            assert list(match.scores) == [totals[seat % sides] for seat in range(players)]
            (row,) = (row for row in panel(match, "summary") if row[0] == "Primiera")
            assert [int(cell.split("(")[1][:-1]) for cell in row[1:]] == primes
        assert match.over
    assert seen["tie"]
    assert seen["sweep"]


def test_a_sweep_with_the_last_card_of_the_deal_is_no_scopa():
    game = cardwright.load("scopa", deals=1)
    for seed in range(200):
        match = finished(game.start(2, seed), Random(seed))
        last = [event.text for event in match.events(None) if event.kind == "log"][-1]
        if " takes " in last:
            assert "Scopa" not in last
            return
    pytest.fail("no deal ended with a sweep")


def test_the_match_ends_once_one_side_alone_leads_at_the_target():
    game, played_off = cardwright.load("scopa", target=2), 0
    for seed in range(20):
        match = finished(game.start(2, seed), Random(seed))
        *before, last = (list(map(int, row[1:])) for row in panel(match, "scores")[1:])
        assert max(last) >= 2
        assert list(match.winners) == [last.index(max(last))]
        assert all(max(row) < 2 or row[0] == row[1] for row in before)
        played_off += any(max(row) >= 2 for row in before)
    assert played_off


@pytest.mark.parametrize(
    ("table", "hand", "card"),
    [
        ("AC 2C 3C 4C", "KH 4H 2H", "KH"),
        ("7D 5C JC KC", "7H 5H KH", "7H"),
        ("KC 2C 3H 4S", "KH 2H JS", "2H"),
        ("JC QC KC KH", "7D 2S 6D", "2S"),
    ],
    ids=["sweeps", "takes the settebello", "leaves no sweep", "keeps its good cards"],
)
def test_the_bot(table, hand, card):
    assert advised_cards(dealt(table, hand)) == {card}
