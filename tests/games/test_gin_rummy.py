"""Gin Rummy: the turn, the showdown and the score; its melds against a brute force; its bot."""

from functools import cache, partial
from random import Random

import pytest

import cardwright
from cardwright import Choice, Refused
from cardwright.bots import Observation
from tests.games import gin_oracle as oracle
from tests.games.playing import finished
from tests.games.tricks import advised, advised_cards, choice, code, hands, held, panel

KNOCKER = "6S 7S 8S 2H 3H 4H QC QD QH KD"
"""Taking the 5♦ for the K♦ leaves 5."""
JUNK = "AC 3C 7C 9C 2D 7D 9D 8H 10H KS"
"""66 points, none of which goes on the knocker's melds."""

game = cache(partial(cardwright.load, "gin-rummy"))


def dealt(mine, theirs, upcard, stock="", **options):
    """`stock` is in the order of drawing."""
    deal = hands(mine, theirs) | {"discards": [upcard]}
    if stock:
        used = f"{mine} {theirs} {upcard} {stock}".split()
        deal["stock"] = [card for card in oracle.DECK if card not in used] + stock.split()[::-1]
    return game(**options).start(seed=1, deal=deal)


def do(match, *steps):
    """Each step is an action's name, and for some a card."""
    for step in steps:
        match.play(match.to_act[0], choice(match, *step.split()))
    return match


def actions(match):
    return {each.action for each in match.choices(match.to_act[0])}


def offered(match, action):
    names = {card.id: code(card) for card in match.cards(f"hand{match.to_act[0]}")}
    return {names[c.cards[0]] for c in match.choices(match.to_act[0]) if c.action == action}


def groups(match, seat, zone):
    (found,) = (each for each in match.view(seat).zones if each.id == zone)
    faces = {c.key: c.face["rank"] + c.face["suit"][0].upper() for c in found.cards if c.face}
    return [(group.label, " ".join(faces[key] for key in group.cards)) for group in found.groups]


def knock_label(match):
    return next((offer.label for offer in match.offers(0) if offer.action == "knock"), None)


def knocked(theirs, mine=KNOCKER, upcard="5D", **options):
    return do(dealt(mine, theirs, upcard, **{"deals": 1} | options), "take", "knock")


def test_each_has_ten_cards_and_one_is_turned_up():
    match = cardwright.load("gin-rummy").start(seed=3)
    counts = {zone.id: zone.count for zone in match.view(0).zones}
    assert counts == {"stock": 31, "discards": 1, "hand0": 10, "hand1": 10}


def test_the_upcard_is_offered_to_each_and_then_the_first_player_must_draw():
    match = dealt(KNOCKER, JUNK, "JC")
    for seat in (0, 1):
        assert (match.to_act, actions(match)) == ([seat], {"take", "pass"})
        do(match, "pass")
    assert (match.to_act, actions(match)) == ([0], {"draw"})
    do(match, "draw", "discard KD")
    assert (match.to_act, actions(match)) == ([1], {"draw", "take"})


@pytest.mark.parametrize(
    ("steps", "following"), [(["take", "discard KD"], 1), (["pass", "take", "discard KS"], 0)]
)
def test_taking_the_first_upcard_is_a_turn_and_play_goes_on_as_usual(steps, following):
    match = do(dealt(KNOCKER, JUNK, "JC"), *steps)
    assert (match.to_act, actions(match)) == ([following], {"draw", "take"})


def test_the_card_just_taken_cannot_be_discarded_until_a_later_turn():
    match = do(dealt(KNOCKER, JUNK, "JC"), "take")
    assert offered(match, "discard") == set(KNOCKER.split())
    with pytest.raises(Refused, match="just taken"):
        do(match, "discard JC")
    do(match, "discard KD", "draw", "discard KS", "draw")
    assert offered(match, "discard") == set(held(match, "hand0"))


def test_nor_can_it_be_thrown_to_knock():
    match = do(dealt("6S 7S 8S 2H 3H 4H QC QD QH 5D", JUNK, "KD", deals=1), "take")
    assert knock_label(match) == "Knock with 10"
    assert held(do(match, "knock"), "discards") == ["5D"]


