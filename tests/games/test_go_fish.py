"""Go Fish: asking, fishing and books; what the table gets to know; its bot."""

from collections import Counter
from random import Random

import pytest

import cardwright
from cardwright import Choice, Refused
from cardwright.bots import Observation
from tests.games.playing import finished, moves, ranks
from tests.games.tricks import RANKS, SUITS, advised, hands, held, panel

MINE = "2C 2D 3C 4C 5C"
OTHERS = "2H 6C 7C 8C 9C", "3D 3H 6D 7D 8D", "10C JC QC KC AC"


def dealt(*texts, pond="", **options):
    """`pond` is in the order of drawing."""
    deal, used = hands(*texts), " ".join([*texts, pond]).split()
    rest = [rank + suit for rank in RANKS for suit in SUITS if rank + suit not in used]
    deal["pond"] = rest + pond.split()[::-1]
    return cardwright.load("go-fish", **options).start(len(texts), seed=1, deal=deal)


def meaning(match, choice):
    """The seat that is asked, and the rank."""
    cards = {card.id: card for card in match.cards(f"hand{match.current}")}
    return int(choice.value[-1]), cards[choice.cards[0]].properties["rank"]


def asks(match):
    return {meaning(match, choice): choice for choice in match.choices(match.current)}


def ask(match, seat, rank):
    match.play(match.current, asks(match)[seat, rank])
    return match


def logged(match, seat=None, start=0):
    return [event.text for event in match.events(seat, start) if event.kind == "log"]


@pytest.mark.parametrize(("players", "cards"), [(2, 7), (3, 7), (4, 5), (6, 5)])
def test_two_or_three_get_seven_cards_and_more_get_five(players, cards):
    match = cardwright.load("go-fish").start(players, seed=1)
    assert [len(match.cards(f"hand{seat}")) for seat in range(players)] == [cards] * players


def test_any_opponent_may_be_asked_but_only_for_a_rank_that_is_held():
    match = dealt(MINE, *OTHERS)
    assert set(asks(match)) == {(seat, rank) for seat in (1, 2, 3) for rank in "2345"}
    with pytest.raises(Refused):
        match.play(0, Choice("ask", (match.cards("hand1")[1].id,), "hand2"))


def test_every_card_of_the_rank_is_handed_over_in_sight_of_all_and_the_asker_goes_again():
    match = ask(dealt(MINE, *OTHERS), 2, "3")
    assert (ranks(match, "hand0").count("3"), held(match, "hand2")) == (3, ["6D", "7D", "8D"])
    assert match.to_act == [0]
    assert logged(match) == ["{seat0}: “{seat2}, any 3s?” {seat2}: “Yes, two!”"]
    badges = [seat.badge and seat.badge.text for seat in match.view(None).seats]
    assert badges == ["Any 3s?", None, "Yes, two!", None]
    (shown,) = (e for e in match.events(None) if e.kind == "moved" and e.destination == "shown")
    assert [str(card.face) for card in shown.cards] == ["3♦", "3♥"]


def test_a_miss_draws_a_card_unseen_and_the_turn_goes_left_whoever_was_asked():
    match = ask(dealt(MINE, *OTHERS, pond="4D"), 3, "2")
    assert (held(match, "hand0")[-1], match.to_act) == ("4D", [1])
    assert not any(card.face for e in match.events(1) if e.kind == "moved" and
        e.destination == "hand0" for card in e.cards)  # fmt: skip


def test_drawing_the_rank_that_was_asked_for_shows_it_and_earns_another_go():
    match = ask(dealt(MINE, *OTHERS, pond="2S"), 3, "2")
    assert (held(match, "hand0")[-1], match.to_act) == ("2S", [0])
    assert "2S" in held(Observation(match, 1).imagine(Random(0)), "hand0")


def test_four_of_a_rank_go_down_at_once_whether_given_drawn_or_dealt():
    given = ask(dealt("2C 2D 2S 4C 5C", *OTHERS), 1, "2")
    drawn = ask(dealt("4C 4D 4H 2C 5C", *OTHERS, pond="4S"), 3, "2")
    first = dealt(MINE, *OTHERS[:2], "AC AD AH AS KC")
    assert (held(given, "hand0"), given.scores, given.to_act) == (["4C", "5C"], [1, 0, 0, 0], [0])
    assert (held(drawn, "hand0"), drawn.scores, drawn.to_act) == (["2C", "5C"], [1, 0, 0, 0], [1])
    assert (held(first, "hand3"), first.scores, first.to_act) == (["KC"], [0, 0, 0, 1], [0])
    assert panel(first, "scores")[4] == ("{seat3}", "A", "1")


def test_with_pairs_two_go_down_and_a_third_stays():
    match = dealt("2C 2D 2S 4C 4D", *OTHERS, pairs=True)
    assert (ranks(match, "hand0"), match.scores) == (["2"], [2, 0, 1, 0])


def test_a_hand_that_is_emptied_by_a_book_draws_one_and_plays_on():
    match = ask(dealt("2C 2D 2S 4C 4D", *OTHERS, pond="KS", pairs=True), 1, "2")
    assert (held(match, "hand0"), match.to_act) == (["KS"], [0])


def test_a_player_with_no_cards_is_not_asked_and_draws_one_only_on_their_turn():
    others = "3D 6C 6D 7C 7D", "8C 9C 10D JD QD", OTHERS[2]
    match = ask(dealt(MINE, *others, pond="KS AS", pairs=True), 1, "3")
    assert (held(match, "hand1"), {seat for seat, _ in asks(match)}) == ([], {2, 3})
    assert (held(ask(match, 2, "4"), "hand1"), match.to_act) == (["AS"], [1])


