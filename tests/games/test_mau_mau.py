import random

import pytest

import cardwright
from cardwright import Choice, Refused
from cardwright.engines.cards.hints import may_hold
from tests.games.playing import notices
from tests.games.tricks import advised, choice, code, held

RANKS = ["7", "8", "9", "10", "J", "Q", "K", "A"]
DECK = [rank + suit for suit in "CSHD" for rank in RANKS]
SUITS = {"clubs", "spades", "hearts", "diamonds"}


def start(*hands, top, draws="", **options):
    """The hands are all of one size, which becomes the deal's. `draws` come up in order."""
    deal = {f"hand{seat}": hand.split() for seat, hand in enumerate(hands)}
    named = " ".join([*hands, top, draws]).split()
    deal["discard"] = [top]
    deal["stock"] = [card for card in DECK if card not in named] + draws.split()[::-1]
    game = cardwright.load("mau-mau", handSize=len(deal["hand0"]), **options)
    return game.start(players=len(hands), seed=1, deal=deal)


def options(match):
    """The choices of the seat to act, each under its card's name or else its action's."""
    seat = match.to_act[0]
    hand = {card.id: code(card) for card in match.cards(f"hand{seat}")}
    return {hand[c.cards[0]] if c.cards else c.action: c for c in match.choices(seat)}


def act(match, steps):
    for step in steps.split():
        match.play(match.to_act[0], options(match)[step])


def turn(match):
    return match.to_act[0], set(options(match))


def draw_stock_down_to(match, count):
    while len(match.cards("stock")) > count:
        act(match, "draw pass")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_five_cards_each_and_one_turned_up_from_a_deck_of_32(players):
    game = cardwright.load("mau-mau")
    assert game.about.players == (2, 3, 4)
    match = game.start(players=players, seed=2)
    zones = {zone.id: held(match, zone.id) for zone in match.view(0).zones}
    assert [len(zones[f"hand{seat}"]) for seat in range(players)] == [5] * players
    assert len(zones["discard"]) == 1
    assert sorted(card for cards in zones.values() for card in cards) == sorted(DECK)


def test_an_option_deals_more_cards():
    match = cardwright.load("mau-mau", handSize=7).start(players=4, seed=2)
    assert [len(match.cards(f"hand{seat}")) for seat in range(4)] == [7] * 4


@pytest.mark.parametrize("top", ["7H", "8H", "JH"])
def test_the_turned_up_card_has_no_effect(top):
    assert turn(start("9H 9S", "KC KD", top=top)) == (0, {"9H", "draw"})


def test_a_card_must_match_suit_or_rank():
    match = start("9H KS QC", "AC AD AS", top="KH")
    assert turn(match) == (0, {"9H", "KS", "draw"})
    act(match, "KS")
    assert turn(match) == (1, {"AS", "draw"})


@pytest.mark.parametrize(
    ("steps", "reason"),
    [("9H", "match ♥ or 9"), ("7H", "Only a 7 answers a 7"), ("JC hearts", "must play hearts")],
)
def test_a_card_that_does_not_fit_is_refused_with_the_reason(steps, reason):
    match = start("9H 7H JC", "AH 7S QC", top="KH")
    act(match, steps)
    with pytest.raises(Refused, match=reason):
        match.play(1, choice(match, "play", "QC"))


def test_after_one_draw_a_player_may_play_any_fitting_card_or_pass():
    match = start("9H QC", "AC AD", top="KH", draws="10H")
    act(match, "draw")
    assert turn(match) == (0, {"9H", "10H", "pass"})
    act(match, "pass")
    assert turn(match) == (1, {"draw"})


def test_an_eight_skips_the_next_player():
    match = start("8H QC", "AC AD", "8S KD", top="KH")
    act(match, "8H")
    assert match.to_act == [2]
    assert match.view(None).status.startswith("Skipped: {seat1}. {seat2}'s turn:")
    act(match, "8S")
    assert match.to_act == [1]


def test_with_two_players_an_eight_gives_another_turn():
    match = start("8H QH", "AC AD", top="KH")
    act(match, "8H")
    assert turn(match) == (0, {"QH", "draw"})


def test_a_jack_goes_on_anything_and_must_name_a_suit():
    match = start("JC QC", "AC AD", top="KH")
    act(match, "JC")
    assert turn(match) == (0, SUITS)
    act(match, "diamonds")
    assert turn(match) == (1, {"AD", "draw"})
    discard = next(zone for zone in match.view(None).zones if zone.id == "discard")
    assert discard.badge.text == "♦ Diamonds"


