from random import Random

import pytest

from cardwright import Choice, Refused
from tests.games.spades import MIXED, SUITED, bid, start
from tests.games.tricks import (
    RANKS,
    advised,
    advised_cards,
    check_following,
    choice,
    held,
    panel,
    play,
    play_out,
    playable,
    tricks_seen,
)


def offered(match):
    return [each.value for each in match.choices(match.to_act[0])]


def actions(match):
    return {each.action for each in match.choices(match.to_act[0])}


def finish_deal(match):
    rng = Random(0)
    while not match.over and actions(match) == {"play"}:
        match.play(match.to_act[0], rng.choice(match.choices(match.to_act[0])))
    return match


def summary(match):
    return {row[0]: row[1:] for row in panel(match, "summary")[1:]}


def taking(match, wanted):
    """The match after its deal is played so that each named seat, or pair, takes so many tricks."""
    for seed in range(2000):
        fork, rng = match.fork(), Random(seed)
        for _ in range(52):
            fork.play(fork.to_act[0], rng.choice(fork.choices(fork.to_act[0])))
        (a, c), (b, d) = (map(int, cell.split(" + ")) for cell in summary(fork)["Tricks"])
        took = {0: a, 1: b, 2: c, 3: d, (0, 2): a + c}
        if all(took[who] == tricks for who, tricks in wanted.items()):
            return fork
    pytest.fail(f"no play of this deal gives {wanted}")


def sees_hand(match, seat):
    (zone,) = (zone for zone in match.view(seat).zones if zone.id == f"hand{seat}")
    return [card.face is not None for card in zone.cards] == [True] * len(zone.cards)


def far_behind(**options):
    """Seats 1 and 3 trail by 150 as the second deal starts, with seat 1 to bid."""
    return finish_deal(start(SUITED, [12, 1, 1, 1], blindNil=True, **options))


def test_the_bids_of_a_side_add_up_to_at_most_thirteen():
    match = start(bids=[9, 13])
    assert offered(match) == [0, 1, 2, 3, 4]
    assert [each.label for each in match.view(2).offers[0].values][:2] == ["Nil", "1"]
    assert len(match.view(2).offers[0].values) == 14
    with pytest.raises(Refused):
        bid(match, 5)
    bid(match, 4)
    assert offered(match) == [0]


def test_the_second_partner_brings_the_contract_up_to_the_minimum():
    match = start(bids=[1, 4], minimumBid=4)
    assert offered(match) == list(range(3, 13))
    bid(match, 3)
    assert offered(match) == list(range(10))


def test_spades_are_not_led_until_broken():
    match = start(MIXED, [3, 3, 3, 3])
    with pytest.raises(Refused, match="not been broken"):
        play(match, "AS")
    play(match, "3C 2C 4S 4C")
    assert {"KS", "9S"} <= playable(match)
    assert "AS" in playable(start(MIXED, [3, 3, 3, 3], spadesAnyTime=True))


def test_a_leader_with_only_spades_may_lead_them():
    assert len(playable(start(SUITED, [3, 3, 3, 3]))) == 13


def test_a_player_must_follow_suit_but_need_not_trump():
    match = start(MIXED, [3, 3, 3, 3])
    play(match, "3C")
    with pytest.raises(Refused, match="must follow clubs"):
        play(match, "3S")
    play(match, "2C")
    assert len(playable(match)) == 13


@pytest.mark.parametrize(("helps", "score", "bags"), [(False, -138, "2"), (True, -59, "1")])
def test_a_nil_takes_two_and_a_partner_who_bid_four_takes_three(helps, score, bags):
    match = taking(start(MIXED, [3, 0, 3, 4], nilTricksHelp=helps), {1: 2, 3: 3})
    assert (match.scores[1], summary(match)["Bags carried"][1]) == (score, bags)


def test_the_summary_of_a_deal_ends_with_the_totals():
    assert panel(finish_deal(start(SUITED, [4, 1, 1, 1])), "summary")[-1] == ("Total", "58", "-20")


