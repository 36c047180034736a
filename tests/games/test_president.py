from itertools import combinations, product, takewhile
from random import Random

import pytest

import cardwright
from cardwright import Choice, Refused
from tests.games.tricks import advised, advised_cards, card_ids, choice, hands, held, panel

RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
PASS = Choice("pass")
# Every seat has one card of each rank.
EVEN = [" ".join(rank + suit for rank in RANKS) for suit in "CDHS"]
SETS = [
    "3C 3D 5C 5D 5H 9C 9D 9H 9S JC QC AC 2C",
    "3H 4C 4D 4H 4S 6C 6D 8C JD QD KC AD 2D",
    "3S 5S 6H 6S 7C 7D 8D 10C 10D JH QH KD 2H",
    "7H 7S 8H 8S 10H 10S JS QS KH KS AH AS 2S",
]
# With seven players, seat 3 has seven cards and the lead.
SHORT = ["8C", "8D", "", "3C 3D 3H 3S 7C 7D 7H", "8H"]


def start(texts=EVEN, players=4, **options):
    return cardwright.load("president", **options).start(players, seed=1, deal=hands(*texts))


def say(match, turns):
    """Plays such as "3C 3D, -, 5H 5S", where a dash is a pass. Gives the seats that made them."""
    seats = []
    for turn in turns.split(","):
        seats += match.to_act
        cards = turn.split()
        match.play(seats[-1], PASS if cards == ["-"] else choice(match, "play", *cards))
    return seats


def plays(match):
    names = {card: name for name, card in card_ids(match).items()}
    choices = match.choices(match.to_act[0])
    return {frozenset(names[card] for card in each.cards) for each in choices if each.cards}


def ranks_offered(match):
    return [rank for rank in RANKS if any(min(play)[:-1] == rank for play in plays(match))]


def shown_ranks(match, seat):
    (zone,) = (each for each in match.view(seat).zones if each.id == f"hand{seat}")
    return [card.face["rank"] for card in zone.cards]


def badges(match):
    return [seat.badge and seat.badge.text for seat in match.view(None).seats]


def second_hand(**options):
    """Stopped at the President's choice. Gives the match, the President and the Scum."""
    match = cardwright.load("president", **options).start(4, seed=5)
    while match.choices(match.to_act[0])[0].action != "give":
        match.play(match.to_act[0], match.suggest(match.to_act[0]))
    return match, match.scores.index(3), match.scores.index(0)


@pytest.mark.parametrize("players", range(3, 8))
def test_all_cards_are_dealt_and_the_holder_of_the_three_of_clubs_leads(players):
    match = cardwright.load("president").start(players, seed=players)
    sizes = [len(match.cards(f"hand{seat}")) for seat in range(players)]
    assert (sum(sizes), max(sizes) - min(sizes) <= 1) == (52, True)
    assert "3C" in held(match, f"hand{match.to_act[0]}")


def test_a_hand_is_shown_from_the_three_up_to_the_two():
    assert shown_ranks(start([" ".join(EVEN[0].split()[::-1])]), 0) == RANKS


def test_a_lead_is_one_to_four_cards_of_a_rank_and_cannot_be_passed():
    match = start(SETS)
    assert {len(play) for play in plays(match) if "9C" in play} == {1, 2, 3, 4}
    for refused in (PASS, choice(match, "play", "3C", "5C")):
        with pytest.raises(Refused):
            match.play(0, refused)


def test_an_answer_is_as_many_cards_of_a_higher_rank():
    match = start(SETS)
    say(match, "5C 5D")
    assert plays(match) == {frozenset({"6C", "6D"})}
    match = start()
    say(match, "KC")
    assert ranks_offered(match) == ["A", "2"]


def test_a_click_selects_a_whole_rank_to_lead_and_enough_of_it_to_answer():
    def obvious(match):
        groups = match.view(match.to_act[0]).offers[0].groups
        return [len(group.cards) for group in groups if group.obvious]

    match = start(SETS)
    assert obvious(match) == [2, 3, 4, 1, 1, 1, 1]
    say(match, "3C 3D")
    assert obvious(match) == [2] * 7


def test_a_player_may_pass_with_a_play_in_hand_and_come_back_in():
    assert say(start(), "3C, -, 5H, -, -, 6D") == [0, 1, 2, 3, 0, 1]


def test_a_player_who_can_only_pass_is_asked_like_any_other():
    match = start(SETS)
    say(match, "5C 5D 5H")
    assert [(offer.action, offer.automatic) for offer in match.view(1).offers] == [("pass", True)]
    assert (match.to_act, badges(match)[1]) == ([1], None)