def test_a_hand_is_shown_by_its_melds_with_its_count_to_its_player_alone():
    match = dealt(KNOCKER, JUNK, "5D")
    melds = [("Run", "6S 7S 8S"), ("Run", "2H 3H 4H"), ("Set", "QC QD QH")]
    assert groups(match, 0, "hand0") == [*melds, ("Deadwood 10", "KD")]
    assert groups(do(match, "take"), 0, "hand0") == [*melds, ("Deadwood 15", "5D KD")]
    assert groups(match, 1, "hand0") == groups(match, None, "hand0") == []


@pytest.mark.parametrize(("spare", "label"), [("AD", "Knock with 10"), ("2C", None)])
def test_ten_points_may_knock_and_eleven_may_not(spare, label):
    match = do(dealt(f"6S 7S 8S 2H 3H 4H 4C 5C KD {spare}", "", "9S"), "take")
    assert knock_label(match) == label


def test_the_ace_is_low_only():
    match = dealt("AS 2S 3S QH KH AH 5C 7D 9C JD", "", "8S")
    assert groups(match, 0, "hand0")[:-1] == [("Run", "AS 2S 3S")]


def test_a_knocker_with_a_choice_of_discards_is_asked_and_cannot_go_back():
    match = do(dealt("6S 7S 8S 2H 3H 4H QC QD QH 4D", JUNK, "5D", "6C", deals=1), "pass", "pass")
    do(match, "draw", "knock")
    assert (actions(match), offered(match, "knockWith")) == ({"knockWith"}, {"4D", "6C"})
    assert advised_cards(match) == {"6C"}
    assert do(match, "knockWith 4D").scores == [66 - 6, 0]


def test_the_knocker_scores_the_difference():
    match = do(dealt(KNOCKER, JUNK, "5D", "AD", deals=1), "pass", "pass", "draw", "knock")
    assert do(match, "knockWith KD").scores == [66 - 1, 0]


def test_a_run_grows_twice():
    match = knocked("5S 4S 7C 9C 2D 7D 9D 8H 10H KS")
    assert match.scores == [62 - 5, 0]
    for seat in (0, 1, None):
        assert ("Run + 5♠ 4♠", "6S 7S 8S") in groups(match, seat, "hand0")
        assert ("Laid off", "4S 5S") in groups(match, seat, "hand1")
    assert ("Laid off", "", "4♠ 5♠") in panel(match, "summary")


def test_the_defender_takes_a_card_out_of_a_set_if_another_can_then_follow_it_onto_a_run():
    match = knocked("9S 9C 9D 9H 10S AC 3C 7C 2D 7D")
    assert groups(match, 0, "hand1")[:2] == [("Set", "9C 9D 9H"), ("Laid off", "9S 10S")]
    assert match.scores == [20 - 5, 0]


def test_a_fourth_card_goes_on_a_set_and_nothing_goes_on_deadwood():
    match = knocked("QS 5C 5S AC 3C 7C 9C 9D 8H 10H", mine=KNOCKER.replace("6S", "9S"))
    assert ("Set + Q♠", "QC QD QH") in groups(match, 1, "hand0")
    assert match.scores == [57 - 5, 0]


@pytest.mark.parametrize(("spare", "scores"), [("2D", [0, 27]), ("4D", [0, 25]), ("5C", [1, 0])])
def test_the_same_deadwood_or_less_undercuts(spare, scores):
    assert knocked(f"7C 8C 9C 10C 8H 9H 10H JH AD {spare}").scores == scores


def test_laying_off_everything_is_an_undercut_and_not_a_gin():
    assert knocked("7C 8C 9C 10C 8H 9H 10H JH 5S QS").scores == [0, 5 + 25]


def test_nothing_is_laid_off_on_gin():
    match = do(dealt(KNOCKER, "5S 4S QS 7C 8C 9C 8H 9H 10H JH", "9S", deals=1), "take")
    assert knock_label(match) == "Gin!"
    assert do(match, "knock").scores == [25 + 19, 0]