def test_two_nils_are_scored_one_by_one():
    match = finish_deal(start(SUITED, [0, 0, 0, 0], bagLimit=0))
    assert match.scores[:2] == [-100 + 100 + 13, 200]


def test_bags_carry_over_and_landing_exactly_on_ten_costs_a_hundred():
    match = finish_deal(start(SUITED, [4, 1, 1, 1]))
    assert (match.scores[0], summary(match)["Bags carried"][0]) == (58, "8")
    bid(match, 2, 2, 2, 2)
    match = taking(match, {(0, 2): 6})
    assert (match.scores[0], summary(match)["Bags carried"][0]) == (58 + 42 - 100, "0")


@pytest.mark.parametrize(
    ("limit", "penalty", "left"), [(10, 100, "1"), (5, 100, "1"), (0, 0, None)]
)
def test_eleven_bags_under_each_limit(limit, penalty, left):
    match = finish_deal(start(SUITED, [1, 1, 1, 1], bagLimit=limit))
    assert match.scores[0] == 31 - penalty
    assert summary(match).get("Bags carried", [None])[0] == left


def test_five_bags_cost_fifty_at_the_lower_limit():
    assert finish_deal(start(SUITED, [7, 1, 1, 1], bagLimit=5)).scores[0] == 85 - 50


def test_the_last_trick_is_held_before_the_score_appears():
    match = finish_deal(start(MIXED, [3, 3, 3, 3], deals=1))
    events = match.events(None)
    last = max(i for i, e in enumerate(events) if e.kind == "moved" and e.destination == "trick")
    kinds = [event.kind for event in events[last + 1 :]]
    assert kinds.index("pause") < kinds.index("moved") < kinds.index("panel")
    assert len(tricks_seen(match)) == 13


def test_a_side_that_falls_to_the_floor_loses():
    for floor, over in ((-200, True), (-300, False)):
        match = finish_deal(start(SUITED, [10, 7, 1, 6], floor=floor))
        assert (match.scores[1], match.over) == (-130, False)
        bid(match, 4, 1, 3, 1)
        match = taking(match, {(0, 2): 7})
        assert (match.scores[1], match.over) == (-200, over)
        assert list(match.winners or []) == ([0, 2] if over else [])


def test_level_totals_at_the_target_play_another_deal():
    match = taking(start(MIXED, [3, 3, 3, 3], target=100), {(0, 2): 6})
    bid(match, 3, 3, 3, 3)
    match = taking(match, {(0, 2): 7})
    assert (match.scores, match.over) == ([121] * 4, False)
    bid(match, 3, 3, 3, 3)
    match = taking(match, {(0, 2): 6})
    assert (match.scores[:2], match.winners) == ([181, 182], [1, 3])


def test_level_totals_after_a_set_number_of_deals_are_a_draw():
    match = taking(start(MIXED, [5, 5, 5, 5], deals=1), {(0, 2): 6})
    assert (match.scores, match.over, match.winners) == ([-100] * 4, True, [])


def test_only_a_side_a_hundred_behind_is_dealt_face_down():
    assert actions(start(blindNil=True)) == {"bid"}
    assert actions(finish_deal(start(SUITED, [12, 1, 1, 1]))) == {"bid"}
    for bids, expected in (([7, 1, 1, 1], {"look", "blind"}), ([6, 1, 1, 1], {"bid"})):
        assert actions(finish_deal(start(SUITED, bids, blindNil=True))) == expected
    match = far_behind()
    assert [sees_hand(match, seat) for seat in range(4)] == [True, False, True, False]


def test_looking_at_the_cards_gives_up_blind_nil():
    match = far_behind()
    match.play(1, Choice("look"))
    assert (match.to_act, actions(match)) == ([1], {"bid"})
    assert (sees_hand(match, 1), sees_hand(match, 3)) == (True, False)


