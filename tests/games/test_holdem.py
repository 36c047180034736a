"""Texas Hold'em: the order of play, raises, pots, the ranking of hands, and the bot."""

from collections import Counter
from random import Random

import pytest

import cardwright
from cardwright import Choice, Refused
from cardwright.bots import Observation, bot_at
from tests.games import poker
from tests.games.poker import DECK, best_of
from tests.games.tricks import advised, hands, held, panel

RAGS = "2C 7D 9H JS 3D"
# The bundled rules, but with each seat's first stack read from a sheet.
RIGGED = cardwright.load("holdem").source.replace(
    "score: $chips)", "score: :board.deck(name: 'stacks')[player + 1].chips)"
)


def table(stacks, cards=(), board="", seed=0, deals=1):
    """One hand. With three players seat 0 has the button; with more, the last two post blinds."""
    sheet = "name,chips\n" + "".join(f"seat,{stack}\n" for stack in stacks)
    game = cardwright.load_source(RIGGED, {"stacks.csv": sheet}, deals=deals)
    deal = hands(*cards)
    if board:
        dealt = [*board.split(), *" ".join(cards).split()]
        deal["stock"] = [card for card in DECK if card not in dealt] + board.split()[::-1]
    return game.start(len(stacks), seed, deal=deal or None)


def act(match, moves):
    """Each move is an action or the amount of a raise. Gives the seats that made them."""
    seats = []
    for move in moves.split():
        seats.append(match.to_act[0])
        choice = Choice("raise", (), int(move)) if move.isdecimal() else Choice(move)
        match.play(seats[-1], choice)
    return seats


def check_down(match):
    while not match.over:
        act(match, "check")


def offers(match):
    return {offer.action: offer for offer in match.view(match.to_act[0]).offers}


def raises(match):
    slider = offers(match)["raise"].slider
    return slider.low, slider.high


def chips(match, seat):
    return [marker.chips for marker in match.view(None).markers_at(seat) if marker.chips]


def disc(match, label):
    (seat,) = (marker.seat for marker in match.view(None).markers if marker.label == label)
    return seat


def log(match, seat=None):
    return [event.text for event in match.events(seat) if event.kind == "log"]


def test_each_has_1000_chips_and_two_private_cards_and_the_blinds_are_5_and_10():
    match = cardwright.load("holdem").start(9, 1)
    assert list(match.scores) == [1000] * 7 + [995, 990]
    assert [disc(match, label) for label in ("D", "SB", "BB")] == [6, 7, 8]
    assert (chips(match, 7), chips(match, 8)) == ([5], [10])
    seen = {zone.id: [card.face is not None for card in zone.cards] for zone in match.view(3).zones}
    assert [seen[f"hand{seat}"] for seat in range(9)] == [[seat == 3] * 2 for seat in range(9)]


def test_betting_starts_left_of_the_big_blind_and_after_the_flop_left_of_the_button():
    match = table([1000] * 4)
    assert act(match, "call call call check") == [0, 1, 2, 3]
    for cards in (3, 4, 5):
        assert len(match.cards("board")) == cards
        assert act(match, "check check check check") == [2, 3, 0, 1]
    assert match.over


def test_heads_up_the_button_posts_the_small_blind_and_acts_first_before_the_flop_only():
    match = table([1000, 1000])
    assert (disc(match, "D"), chips(match, 0), chips(match, 1)) == (0, [5], [10])
    assert act(match, "call check") == [0, 1]
    assert act(match, "check check " * 3) == [1, 0] * 3


def test_the_big_blind_may_raise_when_the_others_have_only_called():
    match = table([1000] * 3)
    act(match, "call call")
    assert set(offers(match)) == {"check", "raise"}


def test_the_least_bet_is_the_big_blind_and_there_is_no_limit():
    match = table([1000, 1000])
    act(match, "call check")
    assert raises(match) == (10, 990)
    for amount in ("9", "991"):
        with pytest.raises(Refused):
            act(match, amount)