@pytest.mark.parametrize(("big", "label", "bonus"), [(False, "Gin!", 25), (True, "Big gin!", 31)])
def test_eleven_melded_cards_are_a_big_gin_with_that_option(big, label, bonus):
    match = do(dealt(KNOCKER.replace("KD", "5H"), JUNK, "9S", deals=1, bigGin=big), "take")
    assert knock_label(match) == label
    assert do(match, "knock").scores == [bonus + 66, 0]
    assert len(held(match, "hand0")) == 10 + big


@pytest.mark.parametrize(
    ("upcard", "drawn", "label"),
    [
        ("4D", "4C", "Knock with 4"),
        ("4D", "5C", None),
        ("JC", "10C", "Knock with 10"),
        ("AD", "AS", None),
        ("AD", "9S", "Gin!"),
    ],
)
def test_in_oklahoma_the_upcard_is_the_limit_and_an_ace_calls_for_gin(upcard, drawn, label):
    match = dealt(KNOCKER, JUNK, upcard, drawn, oklahoma=True)
    assert knock_label(do(match, "pass", "pass", "draw")) == label


def down_to_two(**options):
    """Each throws whatever they draw, until the first player has drawn the last card but two."""
    used = f"{KNOCKER} {JUNK} JC 5D".split()
    stock = " ".join([card for card in oracle.DECK if card not in used][:28])
    match = do(dealt(KNOCKER, JUNK, "JC", f"{stock} 5D", **options), "pass", "pass")
    for card in stock.split():
        do(match, "draw", f"discard {card}")
    assert len(held(do(match, "draw"), "stock")) == 2
    return match


def test_a_discard_with_two_cards_in_the_stock_voids_the_hand_and_the_deal_moves_on():
    match = do(down_to_two(), "discard KD")
    assert (match.scores, len(held(match, "stock"))) == ([0, 0], 31)
    assert (match.to_act, actions(match)) == ([1], {"take", "pass"})
    assert panel(match, "scores")[1:] == (("1", "0", "0"),)


def test_that_last_discard_may_still_be_a_knock():
    assert do(down_to_two(), "knock", "knockWith KD").scores == [61, 0]


def test_the_showdown_is_held_and_summed_up_before_the_next_deal_hides_the_hands_again():
    match = do(dealt(KNOCKER, JUNK, "5D"), "take")
    heard = match.witnessed(1)
    events = do(match, "knock").events(1, heard)
    shown = next(n for n, e in enumerate(events) if e.kind == "grouped" and e.zone == "hand0")
    summed = next(n for n, e in enumerate(events) if e.kind == "panel" and e.open)
    between = [event.kind for event in events[shown:summed]]
    assert between.count("pause") >= 4
    assert "moved" not in between
    (hand,) = (zone for zone in match.view(1).zones if zone.id == "hand0")
    assert ({card.face for card in hand.cards}, hand.groups) == ({None}, ())


@pytest.mark.parametrize(("target", "scores"), [(61, [61 + 100 + 25, 0]), (62, [61, 0])])
def test_reaching_the_target_ends_the_game_with_its_bonuses(target, scores):
    match = knocked(JUNK, deals=0, target=target)
    assert (match.scores, match.over) == (scores, target == 61)


def test_both_players_add_25_for_each_hand_that_they_won():
    match = finished(cardwright.load("gin-rummy").start(seed=2, quiet=True), Random(2), advised=1)
    won = [[m.value for m in match.metrics if m.seat == seat] for seat in (0, 1)]
    assert all(won)
    assert match.winners == [seat for seat in (0, 1) if sum(won[seat]) >= 100]
    for seat, gains in enumerate(won):
        assert match.scores[seat] == sum(gains) + 25 * len(gains) + 100 * (seat in match.winners)


def tangle(rng, ranks):
    """The cards of a few neighbouring ranks, shuffled: nearly all could be in a set or a run."""
    low = rng.randint(1, 14 - ranks)
    cards = [card for card in oracle.DECK if low <= oracle.height(card) < low + ranks]
    return rng.sample(cards, len(cards))