def test_a_jack_never_goes_on_a_jack_even_in_the_named_suit():
    match = start("JC QC", "JD JS", top="KH")
    act(match, "JC diamonds")
    assert turn(match) == (1, {"draw"})
    assert turn(start("JC QC", "AC AD", top="JH")) == (0, {"draw"})


def test_a_named_suit_outlasts_a_pass_and_ends_with_the_next_card():
    match = start("JC QD QC", "AC QS KS", top="KH", draws="9H")
    act(match, "JC diamonds draw pass")
    assert turn(match) == (0, {"QD", "draw"})
    act(match, "QD QS")
    assert match.view(None).status == "{seat0}'s turn: play ♠ or Q, or draw."


def test_a_jack_names_a_suit_even_as_the_last_card():
    match = start("JC", "AC", top="KH")
    act(match, "JC")
    assert turn(match) == (0, SUITS)
    act(match, "spades")
    assert match.winners == [0]


def test_a_seven_is_paid_card_by_card_and_then_a_normal_turn_follows():
    match = start("7H QC", "AH JD", top="KH", draws="9C 9S 9D")
    act(match, "7H")
    for owed in ["Owes 2", "Owes 1"]:
        assert turn(match) == (1, {"draw"})
        assert match.view(None).seats[1].badge.text == owed
        act(match, "draw")
    assert match.view(None).seats[1].badge is None
    assert turn(match) == (1, {"AH", "JD", "draw"})
    act(match, "draw pass")
    assert len(match.cards("hand1")) == 5
    assert match.view(None).status == "{seat0}'s turn: play ♥ or 7, or draw."


def test_a_seven_passes_the_debt_on_two_higher():
    match = start("7H QC", "7S AH", "7D AD", top="KH")
    act(match, "7H")
    assert turn(match) == (1, {"7S", "draw"})
    act(match, "7S 7D")
    assert [seat.badge.text for seat in match.view(None).seats] == ["Owes 6", "Mau!", "Mau!"]


def test_a_debt_cannot_be_passed_on_once_a_card_of_it_is_drawn():
    match = start("7H QC", "7S AC", top="KH", draws="7D 9C")
    act(match, "7H draw")
    assert turn(match) == (1, {"draw"})
    act(match, "draw 7S")
    assert match.view(None).seats[0].badge.text == "Owes 2"


def test_an_option_forbids_answering_a_seven():
    match = start("7H QC", "7S AC", top="KH", stackSevens=False)
    act(match, "7H")
    assert turn(match) == (1, {"draw"})


def test_a_debt_is_at_most_what_is_left_to_draw():
    match = start("AH QC", "7H AC", top="KH")
    draw_stock_down_to(match, 0)
    act(match, "7H")
    assert match.view(None).seats[0].badge.text == "Owes 1"
    act(match, "draw")
    assert held(match, "hand0")[-1] == "KH"
    assert {"AH", "KH"} <= set(options(match))
    assert "draw" not in options(match)


def test_an_empty_stock_is_refilled_from_the_shuffled_discards_below_the_top():
    match = start("9H QH AS 10S KC", "10H AH QS 9S KD", top="KH")
    act(match, "9H 10H QH AH AS QS 10S 9S")
    buried = held(match, "discard")[:-1]
    draw_stock_down_to(match, 1)
    act(match, "draw")
    assert held(match, "discard") == ["9S"]
    assert sorted(held(match, "stock")) == sorted(buried)
    assert held(match, "stock") not in (buried, buried[::-1])


def test_drawing_the_last_stock_card_does_not_strand_the_turn():
    match = start("9S QC", "AH AC", top="KH")
    draw_stock_down_to(match, 1)
    assert match.to_act == [0]
    act(match, "draw")
    assert held(match, "stock") == []
    act(match, "pass")
    assert match.to_act == [1]


def blocked():
    """Seat 0 draws every other card, so all that fit the king of hearts end up there."""
    fitting = [card for card in DECK if card != "KH" and (card[-1] == "H" or card[0] in "JK")]
    others = [card for card in DECK if card not in [*fitting, "KH", "7C", "7S"]]
    draws = [card for pair in zip(fitting, others, strict=False) for card in pair]
    match = start("7C", "7S", top="KH", draws=" ".join(draws))
    draw_stock_down_to(match, 0)
    return match, fitting


def test_with_nothing_to_draw_only_a_blocked_player_passes():
    match, fitting = blocked()
    assert turn(match) == (1, {"pass"})
    act(match, "pass")
    assert turn(match) == (0, set(fitting))