def test_a_raise_is_at_least_the_last_full_bet_or_raise():
    match = table([1000] * 3)
    assert raises(match) == (20, 1000)
    act(match, "35")
    assert raises(match) == (60, 1000)
    act(match, "100")
    assert (raises(match), offers(match)["call"].label) == ((165, 1000), "Call 90")
    act(match, "call call 40")
    assert raises(match) == (80, 900)


def test_the_presets_are_the_least_raise_shares_of_the_pot_and_all_in():
    match = table([1000] * 3)
    act(match, "30")
    presets = [(each.label, each.value) for each in offers(match)["raise"].values]
    assert presets == [("Min", 50), ("½ pot", 65), ("¾ pot", 85), ("Pot", 100), ("All in", 1000)]


def test_a_short_all_in_does_not_let_those_who_have_acted_raise_again():
    match = table([1000, 130, 1000])
    act(match, "100 130")
    assert raises(match) == (220, 1000), "the big blind has not acted; the last full raise is 90"
    act(match, "call")
    assert set(offers(match)) == {"fold", "call"}


@pytest.mark.parametrize(("stack", "moves"), [(190, "100 190 call"), (130, "100 130 220")])
def test_a_full_raise_does_let_them(stack, moves):
    match = table([1000, stack, 1000])
    act(match, moves)
    assert (match.to_act, "raise" in offers(match)) == ([0], True)


@pytest.mark.parametrize(("second", "may_raise"), [(189, False), (190, True)])
def test_short_all_ins_that_add_up_to_a_full_raise_let_whoever_faces_all_of_it(second, may_raise):
    match = table([1000, 130, 1000, second, 1000])
    act(match, f"100 130 call {second} fold")
    assert (match.to_act, "raise" in offers(match)) == ([0], may_raise)
    if may_raise:
        assert raises(match) == (280, 1000), "the least raise is still the last full one, 90"
    act(match, "call")
    assert (match.to_act, set(offers(match))) == ([2], {"fold", "call"})


def test_nobody_may_raise_when_no_one_else_could_call_it():
    match = table([200, 1000])
    act(match, "200")
    assert set(offers(match)) == {"fold", "call"}


def test_uncalled_chips_go_back():
    match = table([1000, 300], ["4C 5D", "AS AH"], RAGS)
    act(match, "1000 call")
    assert list(match.scores) == [700, 600]
    assert "Uncalled, and back to {seat0}: 700" in log(match)


def test_stakes_of_50_120_and_120_make_pots_of_150_and_140():
    match = table([50, 500, 500], ["AS AH", "KS KH", "QS QH"], RAGS)
    act(match, "50 120 call")
    assert chips(match, None) == [150, 140]
    check_down(match)
    assert list(match.scores) == [150, 520, 380]
    assert log(match)[-2:] == [
        "Side pot of 140 to {seat1}. Pair of kings.",
        "Main pot of 150 to {seat0}. Pair of aces.",
    ]
    assert panel(match, "showdown")[3] == ("{seat0}", "A♠ A♥", "Pair of aces", "150")


def test_folded_chips_stay_in_and_the_best_hand_wins_nothing_once_folded():
    match = table([50, 500, 500], ["QS QH", "4S 5H", "AS AH"], RAGS)
    act(match, "50 120 call 100 fold")
    assert list(match.scores) == [150, 520, 380]


def test_ties_split_with_odd_chips_from_the_buttons_left_and_suits_never_decide():
    match = table([1000] * 5, ["AS 4S", "AH 4H", "KS 5C", "KD 5D", "AC 4D"], "2C 7D 9H JS QD")
    act(match, "22 call call call call")
    check_down(match)
    # 110 for three: seat 2 has the button, so seats 4 and 0 get the two odd chips.
    assert list(match.scores) == [1015, 1014, 978, 978, 1015]


@pytest.mark.parametrize(
    ("winner", "loser", "board"),
    [
        pytest.param("AS 2H", "5S 5H", "3C 4D 5C 9H KS", id="the wheel is a straight"),
        pytest.param("6S 2D", "AS 2H", "3C 4D 5C 9H KS", id="and the lowest"),
        pytest.param("9S 9D", "2S 3H", "QC KD AC 7H 8S", id="no straight goes round the ace"),
        pytest.param("AS 3H", "QS QD", "KC KD 9C 9H AD", id="only five cards count"),
    ],
)
def test_the_best_five_of_seven_win(winner, loser, board):
    match = table([100, 100], [winner, loser], board)
    act(match, "100 call")
    assert list(match.scores) == [200, 0]


