import itertools
from random import Random

import pytest

import cardwright
from cardwright import Refused
from tests.games.oracle import bridge as oracle
from tests.games.oracle.bridge import BOARDS, BOTH, EW, NONE, NS, call, legal_calls
from tests.games.tricks import (
    RANKS,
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

GAME = cardwright.load("bridge")
SUITED = hands(*map(whole_suit, "CDHS"))
ALL_PASS = "Pass Pass Pass"
PASS_OUT = "Pass Pass Pass Pass"
STRAINS = ["C", "D", "H", "S", "NT"]


def start(deal=None, **options):
    return GAME.with_options(**options).start(seed=1, deal=deal)


def duplicate_score(level, strain, stakes, vulnerable, tricks):
    """For declarer's side, written out from the scoring table and not from the rules file."""
    over = tricks - 6 - level
    if over < 0:
        plain = [100 if vulnerable else 50] * 13
        doubled = [200] + [300] * 12 if vulnerable else [100, 200, 200] + [300] * 10
        return -sum(plain[:-over]) if stakes == 1 else -sum(doubled[:-over]) * stakes // 2
    each = 20 if strain in ("C", "D") else 30
    below = (each * level + 10 * (strain == "NT")) * stakes
    overtrick = {1: (each, each), 2: (100, 200), 4: (200, 400)}[stakes][vulnerable]
    game = (300, 500)[vulnerable] if below >= 100 else 50
    slam = {6: (500, 750), 7: (1000, 1500)}.get(level, (0, 0))[vulnerable]
    return below + over * overtrick + {1: 0, 2: 50, 4: 100}[stakes] + game + slam


def north_takes(tricks, auction, vulnerable=False):
    """East cashes top clubs and then leads a diamond to North, who has the rest in hearts."""
    lost = 13 - tricks
    spades = [rank + "S" for rank in RANKS]
    north = [*spades[:lost], "AD", *(rank + "H" for rank in RANKS[::-1][: tricks - 1])]
    east = [*(rank + "C" for rank in RANKS[::-1][:lost]), "2D", *spades[lost:12]]
    # North deals boards 1 and 5, and is vulnerable on the second.
    board = 5 if vulnerable else 1
    source = GAME.source.replace("Deal(number: 1)", f"Deal(number: {board})")
    game = cardwright.load_source(source) if vulnerable else GAME
    game = game.with_options(deals=board, sixteenBoards=True)
    match = game.start(seed=1, deal=hands(" ".join(north), " ".join(east)))
    call(match, f"{auction} {ALL_PASS}")
    while not match.over:
        scripted = {0: north, 1: east}.get(match.current)
        harmless = min(sorted(playable(match)), key=lambda card: card.endswith("H"))
        play(match, scripted.pop(0) if scripted else harmless)
    return match


def faces_seen(match, viewer, seat):
    (zone,) = (each for each in match.view(viewer).zones if each.id == f"hand{seat}")
    return " ".join(str(card.face) for card in zone.cards if card.face is not None)


def viewers_of(match, seat):
    return {viewer for viewer in (0, 1, 2, 3, None) if faces_seen(match, viewer, seat)}


def badges(match):
    return [seat.badge for seat in match.view(None).seats]


def conditions(match):
    """The dealer and the vulnerable sides, as the table shows them before the first call."""
    sides = tuple(side for side in (0, 1) if badges(match)[side].color == "red")
    assert badges(match)[match.current].text.endswith("Dealer")
    return match.current, sides


def test_a_bid_must_outrank_the_last():
    match = start()
    call(match, "1H")
    assert legal_calls(match)[:5] == ["Pass", "X", "1S", "1NT", "2C"]
    for name in ("1H", "1D", "XX", "8C"):
        with pytest.raises(Refused):
            call(match, name)
    call(match, "7NT")
    assert legal_calls(match) == ["Pass", "X"]


def test_only_opponents_double_and_only_the_doubled_side_redoubles():
    match = start()
    expected = [[], ["X"], [], ["X"], ["XX"], [], ["XX"], []]
    auction = ["1H", "Pass", "Pass", "X", "Pass", "Pass", "XX", "Pass"]
    for name, doubles in zip(auction, expected, strict=True):
        assert [each for each in legal_calls(match) if "X" in each] == doubles
        call(match, name)


def test_the_bidding_box_keeps_its_columns_and_drops_spent_levels():
    match = start()
    call(match, "5NT 6H")
    (offer,) = match.view(2).offers
    labels = ["Pass", "X", "XX", "6♣", "6♦", "6♥", "6♠", "6NT", "7♣", "7♦", "7♥", "7♠", "7NT"]
    assert [each.label for each in offer.values] == labels
    assert [each.label for each in offer.values if not each.enabled] == labels[2:6]
    assert sum(each.span for each in offer.values) == 3 * offer.columns == 15


def test_the_auction_lies_on_the_table_until_it_ends():
    match = start(passOutCounts=True)
    call(match, f"{PASS_OUT} 1NT Pass 3NT Pass Pass")
    assert panel(match, "auction") == (
        ("N", "E", "S", "W"),
        ("", "1NT", "Pass", "3NT"),
        ("Pass", "Pass", "", ""),
    )
    assert [each.id for each in match.view(0).panels if each.pinned] == ["auction"]
    call(match, "Pass")
    assert [each.id for each in match.view(0).panels if each.pinned] == []
    assert panel(match, "auction")[2] == ("Pass", "Pass", "Pass", "")


@pytest.mark.parametrize(
    ("auction", "contract"),
    [
        ("1H X 2H", "2♥ by North"),
        ("1H X XX", "1♥ redoubled by North"),
        ("1H X XX 1S", "1♠ by West"),
        ("1H Pass Pass X", "1♥ doubled by North"),
        ("1C 1S 2S Pass 4S", "4♠ by South"),
        ("Pass Pass Pass 1NT", "1NT by West"),
    ],
)
def test_a_bid_cancels_a_double_and_the_first_to_name_the_strain_declares(auction, contract):
    match = start()
    call(match, f"{auction} {ALL_PASS}")
    assert match.view(None).badge.text == f"{contract} · Nobody vulnerable"


@pytest.mark.parametrize(
    ("auction", "tricks", "vulnerable", "scores"),
    [
        ("3NT", 10, False, [430, 0]),
        ("2H X", 8, False, [470, 0]),
        ("1NT X XX", 8, True, [1160, 0]),
        ("3NT X", 5, False, [0, 800]),
        ("7NT", 13, False, [1520, 0]),
    ],
)
def test_a_deal_is_scored_and_itemised(auction, tricks, vulnerable, scores):
    match = north_takes(tricks, auction, vulnerable)
    assert match.scores == scores * 2
    assert match.winners == ([0, 2] if scores[0] else [1, 3])
    *items, this_deal, total = (
        [int(cell or 0) for cell in row[1:]] for row in panel(match, "summary")[1:]
    )
    assert list(map(sum, zip(*items, strict=True))) == this_deal == total == scores


@pytest.mark.parametrize("contract", ["1H", "1NT"])
def test_the_four_hands_are_set_out_once_the_deal_is_over(contract):
    match = start(deals=1)
    dealt = [held(match, f"hand{seat}") for seat in range(4)]
    call(match, f"{contract} {ALL_PASS}")
    assert "hands" not in [each.id for each in match.view(0).panels]
    play_out(match, Random(1))
    heading, *rows = panel(match, "hands")
    assert heading == ("", "♠", "♥", "♦", "♣")
    for row, name, cards in zip(rows, ("North", "East", "South", "West"), dealt, strict=True):
        suits = ([rank for rank in RANKS[::-1] if rank + suit in cards] for suit in "SHDC")
        assert row == (name, *(" ".join(ranks) or "–" for ranks in suits))


def test_every_result_of_every_contract_scores_as_the_table_says():
    every_result = """
        on PrepareGame(players) {
            for level, strain, stakes, vul, tricks in [:cartesian (from 1 to 7), (from 1 to 5),
                [1, 2, 4], [false, true], (from 0 to 13)] {
                let deal be [level: level, strain: strain, stakes: stakes]
                let margin be tricks - 6 - level
                emit Metric(name: 'score', value:
                    madeItems(deal, vul, over: margin)[:sum each => each.points] when margin >= 0
                    otherwise -failedItems(deal, vul, down: -margin)[:sum each => each.points])
            }
        }"""
    match = cardwright.load_source(GAME.source + every_result).start(seed=0, quiet=True)
    results = itertools.product(range(1, 8), STRAINS, (1, 2, 4), (False, True), range(14))
    assert [each.value for each in match.metrics] == [duplicate_score(*each) for each in results]


@pytest.mark.parametrize("declarer", range(4))
def test_dummy_is_shown_after_the_opening_lead_and_played_by_declarer(declarer):
    leader, dummy = (declarer + 1) % 4, (declarer + 2) % 4
    match = start(SUITED)
    call(match, f"{'Pass ' * declarer} 1NT {ALL_PASS}")
    assert match.to_act == [leader]
    assert [viewers_of(match, seat) for seat in range(4)] == [{0}, {1}, {2}, {3}]

    play(match, held(match, f"hand{leader}")[0])
    assert viewers_of(match, dummy) == {0, 1, 2, 3, None}
    assert viewers_of(match, declarer) == {declarer}
    assert (match.current, match.to_act, match.choices(dummy)) == (dummy, [declarer], [])
    assert playable(match) == set(held(match, f"hand{dummy}"))
    with pytest.raises(Refused):
        match.play(dummy, match.choices(declarer)[0])
    with pytest.raises(Refused, match="dummy's turn"):
        play(match, held(match, f"hand{declarer}")[0])

    while not match.metrics:
        assert match.to_act != [dummy]
        match.play(match.to_act[0], match.choices(match.to_act[0])[0])
    assert [viewers_of(match, seat) for seat in range(4)] == [{0}, {1}, {2}, {3}]
    assert [seat.controller for seat in match.view(None).seats] == [0, 1, 2, 3]


def test_dummy_follows_suit_from_its_own_hand():
    match = start(hands(whole_suit("S"), "2H", "3H 4H 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC"))
    call(match, f"1S {ALL_PASS}")
    play(match, "2H")
    assert playable(match) == {"3H", "4H"}
    with pytest.raises(Refused, match="follow hearts"):
        match.play(0, choice(match, "play", "2C"))


def test_trumps_are_sorted_first_once_there_is_a_contract():
    match = start(hands("2C AC 10D 9D JD 3H KH 4S 5S 6S 7S 8S QS"))
    assert faces_seen(match, 0, 0) == "Q♠ 8♠ 7♠ 6♠ 5♠ 4♠ K♥ 3♥ A♣ 2♣ J♦ 10♦ 9♦"
    call(match, f"1D {ALL_PASS}")
    assert faces_seen(match, 0, 0) == "J♦ 10♦ 9♦ Q♠ 8♠ 7♠ 6♠ 5♠ 4♠ K♥ 3♥ A♣ 2♣"


def test_a_passed_out_deal_is_dealt_again_by_the_same_dealer_and_not_counted():
    match = start(deals=1)
    first = held(match, "hand0")
    call(match, PASS_OUT)
    assert (match.over, conditions(match)) == (False, (0, NONE))
    assert len(held(match, "hand0")) == 13
    assert set(held(match, "hand0")) != set(first)

    match = north_finishes_a_deal(start())
    call(match, PASS_OUT)
    assert conditions(match) == (1, EW)
    assert match.view(None).badge.text.startswith("Deal 2")


def north_finishes_a_deal(match):
    call(match, f"1C {ALL_PASS}")
    while not match.metrics:
        match.play(match.to_act[0], match.choices(match.to_act[0])[0])
    return match


@pytest.mark.parametrize(
    ("options", "cycle"),
    [
        ({}, [NONE, EW, NS, BOTH]),
        ({"deals": 8}, [NONE, EW, NS, BOTH] * 2),
        ({"nonDealerVulnerable": True}, [NONE, NS, EW, BOTH]),
        ({"sixteenBoards": True}, BOARDS),
        ({"sixteenBoards": True, "deals": 17}, [*BOARDS, NONE]),
    ],
)
def test_dealer_and_vulnerability_rotate_and_level_totals_are_a_draw(options, cycle):
    match = start(passOutCounts=True, **options)
    for index, vulnerable in enumerate(cycle):
        assert conditions(match) == (index % 4, vulnerable)
        call(match, PASS_OUT)
    assert (match.over, match.scores, match.winners) == (True, [0] * 4, [])


def test_a_tie_is_played_off_by_continuing_the_cycle():
    match = start(passOutCounts=True, playOffTie=True)
    call(match, f"{PASS_OUT} " * 5)
    assert conditions(match) == (1, EW)
    call(match, f"7NT {ALL_PASS}")
    play_out(match, Random(0))
    assert (match.winners, len(panel(match, "scores"))) == ([0, 2], 8)


def random_auction(match, rng):
    """Bid a deal, and return declarer with the contract's level, strain and stakes."""
    bids, stakes, ceiling = [], 1, rng.randint(1, 20)
    while match.choices(match.to_act[0])[0].action == "call":
        seat, name = match.current, oracle.steered(legal_calls(match), ceiling, rng)
        call(match, name)
        if name[0].isdigit():
            bids, stakes = [*bids, (seat, name)], 1
        stakes = {"X": 2, "XX": 4}.get(name, stakes)
    last, name = bids[-1]
    declarer = next(seat for seat, each in bids if each[1:] == name[1:] and seat % 2 == last % 2)
    return declarer, int(name[0]), name[1:], stakes


def trick_winner(plays, trumps):
    led = plays[0][1][-1]

    def power(card):
        return card[-1] == trumps, card[-1] == led, RANKS.index(card[:-1])

    return max(plays, key=lambda each: power(each[1]))[0]


@pytest.mark.parametrize("seed", range(6))
def test_full_matches_keep_every_invariant(seed):
    match, rng, totals = GAME.start(seed=seed), Random(seed), [0, 0]
    for index, vulnerable in enumerate([NONE, EW, NS, BOTH]):
        assert (conditions(match), match.cards("trick")) == ((index, vulnerable), [])
        declarer, level, strain, stakes = random_auction(match, rng)
        for played in range(52):
            if played % 4 == 0:
                assert {len(held(match, f"hand{seat}")) for seat in range(4)} == {13 - played // 4}
            match.play(match.to_act[0], rng.choice(match.choices(match.to_act[0])))
        deal, side = tricks_seen(match)[13 * index :], declarer % 2
        check_following(deal)
        assert (len(deal), deal[0][0][0][0]) == (13, (declarer + 1) % 4)
        assert [winner for _, winner in deal] == [trick_winner(plays, strain) for plays, _ in deal]
        tricks = sum(winner % 2 == side for _, winner in deal)
        score = duplicate_score(level, strain, stakes, side in vulnerable, tricks)
        totals[side if score > 0 else 1 - side] += abs(score)
        assert match.scores == totals * 2
    assert match.over
    assert match.winners == [seat for seat in range(4) if totals[seat % 2] > totals[1 - seat % 2]]
    assert panel(match, "scores")[-1][2:] == tuple(map(str, totals))