def test_when_all_others_pass_the_last_to_play_leads():
    match = start()
    say(match, "3C, 9D, -, -")
    assert badges(match) == [None, None, "Pass", "Pass"]
    assert match.view(0).status.startswith("{seat1} played a 9.")
    say(match, "-")
    assert (match.to_act, match.cards("pile"), badges(match)) == ([1], [], [None] * 4)
    assert "3" in ranks_offered(match)


def test_the_top_rank_takes_the_pile_at_once():
    match = start()
    assert say(match, "3C, 2D, 3D") == [0, 1, 1]
    before = list(takewhile(lambda event: event.kind != "pause", match.events(None)))
    assert [e.badge.text for e in before if e.kind == "badge" and e.zone and e.badge][
        -1
    ] == "{seat1}"
    assert [e.text for e in before if e.kind == "status"][-1].endswith("Nothing beats that.")


def test_if_the_last_to_play_is_out_the_next_with_cards_leads():
    match = start(SHORT, 7)
    say(match, "3C 3D 3H 3S" + ", -" * 6 + ", 7C 7D 7H")
    assert (badges(match)[3], match.scores[3]) == ("Out: President", 6)
    assert say(match, "-, -, -, -, -, -, 8H") == [4, 5, 6, 0, 1, 2, 4]