def test_a_short_big_blind_is_all_in_and_the_others_still_pay_a_whole_one():
    match = table([1000, 1000, 4], ["KS KH", "QS QH", "AS AH"], RAGS)
    assert (chips(match, 2), offers(match)["call"].label) == ([4], "Call 10")
    assert act(match, "call call") == [0, 1]
    assert chips(match, None) == [12, 12]
    check_down(match)
    assert list(match.scores) == [1002, 990, 12]


@pytest.mark.parametrize(("stacks", "after"), [([1000, 3], [997, 6]), ([2, 1000], [0, 1002])])
def test_blinds_that_leave_nothing_to_decide_play_the_hand_out_at_once(stacks, after):
    match = table(stacks, ["KS KH", "AS AH"], RAGS)
    assert (match.over, list(match.scores)) == (True, after)


def test_the_small_blind_owes_only_what_a_short_big_blind_has_posted():
    assert offers(table([1000, 7]))["call"].label == "Call 2"


def test_the_button_moves_on_and_the_blinds_double():
    match, posted = cardwright.load("holdem", riseEvery=3).start(3, 1), []
    for _ in range(7):
        posted.append((disc(match, "D"), *chips(match, disc(match, "BB"))))
        act(match, "fold fold")
    assert posted == [(0, 10), (1, 10), (2, 10), (0, 20), (1, 20), (2, 20), (0, 40)]


@pytest.mark.parametrize("loser", [0, 1, 2])
def test_when_two_are_left_neither_posts_the_big_blind_twice_running(loser):
    cards = ["AS 4H", "AD 4C"]
    cards.insert(loser, "5S 6H")
    match = table([100] * 3, cards, RAGS, deals=0)
    act(match, "100 call call")
    assert disc(match, "BB") not in (2, loser)
    assert (match.to_act, chips(match, match.to_act[0])) == ([disc(match, "D")], [5])
    assert (match.view(0).seats[loser].badge.text, held(match, f"hand{loser}")) == ("Out, 3rd", [])


def test_the_last_player_with_chips_wins():
    match = table([100, 40, 70], ["AS AH", "KS KH", "QS QH"], RAGS, deals=0)
    act(match, "100 call call")
    assert (match.over, list(match.winners), list(match.scores)) == (True, [0], [210, 0, 0])
    assert match.view(None).ranking == (0, 2, 1), "whoever had more is placed higher"


def test_those_with_chips_left_are_ranked_by_them_above_those_who_are_out():
    match = table([40, 500, 100], ["KS KH", "QS QH", "AS AH"], RAGS, deals=1)
    act(match, "40 call call" + " check" * 6)
    assert (list(match.scores), match.view(None).ranking) == ([0, 460, 180], (1, 2, 0))


def test_an_easy_bot_now_and_then_calls_with_a_hand_that_a_normal_one_folds():
    game = cardwright.load("holdem")
    observation = Observation(game.start(6, 1, deal={"hand0": ["7C", "2D"]}), 0)

    def actions(level):
        return {bot_at(level, game)(observation, Random(seed)).action for seed in range(10)}

    assert (actions("easy"), actions("normal")) == ({"call", "fold"}, {"fold"})


def test_the_blinds_end_a_match_in_which_nobody_ever_bets():
    match = cardwright.load("holdem", riseEvery=3).start(3, 1, quiet=True)
    for _ in range(500):
        if not match.over:
            match.play(match.to_act[0], poker.caller(match, match.to_act[0], None))
    assert sorted(match.scores) == [0, 0, 3000]


def faces_shown(match, seat):
    cards = (card for event in match.events(seat) for card in getattr(event, "cards", ()))
    return {card.face["rank"] + card.face["suit"][0].upper() for card in cards if card.face}