def deadwood_shown(match, zone):
    """Checks that the groups are lawful and hold each card once."""
    shown = [(label, cards.split()) for label, cards in groups(match, int(zone[-1]), zone)]
    assert sorted(card for _, cards in shown for card in cards) == sorted(held(match, zone))
    melds = [frozenset(cards) for label, cards in shown if label[:3] in ("Run", "Set")]
    assert all(map(oracle.is_meld, melds))
    left = sum(oracle.points(cards) for label, cards in shown if label.startswith("Deadwood"))
    assert left == 0 or shown[-1][0] == f"Deadwood {left}"
    return left, melds


def test_least_deadwood_and_the_knocks_on_offer_agree_with_a_brute_force():
    rng, contested = Random(1), 0
    for _ in range(80):
        cards = tangle(rng, rng.randint(3, 6))[:11]
        match = dealt(" ".join(cards[:10]), "", cards[10], deals=1)
        assert deadwood_shown(match, "hand0")[0] == oracle.least_deadwood(cards[:10])
        assert deadwood_shown(do(match, "take"), "hand0")[0] == oracle.least_deadwood(cards)
        left = {card: oracle.least_deadwood(set(cards) - {card}) for card in cards[:10]}
        best, knocks = min(left.values()), {card for card in left if left[card] <= 10}
        label = "Gin!" if best == 0 else f"Knock with {best}" if knocks else None
        assert knock_label(match) == label
        if best > 0 and len(knocks) > 1:
            assert offered(do(match, "knock"), "knockWith") == knocks
        melds = oracle.melds_in(cards)
        contested += any(len(one & other) == 1 for one in melds for other in melds)
    assert contested > 40


def test_the_defenders_melds_and_lay_offs_agree_with_a_brute_force():
    rng, compared, laid_off = Random(2), 0, 0
    while compared < 60:
        cards = tangle(rng, rng.randint(6, 8))
        if not 0 < oracle.least_deadwood(cards[:10]) <= 10:
            continue
        match = dealt(" ".join(cards[:10]), " ".join(cards[10:20]), cards[20], cards[21], deals=1)
        do(match, "pass", "pass", "draw", "knock")
        if not match.over:
            match.play(0, rng.choice(match.choices(0)))
        mine, melds = deadwood_shown(match, "hand0")
        theirs = oracle.best_defence(cards[10:20], melds if mine else [])
        assert mine == oracle.least_deadwood(held(match, "hand0"))
        assert deadwood_shown(match, "hand1")[0] == theirs
        undercut = 0 < mine >= theirs
        expected = [0, mine - theirs + 25] if undercut else [theirs - mine + 25 * (mine == 0), 0]
        assert match.scores == expected
        compared += 1
        laid_off += theirs < oracle.least_deadwood(cards[10:20])
    assert laid_off > 20


@pytest.mark.parametrize(("upcard", "action"), [("8C", "take"), ("7H", "take"), ("KH", "pass")])
def test_the_bot_takes_an_upcard_only_to_use_it(upcard, action):
    assert advised(dealt(JUNK, KNOCKER, upcard)) == Choice(action)


def test_the_bot_throws_a_high_card_that_goes_with_nothing_and_knocks_when_it_can():
    match = do(dealt("2C 3C 4C 10D JD KS 5H 6S 8C AD", "", "AC"), "take")
    assert advised_cards(match) == {"KS"}
    assert advised(do(dealt(KNOCKER, JUNK, "5D"), "take")) == Choice("knock")


def test_the_bot_has_a_discard_when_its_only_deadwood_is_the_card_just_taken():
    match = dealt("6S 7S 8S 9S 2H 3H 4H QC QD QH", JUNK, "AD", oklahoma=True)
    assert advised_cards(do(match, "take")) <= {"6S", "9S"}


@pytest.mark.parametrize(("taken", "thrown"), [("KD", "JH"), ("JC", "KS")])
def test_the_bot_remembers_what_was_picked_up_and_does_not_feed_it(taken, thrown):
    mine, theirs = "2C 3C 4C KS JH 5H 6S 8C AD 2D", "7D 9D 9H 3H 4S 5D 6C 7H 8S 10C"
    match = do(dealt(mine, theirs, taken, "AC"), "pass", "take", "discard 7D", "draw")
    assert advised_cards(match) == {thrown}
    for seed in range(5):
        assert taken in held(Observation(match, 0).imagine(Random(seed)), "hand1")
