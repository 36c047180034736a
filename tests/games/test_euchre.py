from random import Random

import pytest

from cardwright import Choice, Refused
from tests.games.euchre import MIXED, SWEEP, dealt, discard, in_hearts, offered, say, start
from tests.games.tricks import (
    RANKS,
    check_following,
    code,
    held,
    panel,
    play,
    playable,
    tricks_seen,
)

SAME_COLOR = {"C": "S", "S": "C", "D": "H", "H": "D"}


def finish_deal(match):
    while not match.over and offered(match) == {("play", None)}:
        match.play(match.to_act[0], match.choices(match.to_act[0])[0])
    return match


def active(match):
    return [seat for seat, view in enumerate(match.view(None).seats) if view.active]


def calls(*suits):
    return {(action, suit) for action in ("call", "alone") for suit in suits}


def test_only_the_turned_suit_is_called_first_and_only_the_others_second():
    assert offered(start(MIXED, passes=3)) == calls("hearts") | {("pass", None)}
    match = start(MIXED, passes=4)
    assert offered(match) == calls("clubs", "diamonds", "spades") | {("pass", None)}
    assert held(match, "upcard") == []
    say(match, "call", "clubs")
    assert (match.to_act, offered(match)) == ([0], {("play", None)})


def test_the_dealer_takes_the_turned_card_and_discards_any_of_the_six_unseen():
    match = start(MIXED)
    say(match, "call", "hearts")
    assert (match.to_act, len(match.choices(3))) == ([3], 6)
    heard = len(match.events(0))
    discard(match, "QC")
    assert set(held(match, "hand3")) == {"AH", "KH", "9D", "JS", "9H"}
    (moved,) = (event for event in match.events(0, heard) if event.kind == "moved")
    assert [card.face for card in moved.cards] == [None]


def test_a_led_left_bower_calls_for_trumps():
    match = in_hearts(MIXED)
    play(match, "JD")
    assert playable(match) == {"10H"}
    with pytest.raises(Refused, match=r"follow hearts.*left bower"):
        play(match, "AD")


def test_the_left_bower_never_follows_its_printed_suit():
    match = in_hearts(MIXED)
    play(match, "9C KC 10C QC  AD QD 9D")
    assert playable(match) == {"JD", "AC", "KS", "10S"}
    play(match, "JD")
    assert match.to_act == [0]


def test_the_right_bower_beats_the_left_which_beats_the_ace():
    match = in_hearts(MIXED)
    play(match, "JD 10H JH AH")
    assert match.to_act == [2]
    match = in_hearts(dealt("AH", "JD", "KH", "QH", up="9H"))
    play(match, "AH JD KH QH")
    assert match.to_act == [1]


def test_the_left_bower_is_shown_among_the_trumps():
    match = in_hearts(dealt("JD AD 10H JH AS", up="9H"))
    (zone,) = (zone for zone in match.view(0).zones if zone.id == "hand0")
    shown = [card.face["rank"] + card.face["suit"][0].upper() for card in zone.cards]
    assert shown[2:] == ["10H", "JD", "JH"]


def test_a_passed_out_deal_scores_nothing_and_moves_on():
    match = start(MIXED, passes=8)
    assert (match.scores, match.to_act) == ([0] * 4, [1])
    assert [len(held(match, f"hand{seat}")) for seat in range(4)] == [5] * 4
    assert panel(match, "summary")[1] == ("Passed out", "0", "0")
    match = start(MIXED, passes=8, deals=1)
    assert (match.over, match.winners) == (True, [])


@pytest.mark.parametrize(
    ("maker", "action", "scores"),
    [(0, "call", [2, 0]), (0, "alone", [4, 0]), (1, "call", [2, 0]), (3, "alone", [2, 0])],
)
def test_five_tricks_score_two_or_four_alone_and_a_euchre_two(maker, action, scores):
    assert finish_deal(in_hearts(SWEEP, maker, action)).scores == scores * 2


@pytest.mark.parametrize("maker", range(4))
@pytest.mark.parametrize("passes", [0, 4])
def test_a_lone_makers_partner_has_no_turn_and_is_back_for_the_next_deal(maker, passes):
    match, out = start(MIXED, passes=passes + maker), (maker + 2) % 4
    say(match, "alone", "clubs" if passes else "hearts")
    assert active(match) == sorted({0, 1, 2, 3} - {out})
    if not passes and out != 3:
        discard(match, "9D")
    assert (match.to_act, len(held(match, f"hand{out}"))) == ([1 if out == 0 else 0], 5)
    tricks = tricks_seen(finish_deal(match))
    assert [len(plays) for plays, _ in tricks] == [3] * 5
    assert out not in {seat for plays, _ in tricks for seat, _ in plays}
    assert (active(match), match.to_act) == ([0, 1, 2, 3], [1])
    assert [len(held(match, f"hand{seat}")) for seat in range(4)] == [5] * 4