def test_folded_cards_stay_hidden_and_so_does_a_hand_that_nobody_calls():
    cards = ["AS AH", "KS KH", "QS QH"]
    called, uncalled = table([100] * 3, cards, RAGS), table([100] * 3, cards, RAGS)
    act(called, "fold 100 call")
    act(uncalled, "fold 100 fold")
    assert faces_shown(called, None) == {"KS", "KH", "QS", "QH", *RAGS.split()}
    assert faces_shown(uncalled, 2) == {"QS", "QH"}
    for match, secret in ((called, "aces"), (called, "A♠"), (uncalled, "kings")):
        assert secret not in str([event.to_json() for event in match.events(2)])


def test_the_hand_after_a_showdown_is_dealt_face_down_and_unnamed():
    match = table([100] * 2, ["AS 4H", "AD 4C"], RAGS, deals=2)
    act(match, "100 call")
    assert faces_shown(match, None) == {"AS", "4H", "AD", "4C", *RAGS.split()}
    (theirs,) = (zone for zone in match.view(0).zones if zone.id == "hand1")
    assert ([card.face for card in theirs.cards], theirs.groups) == ([None, None], ())


def test_a_hand_is_named_for_its_holder_alone():
    match = table([100] * 2, ["KS 9D", "4S 5H"], "KD 9S 2C 3H 8D")
    act(match, "call check")
    told = ["Two pair, kings and nines" in str(match.view(seat).to_json()) for seat in (0, 1, None)]
    assert told == [True, False, False]


def crowded_deck(rng, size):
    """Few ranks or few suits, so that rare kinds and close kickers are common."""
    while True:
        low, suits = rng.randrange(13), rng.sample("CDHS", rng.choice([1, 2, 3, 4, 4, 4]))
        ranks = [(low + step) % 13 for step in range(rng.choice([3, 4, 6, 8, 13]))]
        cards = [card for at, card in enumerate(DECK) if at % 13 in ranks and card[-1] in suits]
        if len(cards) >= size:
            return rng.sample(cards, size)


def test_hands_rank_as_the_best_of_all_21_fives_does():
    rng = Random(1)
    sevens = [crowded_deck(rng, 7) for _ in range(1500)]
    referee = cardwright.load("holdem").start(2, 0).referee
    expected = [best_of(seven) for seven in sevens]
    for seven, best in zip(sevens, expected, strict=True):
        cards = tuple({"properties": {"rank": card[:-1], "suit": card[-1]}} for card in seven)
        assert referee.ask("bestHand(_)", cards) == best, seven
    worths = [referee.ask("worth(_)", best) for best in sorted(set(expected))]
    assert worths == sorted(set(worths))
    kinds = Counter(best[0] for best in expected)
    assert min(kinds[kind] for kind in range(1, 10)) >= 20
    assert {(5, 5, 4, 3, 2, 1), (9, 5, 4, 3, 2, 1), (9, 14, 13, 12, 11, 10)} <= set(expected)


def test_pots_are_paid_as_a_chip_by_chip_reckoning_pays_them():
    rng, seen = Random(2), Counter()
    for players, stacks in [(n, [rng.randint(1, 90) for _ in range(n)]) for n in (3, 6, 9)]:
        for _ in range(25):
            cards = crowded_deck(rng, 5 + 2 * players)
            board, holes = cards[:5], [cards[5 + 2 * at : 7 + 2 * at] for at in range(players)]
            match = table(stacks, [" ".join(hole) for hole in holes], " ".join(board))
            stakes, folded = bet_at_random(match, stacks, rng)
            ranks = {s: best_of(holes[s] + board) for s in range(players) if s not in folded}
            taken = poker.payouts(stakes, ranks, button=players - 3)
            after = [had - lost + won for had, lost, won in zip(stacks, stakes, taken, strict=True)]
            assert list(match.scores) == after
            told = " ".join(log(match))
            seen.update({"side pots": told.count("Side pot") > 1, "split": "split" in told})
            best = sorted(ranks.values())[-2:]
            seen["kicker"] += len(set(best)) == 2 and best[0][:3] == best[1][:3]
    assert min(seen[each] for each in ("side pots", "split", "kicker")) >= 5