def test_the_scum_gives_the_two_best_cards_for_any_two_and_then_leads():
    match, president, scum = second_hand()
    events = [e for e in match.events(scum) if e.kind == "moved" and e.source == f"hand{scum}"]
    given = [RANKS.index(card.face["rank"]) for card in events[-1].cards]
    assert (events[-1].destination, len(given)) == (f"hand{president}", 2)
    assert min(given) >= max(RANKS.index(card[:-1]) for card in held(match, f"hand{scum}"))
    assert (match.to_act, len(match.choices(president))) == ([president], 15 * 14 // 2)
    assert (badges(match)[president], badges(match)[scum]) == ("President", "Scum")

    back = held(match, f"hand{president}")[-2:]
    match.play(president, choice(match, "give", *back))
    assert set(back) <= set(held(match, f"hand{scum}"))
    assert (match.to_act, len(match.cards(f"hand{scum}"))) == ([scum], 13)


def test_only_the_two_of_them_learn_what_is_exchanged():
    match, president, scum = second_hand()
    match.play(president, match.choices(president)[0])
    for seat in (0, 1, 2, 3, None):
        events, party = match.events(seat), seat in (president, scum)
        gifts = [e for e in events if e.kind == "moved" and e.source[:4] == e.destination[:4]]
        told = [e.text for e in events if e.kind == "log" and " gave " in e.text]
        assert [card.face is not None for gift in gifts for card in gift.cards] == [party] * 4
        assert [set(text).isdisjoint("♣♦♥♠") for text in told] == [not party] * len(told)
        assert len(told) == (0 if seat is None else 2)


def test_the_most_points_after_five_hands_win_and_ties_share():
    match = cardwright.load("president").start(3, seed=4)
    while not match.over:
        match.play(match.to_act[0], match.suggest(match.to_act[0]))
    assert (len(panel(match, "scores")), sum(match.scores)) == (1 + 5, 5 * 3)
    assert list(match.winners) == [s for s in range(3) if match.scores[s] == max(match.scores)]
    assert len(match.winners) == 2


def test_a_final_pass_lasts_until_the_pile_is_cleared():
    seats = say(start(passIsFinal=True), "3C, -, 5H, 6S, -, 7H, -, 3H, 4S, 5C, 6D")
    assert seats == [0, 1, 2, 3, 0, 2, 3, 2, 3, 0, 1]


def test_an_equal_rank_may_be_played_and_skips_the_next_player():
    assert say(start(equalSkips=True), "3C, 3D, 4S, 5C, 2D, 2H, -, -, 3H") == [
        0,
        1,
        3,
        0,
        1,
        2,
        0,
        1,
        2,
    ]


def test_a_skip_falls_on_a_player_who_has_not_passed_and_is_not_final():
    match = start(equalSkips=True, passIsFinal=True)
    assert say(match, "3C, -, 4H, 5S, 5C, 6S, 7C, 8H") == [0, 1, 2, 3, 0, 3, 0, 2]


def test_four_of_a_kind_reverses_the_ranks_at_once_and_another_restores_them():
    match = start(SETS, fourReverses=True)
    say(match, "9C 9D 9H 9S")
    assert (ranks_offered(match), shown_ranks(match, 1)[0]) == (["4"], "2")
    say(match, "-, -, -, QC")
    assert ranks_offered(match) == ["3", "4", "6", "8", "J"]
    assert say(match, "3H, 4C 4D 4H 4S, -, -, -, JD") == [1, 1, 2, 3, 0, 1]
    assert (ranks_offered(match), shown_ranks(match, 1)[-1]) == (["Q", "K", "2"], "2")


def test_without_the_option_four_of_a_kind_reverses_nothing():
    match = start(SETS)
    say(match, "9C 9D 9H 9S")
    assert plays(match) == set()


class Model:
    """One hand in plain Python. The turn goes round seat by seat until it is back with the last."""

    def __init__(self, held, leader, final, equal, reverses):
        self.held, self.turn, self.out = held, leader, []
        self.final, self.equal, self.reverses = final, equal, reverses
        self.order, self.top, self.last, self.passed = RANKS, None, leader, set()

    def moves(self):
        sets = (s for size in range(1, 5) for s in combinations(self.held[self.turn], size))
        sets = [s for s in sets if len({card[:-1] for card in s}) == 1]
        if self.top is None:
            return set(map(frozenset, sets))
        higher = self.order[self.order.index(self.top[0]) + (not self.equal) :]
        answers = (s for s in sets if len(s) == self.top[1] and s[0][:-1] in higher)
        return {frozenset(), *map(frozenset, answers)}

    def play(self, cards):
        skip = False
        if cards:
            rank = min(cards)[:-1]
            skip = self.top is not None and self.top[0] == rank
            self.top, self.last = (rank, len(cards)), self.turn
            self.held[self.turn] -= cards
            self.out += [] if self.held[self.turn] else [self.turn]
            self.order = self.order[::-1] if self.reverses and len(cards) == 4 else self.order
        elif self.final:
            self.passed.add(self.turn)
        unbeatable = self.top[0] == self.order[-1] and not self.equal
        while (seat := self.step()) != self.last:
            if self.held[seat] and seat not in self.passed and not unbeatable:
                if not skip:
                    return
                skip = False
        self.top, self.passed = None, set()
        while not self.held[self.turn]:
            self.step()

    def step(self):
        self.turn = (self.turn + 1) % len(self.held)
        return self.turn


@pytest.mark.parametrize("options", list(product([False, True], repeat=3)))
def test_each_mix_of_options_plays_as_an_independent_model_does(options):
    chosen = dict(zip(("passIsFinal", "equalSkips", "fourReverses"), options, strict=True))
    game, rng = cardwright.load("president", deals=2, **chosen), Random(str(options))
    for players, deal in ((3, None), (4, hands(*SETS)), (7, hands(*SHORT))):
        match = game.start(players, rng.randrange(1000), deal=deal, quiet=True)
        scores, leader = [0] * players, match.to_act[0]
        while not match.over:
            dealt = [set(held(match, f"hand{seat}")) for seat in range(players)]
            model = Model(dealt, leader, *options)
            while len(model.out) < players - 1:
                passing = {frozenset()} if PASS in match.choices(model.turn) else set()
                assert (match.to_act, plays(match) | passing) == ([model.turn], model.moves())
                listed = sorted(map(sorted, model.moves()))
                cards = rng.choices(listed, [1 + len(each) ** 4 for each in listed])[0]
                say(match, " ".join(cards) or "-")
                model.play(set(cards))
            for place, seat in enumerate(model.out, 1):
                scores[seat] += players - place
            assert match.scores == scores
            (leader,) = set(range(players)) - set(model.out)
            if not match.over:
                match.play(model.out[0], match.choices(model.out[0])[0])


def test_the_bot_leads_its_lowest_rank_whole():
    assert advised_cards(start(SETS)) == {"3C", "3D"}


def test_the_bot_answers_low_without_breaking_a_set():
    match = start(SETS)
    say(match, "3C")
    assert advised_cards(match) == {"8C"}


def test_the_bot_saves_its_winners_while_it_has_many_losers():
    match = start()
    say(match, "AC")
    assert (ranks_offered(match), advised(match)) == (["2"], PASS)


def test_the_bot_with_one_loser_plays_its_winners_first():
    assert advised_cards(start(["", "", "", "3C 2C 2D 2H 2S AC AD"], 7)) == {"AC", "AD"}


def test_the_president_bot_gives_back_low_cards():
    match, president, _ = second_hand()
    middle = sorted(RANKS.index(card[:-1]) for card in held(match, f"hand{president}"))[7]
    assert all(RANKS.index(card[:-1]) < middle for card in advised_cards(match))