def test_with_nobody_to_ask_a_player_draws_and_the_turn_passes():
    match = dealt("2C 3C 4C 5C 6C 7C 8C", "2D 9C 9D 10C 10D JC JD", pond="KS AS", pairs=True)
    ask(match, 1, "2")
    assert (held(match, "hand0")[-1], held(match, "hand1"), match.to_act) == ("KS", ["AS"], [1])


def test_whole_games_skip_empty_hands_and_end_with_every_book_down_and_ties_shared():
    skipped = tied = 0
    for seed in range(20):
        pairs, players = seed % 2 == 1, 2 + seed % 5
        match = cardwright.load("go-fish", pairs=pairs).start(players, seed, quiet=True)
        for _ in moves(match, Random(seed)):
            held_by = [Counter(ranks(match, f"hand{seat}")) for seat in range(players)]
            assert all(n < (2 if pairs else 4) for hand in held_by for n in hand.values())
            assert match.over or held_by[match.current]
            skipped += not match.over and not match.cards("pond") and not all(held_by)
        assert sum(match.scores) == (26 if pairs else 13)
        assert match.winners == [s for s in range(players) if match.scores[s] == max(match.scores)]
        tied += len(match.winners) > 1
    assert min(skipped, tied) > 0


def worlds(match, seat, times=40):
    observation = Observation(match, seat)
    return [observation.imagine(Random(seed)) for seed in range(times)]


def test_imagined_deals_give_the_asker_the_rank_and_deny_it_to_whoever_said_go_fish():
    match = ask(dealt(MINE, *OTHERS, pond="KS"), 3, "4")
    dreams = worlds(match, 2)
    assert {ranks(world, "hand0").count("4") for world in dreams} >= {1, 2}
    assert all("4" in ranks(world, "hand0") for world in dreams)
    assert not any("4" in ranks(world, "hand3") for world in dreams)
    assert {card for w in dreams for card in held(w, "hand0") if card[0] == "4"} == {
        "4" + suit for suit in SUITS
    }


def test_a_player_who_had_none_may_have_as_many_as_they_have_drawn_since():
    match = ask(ask(dealt(MINE, *OTHERS, pond="KS QS"), 1, "4"), 3, "9")
    assert {ranks(world, "hand1").count("4") for world in worlds(match, 2, 100)} == {0, 1}


@pytest.mark.parametrize(("players", "pairs"), [(2, False), (4, False), (6, False), (3, True)])
def test_the_real_hands_always_fit_the_clues_and_imagined_deals_repeat_the_last_answer(
    players, pairs
):
    match = cardwright.load("go-fish", pairs=pairs).start(players, seed=players)
    rng = Random(players)
    while not match.over:
        asker, choice = match.current, rng.choice(match.choices(match.current))
        (asked, rank), score = meaning(match, choice), match.scores[asker]
        before = len(match.cards(f"hand{asked}")) - ranks(match, f"hand{asked}").count(rank)
        match.play(asker, choice)
        for seat in range(players):
            (clues,) = match.referee.state[seat].values()
            assert fits(ranks(match, f"hand{seat}"), clues)
        (world,) = worlds(match, rng.randrange(players), 1)
        for seat in range(players):
            assert fits(ranks(world, f"hand{seat}"), *match.referee.state[seat].values())
        assert rank in ranks(world, f"hand{asker}") or match.scores[asker] > score
        assert rank not in ranks(world, f"hand{asked}") or before == 0


def fits(hand, clues):
    """Whether each card can be given a clue of its own."""
    taker = {}

    def place(card, tried):
        for clue, allowed in enumerate(clues):
            if hand[card] in allowed and clue not in tried:
                tried.add(clue)
                if clue not in taker or place(taker[clue], tried):
                    taker[clue] = card
                    return True
        return False

    return len(hand) == len(clues) and all(place(card, set()) for card in range(len(hand)))


def test_hands_that_give_the_same_answers_look_the_same_and_leave_the_same_state():
    """Seat 0 asks with one four or with three, and its other cards differ too."""
    one, three = (
        ask(dealt(mine, *OTHERS, pond=drawn), 3, "4")
        for mine, drawn in ((MINE, "KS"), ("4D 4H 4S 9D 9H", "QS"))
    )
    assert one.referee.state == three.referee.state
    assert (one.view(1), one.events(1)) == (three.view(1), three.events(1))
    for seat in (1, 2):
        for ours, theirs in zip(worlds(one, seat, 5), worlds(three, seat, 5), strict=True):
            assert sorted(held(ours, "hand0")) == sorted(held(theirs, "hand0"))


def test_the_bot_remembers_who_asked_for_a_rank_that_it_holds():
    match = ask(dealt(MINE, *OTHERS, pond="KS"), 3, "2")
    assert meaning(match, advised(match)) == (0, "2")


def test_the_bot_does_not_ask_again_where_it_was_told_to_fish():
    match = dealt(MINE, OTHERS[2], *OTHERS[:2], pond="2S")
    assert meaning(match, advised(match)) == (1, "2")
    assert (1, "2") in asks(ask(match, 1, "2"))
    assert meaning(match, advised(match)) != (1, "2")


def test_an_imagined_deal_plays_to_its_end_even_if_a_hand_in_it_begins_with_a_book():
    match, unlaid = cardwright.load("go-fish", pairs=True).start(6, seed=1), 0
    for seed, world in enumerate(worlds(match, 0, 8)):
        theirs = [ranks(world, f"hand{seat}") for seat in range(6)]
        unlaid += any(len(set(hand)) < len(hand) for hand in theirs)
        assert sum(finished(world, Random(seed), advised=seed % 2).scores) == 26
    assert unlaid > 0