def bet_at_random(match, stacks, rng):
    """Plays a hand out, keeping its own count of what each seat put in and of who folded."""
    stakes, folded = [0] * len(stacks), set()
    stakes[-2:] = min(5, stacks[-2]), min(10, stacks[-1])
    while not match.over:
        seat, open_now = match.to_act[0], offers(match)
        action = rng.choice([*open_now, *(["call"] * ("call" in open_now))])
        move = str(rng.randint(*raises(match))) if action == "raise" else action
        if action == "raise":
            stakes[seat] += int(move) - sum(chips(match, seat))
        elif action == "call":
            stakes[seat] += int(open_now["call"].label.split()[1])
        elif action == "fold":
            folded.add(seat)
        act(match, move)
    return stakes, folded


@pytest.mark.parametrize("players", [2, 5, 9])
def test_chips_are_conserved_and_all_in_sight(players):
    game = cardwright.load("holdem", riseEvery=3)
    for seed in range(2):
        match, rng = game.start(players, seed), Random(seed)
        while not match.over:
            choices = match.choices(match.to_act[0])
            match.play(match.to_act[0], rng.choice([*choices[:2] * 4, *choices]))
            lying = sum(marker.chips or 0 for marker in match.view(None).markers)
            assert (sum(match.scores) + lying, min(match.scores) >= 0) == (1000 * players, True)


def advice(match, seed=0):
    choice = advised(match, seed=seed)
    return choice.value or choice.action


def test_the_bot_opens_more_hands_from_the_button_than_from_the_first_seat():
    first = table([1000] * 9, ["KS 9H"])
    button = table([1000] * 9, [""] * 6 + ["KS 9H"])
    act(button, "fold " * 6)
    assert (advice(first), advice(button)) == ("fold", 30)


@pytest.mark.parametrize(("cards", "move"), [("AS 8H", 80), ("7S 2H", "fold")])
def test_a_short_stack_shoves_or_folds(cards, move):
    assert advice(table([80, 1000, 1000], [cards])) == move


@pytest.mark.parametrize(("bet", "move"), [("20", "call"), ("400", "fold")])
def test_the_bot_calls_with_a_draw_only_at_the_right_price(bet, move):
    match = table([1000] * 2, ["6H 5H", "KS QD"], "KH 10H 2C QS 3D")
    act(match, f"50 call check check {bet}")
    assert Counter(advice(match, seed) for seed in range(9)).most_common(1)[0][0] == move


def test_the_bot_bets_a_good_hand_always_and_a_hopeless_one_now_and_then():
    def bets(cards):
        match = table([1000] * 2, ["4S 4H", cards], "KH 10S 7C 2D 2S")
        act(match, "call check")
        return sum(advice(match, seed) != "check" for seed in range(40))

    assert bets("KS 10D") == 40
    assert 0 < bets("3C 5D") < 15


def test_the_advice_is_the_same_whatever_the_others_really_hold():
    for seed in range(6):
        suggested = set()
        for theirs in ("KS KD", "3S 8D"):
            match = table([1000] * 2, ["KC 9H", theirs], "KH 10S 7C 2D 2S", seed)
            act(match, "call check 20")
            suggested.add(match.suggest(0))
        assert len(suggested) == 1


@pytest.mark.parametrize("rival", ["always calls", "always raises the least"])
def test_the_bot_wins_most_of_the_chips_from_a_player_who(rival):
    game = cardwright.load("holdem", deals=25)
    assert sum(poker.duel(game, poker.RIVALS[rival], seed) for seed in range(4)) > 4 * 1200


def test_the_bot_learns_to_call_a_player_who_always_goes_all_in():
    def calls(hand_number):
        called = 0
        for seed in range(12):
            match = cardwright.load("holdem").start(2, seed)
            for _ in range(hand_number):
                if match.to_act == [1]:
                    act(match, "call")
                act(match, str(raises(match)[1]))
                last = match.suggest(1)
                act(match, "fold")
            called += last.action == "call"
        return called

    assert calls(1) <= 1 < calls(11)