@pytest.mark.parametrize(("tricks", "points"), [(0, "200"), (1, "-200")])
def test_a_blind_nil_swaps_two_cards_and_is_worth_double(tricks, points):
    match = far_behind()
    match.play(1, Choice("blind"))
    bid(match, 3)
    match.play(3, Choice("look"))
    bid(match, 3, 3)
    for giver, receiver in ((1, 3), (3, 1)):
        assert (match.to_act, actions(match)) == ([giver], {"pass"})
        cards = advised_cards(match)
        match.play(giver, choice(match, "pass", *cards))
        assert cards <= set(held(match, f"hand{receiver}"))
    assert (match.to_act, [len(held(match, f"hand{n}")) for n in range(4)]) == ([1], [13] * 4)
    assert summary(taking(match, {1: tricks}))["Nil"] == ("0", points)


def test_partners_who_both_bid_blind_nil_swap_once():
    match = far_behind()
    for seat in (1, 3):
        match.play(seat, Choice("blind"))
        bid(match, 3)
    for seat in (1, 3):
        match.play(seat, match.choices(seat)[0])
    assert (match.to_act, actions(match)) == ([1], {"play"})


def score(bids, tricks, bags):
    """One side's points for a deal, and the bags that it then carries."""
    contract = sum(bids)
    toward = sum(took for bid, took in zip(bids, tricks, strict=True) if bid)
    extra = sum(tricks) - toward + max(toward - contract, 0)
    points = 10 * contract if toward >= contract else -10 * contract
    points += sum(-100 if took else 100 for bid, took in zip(bids, tricks, strict=True) if not bid)
    penalties, bags = divmod(bags + extra, 10)
    return points + extra - 100 * penalties, bags


def test_full_matches_keep_every_invariant():
    endings = set()
    for seed in range(16):
        match, rng, bids = start(seed=seed, target=200), Random(seed), []
        while not match.over:
            seat = match.to_act[0]
            modest = actions(match) == {"bid"} and rng.random() < 0.85
            choices = list(match.choices(seat))
            move = rng.choice((modest and choices[2:4]) or choices)
            bids += [(seat, move.value)] if move.action == "bid" else []
            match.play(seat, move)
        tricks, totals, bags = tricks_seen(match), [0, 0], [0, 0]
        assert len(tricks) * 4 == len(bids) * 13
        for number in range(len(bids) // 4):
            assert all(-200 < total < 200 for total in totals) or totals[0] == totals[1]
            deal, said = tricks[13 * number :][:13], dict(bids[4 * number :][:4])
            assert list(said) == [(number + n) % 4 for n in range(4)]
            assert deal[0][0][0][0] == number % 4
            check_following(deal)
            for plays, winner in deal:
                suit = "S" if any(card[-1] == "S" for _, card in plays) else plays[0][1][-1]
                rivals = [
                    (RANKS.index(card[:-1]), seat) for seat, card in plays if card[-1] == suit
                ]
                assert winner == max(rivals)[1]
            for side in (0, 1):
                pair = (side, side + 2)
                took = [sum(winner == seat for _, winner in deal) for seat in pair]
                points, bags[side] = score([said[seat] for seat in pair], took, bags[side])
                totals[side] += points
        assert max(totals) >= 200 or min(totals) <= -200
        best = totals.index(max(totals))
        assert (match.scores, match.winners) == (totals * 2, [best, best + 2])
        rows = summary(match)
        items = [
            rows.get(name, "00") for name in ("Contract", "Nil", "Extra tricks", "Bag penalty")
        ]
        assert [sum(int(row[side]) for row in items) for side in (0, 1)] == [
            int(cell) for cell in rows["This deal"]
        ]
        endings.add(max(totals) >= 200)
    assert endings == {True, False}


def test_bots_finish_a_match_with_blind_nil():
    match = far_behind(target=200)
    assert advised(match).action == "look"
    assert play_out(match, Random(0), quick=range(4)).winners in ([0, 2], [1, 3])