def test_nobody_wins_when_everyone_is_blocked():
    # With all 32 cards out, someone always has one that fits. A deck of jacks has no such luck.
    source = cardwright.load("mau-mau").source.replace(str(RANKS), "['J']")
    match = cardwright.load_source(source).with_options(handSize=1).start(players=2, seed=1)
    act(match, "draw pass pass")
    assert not match.over
    act(match, "pass")
    assert match.over
    assert match.winners == []
    assert "nobody wins" in match.view(None).status


@pytest.mark.parametrize("last", ["9H", "7H", "8H"])
def test_an_empty_hand_wins_and_the_result_is_table_text_dialog_and_badges(last):
    match = start("QC", last, top="KH", draws="AS")
    act(match, f"draw pass {last}")
    view = match.view(None)
    assert match.winners == [1]
    assert view.status == "Mau Mau! Winner: {seat1}"
    assert notices(match) == ["Mau Mau! Winner: {seat1}\n{seat0}: 2 cards left"]
    assert [seat.badge.text for seat in view.seats] == ["2 cards left", "Winner"]


def test_others_cannot_tell_whether_a_player_could_have_played():
    able = start("9H JC", "AC AD", top="KH", draws="QH")
    unable = start("9S QC", "AC AD", top="KH", draws="QS")
    act(able, "draw")
    act(unable, "draw")
    assert able.view(1) == unable.view(1)
    assert list(able.events(1)) == list(unable.events(1))


def test_anyone_may_read_the_rules_without_ending_the_turn():
    match = start("9H QC", "AC AD", top="KH")
    match.play(1, Choice("rules"))
    assert "same suit or rank" in notices(match)[-1]
    assert turn(match) == (0, {"9H", "draw"})


@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_play_ends_with_one_empty_hand(players):
    game = cardwright.load("mau-mau")
    for seed in range(15):
        rng = random.Random(seed)
        match = game.start(players=players, seed=seed, quiet=True)
        for _ in range(3000):
            if match.over:
                break
            seat = match.to_act[0]
            match.play(seat, rng.choice(match.choices(seat)))
        assert [held(match, f"hand{seat}") for seat in match.winners] == [[]], seed


# ---- The bot ----


def advice(match):
    return next(step for step, offered in options(match).items() if offered == advised(match))


@pytest.mark.parametrize(
    ("hand", "steps", "expected"),
    [
        ("JC 9H AS QS", "", "9H"),
        ("JC 9D AS QS", "", "JC"),
        ("JC 9D AS QS", "JC", "spades"),
        ("9H KS AS QS", "", "KS"),
        ("9C 9D AS QS", "", "draw"),
        ("9C 9D AS QS", "draw", "10H"),
    ],
)
def test_the_bot_plays_if_it_can_keeps_its_jack_and_steers_for_its_long_suit(hand, steps, expected):
    match = start(hand, "7C 8C 10C QC", top="KH", draws="10H")
    act(match, steps)
    assert advice(match) == expected


def test_the_bot_answers_a_seven():
    match = start("7H QC 9C", "7S AH JD", top="KH")
    act(match, "7H")
    assert advice(match) == "7S"


@pytest.mark.parametrize("attack", ["7H", "8H"])
def test_the_bot_attacks_a_player_who_is_nearly_out(attack):
    match = start(f"{attack} KS AS QS", "9H 10H 9C 10C", "AC AD QC QD", top="KH")
    assert advice(match) == "KS"
    act(match, "draw pass 9H draw pass draw pass 10H draw pass")
    assert advice(match) == attack


def ruled_out(match, seat):
    cards = (card for zone in match.view(None).zones for card in match.cards(zone.id))
    return {code(c) for c in cards if not may_hold(match.referee, seat, dict(c.properties))}


def test_only_a_forced_pass_rules_cards_out_and_only_until_the_next_draw():
    match, fitting = blocked()
    assert ruled_out(match, 1) == set()
    act(match, "pass")
    assert ruled_out(match, 1) == {*fitting, "KH"}
    act(match, "9H draw")
    assert ruled_out(match, 1) == set()


def test_may_hold_never_excludes_a_card_that_a_seat_holds():
    excluded = 0
    for seed in range(10):
        (match, _), rng = blocked(), random.Random(seed)
        while not match.over and len(match.record()["commands"]) < 100:
            act(match, rng.choice(list(options(match))))
            for seat in range(2):
                barred = ruled_out(match, seat)
                assert barred.isdisjoint(held(match, f"hand{seat}"))
                excluded += len(barred)
    assert excluded > 0