def test_a_stuck_dealer_must_call():
    assert ("pass", None) in offered(start(MIXED, passes=3, stickTheDealer=True))
    match = start(MIXED, passes=7, stickTheDealer=True)
    assert offered(match) == calls("clubs", "diamonds", "spades")


def test_ordering_up_a_partner_can_mean_going_alone():
    match = start(MIXED, passes=1, partnerGoesAlone=True)
    assert offered(match) == {("alone", "hearts"), ("pass", None)}
    for passes in (0, 2, 3, 5):
        assert "call" in dict(offered(start(MIXED, passes=passes, partnerGoesAlone=True)))


@pytest.mark.parametrize(
    ("rule", "action", "asked"),
    [
        ("never", "alone", False),
        ("loner", "call", False),
        ("loner", "alone", True),
        ("always", "call", True),
    ],
)
def test_a_lone_defender_scores_four_for_a_euchre(rule, action, asked):
    match = in_hearts(SWEEP, 3, action, defendAlone=rule)
    assert (("defend", None) in offered(match)) == asked
    if asked:
        say(match, "defend")
        assert 2 not in active(match)
    assert finish_deal(match).scores[:2] == [4 if asked else 2, 0]


def test_no_trump_has_no_bowers():
    assert ("call", "notrump") not in offered(start(MIXED, noTrump=True))
    match = start(MIXED, passes=4, noTrump=True)
    say(match, "call", "notrump")
    play(match, "JD")
    assert playable(match) == {"AD", "10D"}
    play(match, "10D QD 9D")
    assert match.to_act == [2]


def test_the_match_ends_at_the_target():
    for target, over in ((4, True), (5, False)):
        assert finish_deal(in_hearts(SWEEP, 0, "alone", target=target)).over == over


def suit_of(card, trump):
    return trump if card == "J" + SAME_COLOR[trump] else card[-1]


def power(card, led, trump):
    bowers = {"J" + trump: 21, "J" + SAME_COLOR[trump]: 20}
    suit = suit_of(card, trump)
    return suit == trump, suit == led, bowers.get(card, RANKS.index(card[:-1]))


def random_match(seed):
    """A finished match, and for each deal its call as (seat, choice), or None if passed out."""
    match, rng, deals = start(seed=seed), Random(seed), []
    while not match.over:
        zones = ["stock", "upcard", *(f"hand{seat}" for seat in range(4))]
        assert [len(match.cards(zone)) for zone in zones] == [3, 1, 5, 5, 5, 5]
        assert len({code(card) for zone in zones for card in match.cards(zone)}) == 24
        call = None
        for turn in range(8):
            seat = (len(deals) + turn) % 4
            assert match.to_act == [seat]
            move = Choice("pass") if rng.random() < 0.7 else rng.choice(match.choices(seat))
            match.play(seat, move)
            if move.action != "pass":
                call = seat, move
                break
        while not match.over and ("pass", None) not in offered(match):
            match.play(match.to_act[0], rng.choice(match.choices(match.to_act[0])))
        deals.append(call)
    return match, deals


def test_full_matches_keep_every_invariant():
    results = set()
    for seed in range(30):
        match, deals = random_match(seed)
        tricks, totals = tricks_seen(match), [0, 0]
        for number, call in enumerate(deals):
            assert max(totals) < 10
            if call is None:
                results.add("passed out")
                continue
            maker, trump, alone = call[0], call[1].value[0].upper(), call[1].action == "alone"
            deal, tricks = tricks[:5], tricks[5:]
            check_following(deal, lambda card, trump=trump: suit_of(card, trump))
            order = [(number + n) % 4 for n in range(4)]
            playing = [seat for seat in order if not alone or seat != (maker + 2) % 4]
            assert [seat for seat, _ in deal[0][0]] == playing
            for plays, winner in deal:
                led = suit_of(plays[0][1], trump)
                assert winner == max((power(card, led, trump), seat) for seat, card in plays)[1]
            took = sum(winner % 2 == maker % 2 for _, winner in deal)
            points = -2 if took < 3 else 1 if took < 5 else 4 if alone else 2
            totals[(maker + (points < 0)) % 2] += abs(points)
            results.add(points)
        best = totals.index(max(totals))
        assert (tricks, max(totals) >= 10) == ([], True)
        assert (match.scores, match.winners) == (totals * 2, [best, best + 2])
    assert results >= {"passed out", -2, 1, 2}
