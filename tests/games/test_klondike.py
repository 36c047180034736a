from random import Random

import pytest

import cardwright
from cardwright import Choice, Refused
from tests.games.klondike import COLUMNS, HOMES, RANKS, ZONES, Layout, advised_game, as_moves
from tests.games.tricks import advised, held

DRAW, RECYCLE, RESIGN = Choice("draw"), Choice("recycle"), Choice("resign")
OPTIONS = [(1, 0), (3, 0), (1, 1), (3, 3)]
# Nothing moves among these tops.
STILL = ["5S", "5C", "7S", "7C", "9S", "9C", "JS"]


def start(*columns, stock="", **options):
    """Each text is the top of a column, and `stock` is in the order of drawing."""
    tops = [text.split() for text in [*columns, *STILL[len(columns) :]]]
    named = {*stock.split(), *(card for top in tops for card in top)}
    rest = [rank + suit for rank in RANKS for suit in HOMES if rank + suit not in named]
    deal = {}
    for size, (zone, top) in enumerate(zip(COLUMNS, tops, strict=True), 1):
        deal[zone] = [rest.pop() for _ in range(size - len(top))] + top
    deal["stock"] = rest + stock.split()[::-1]
    return cardwright.load("klondike", **options).start(seed=1, deal=deal)


def move(match, cards, to):
    match.play(0, as_moves(match)["move", tuple(cards.split()), to])


def goals(match, cards):
    return {to for _, run, to in as_moves(match) if run == tuple(cards.split())}


def shown(match, zone):
    (found,) = (each for each in match.view(0).zones if each.id == zone)
    return " ".join(map(str, found.cards))


def draw_all(match):
    while match.cards("stock"):
        match.play(0, DRAW)


def test_seven_columns_are_dealt_with_their_tops_up_and_24_cards_in_the_stock():
    match = cardwright.load("klondike").start(seed=3)
    for size, zone in enumerate(COLUMNS, 1):
        assert [card == "??" for card in shown(match, zone).split()] == [True] * (size - 1) + [
            False
        ]
    assert shown(match, "stock").split() == ["??"] * 24


def test_a_column_is_built_down_in_alternating_colours():
    match = start("6H", "7S", "7D", "8C", "5S", "7C", "2D")
    assert goals(match, "6H") == {"column2", "column6"}
    with pytest.raises(Refused):
        match.play(0, Choice("move", (match.cards("column1")[0].id,), "column3"))


def test_any_part_of_a_run_moves_and_an_uncovered_card_turns_up():
    match = start("6H", "2H 7S", "8D", "7C", "2S", "2C", "2D")
    move(match, "6H", "column2")
    assert (goals(match, "7S 6H"), goals(match, "6H")) == ({"column3"}, {"column4"})
    assert goals(match, "7S") == set()
    move(match, "7S 6H", "column3")
    assert (shown(match, "column2"), shown(match, "column3")) == ("2♥", "?? ?? 8♦ 7♠ 6♥")


def test_only_a_king_with_its_run_fills_a_space():
    match = start("QH", "KS", "QC")
    move(match, "QH", "column2")
    assert [cards for _, cards, to in as_moves(match) if to == "column1"] == [("KS", "QH")]


def test_a_foundation_rises_by_suit_from_the_ace_and_its_top_card_may_come_back():
    match = start("AH", "2H", "2D", "3S")
    assert (goals(match, "AH"), goals(match, "2H")) == ({"hearts"}, {"column4"})
    move(match, "AH", "hearts")
    assert (goals(match, "2H"), goals(match, "2D")) == ({"hearts", "column4"}, {"column4"})
    move(match, "2H", "hearts")
    assert match.scores == [2]
    move(match, "2H", "column4")
    assert (held(match, "hearts"), match.scores) == (["AH"], [1])


def test_a_click_means_the_foundation_or_else_the_next_column_round():
    def obvious(match):
        groups = match.view(0).offers[0].groups
        return [group.destination for group in groups if group.obvious]

    assert obvious(start("AH", "2S", "7S", "7C", "9S", "9C", "JS")) == ["hearts"]
    match = start("7S", "2C 6H", "7C", "2S", "9S", "9C", "JS")
    assert obvious(match) == ["column3"]
    move(match, "6H", "column3")
    assert obvious(match) == ["column1"]


def test_the_waste_is_recycled_unshuffled_and_without_limit():
    match = start()
    stock = held(match, "stock")
    for _ in range(5):
        assert RECYCLE not in match.choices(0)
        draw_all(match)
        assert held(match, "waste") == stock[::-1]
        match.play(0, RECYCLE)
        assert (held(match, "stock"), set(shown(match, "stock").split())) == (stock, {"??"})


def test_drawing_three_fans_them_and_frees_only_the_top_one():
    match = start(stock="AH AD AC", draw=3)
    match.play(0, DRAW)
    assert [zone.fan for zone in match.view(0).zones if zone.id == "waste"] == [3]
    assert (goals(match, "AD"), goals(match, "AC")) == (set(), {"clubs"})
    move(match, "AC", "clubs")
    assert goals(match, "AD") == {"diamonds"}


@pytest.mark.parametrize("passes", [1, 3])
def test_limited_passes_run_out(passes):
    match = start(passes=passes, draw=3)
    for _ in range(passes - 1):
        draw_all(match)
        match.play(0, RECYCLE)
    draw_all(match)
    assert {DRAW, RECYCLE}.isdisjoint(match.choices(0))
    assert f"pass {passes} of {passes}" in match.view(0).status


def test_resigning_is_asked_about_and_wins_nothing():
    match = start("AH")
    assert [offer.action for offer in match.view(0).offers if offer.confirm] == ["resign"]
    move(match, "AH", "hearts")
    match.play(0, RESIGN)
    assert (match.over, list(match.winners), match.scores) == (True, [], [1])


@pytest.mark.parametrize(("draw", "passes"), OPTIONS)
def test_the_legal_moves_are_those_of_an_independent_model(draw, passes):
    game = cardwright.load("klondike", draw=draw, passes=passes)
    for seed in (draw + passes, 10 + draw + passes):
        match, rng = game.start(seed=seed, quiet=True), Random(seed)
        layout = Layout.dealt(match, draw, passes)
        for _ in range(90):
            offered = as_moves(match)
            assert set(offered) == layout.moves()
            assert {zone: tuple(held(match, zone)) for zone in ZONES} == layout.piles
            wanted = match.suggest(0) if rng.random() < 0.5 else None
            others = [each for each in offered if each[0] != "resign"] or list(offered)
            made = next((m for m in others if offered[m] == wanted), rng.choice(others))
            match.play(0, offered[made])
            layout = layout.after(made)
            if match.over:
                break


# In deals 15 and 50, drawing three, the only way forward brings cards back to part a run.
@pytest.mark.parametrize(("draw", "passes", "seed"), [(3, 0, 15), (3, 0, 50), (1, 0, 1), (3, 2, 2)])
def test_the_advice_never_repeats_itself_and_resigns_only_with_no_way_forward(draw, passes, seed):
    game = cardwright.load("klondike", draw=draw, passes=passes)
    match = game.start(seed=seed, quiet=True)
    steps = list(advised_game(match, Layout.dealt(match, draw, passes)))
    # The first pass is new to the player, even if it changes nothing.
    positions = [tuple(layout.piles.values()) for layout, _ in steps]
    first = next((n for n, (_, made) in enumerate(steps) if made[0] == "recycle"), -1) + 1
    assert len(set(positions[first:])) == len(positions[first:])
    last, made = steps[-1]
    assert match.winners or (made[0] == "resign" and not last.has_way_forward())


@pytest.mark.parametrize(("draw", "passes", "seed"), [(1, 0, 0), (3, 0, 0), (1, 3, 0)])
def test_the_game_finishes_itself_as_soon_as_it_is_certainly_won(draw, passes, seed):
    def is_certain(layout):
        return not layout.hidden and (layout.unsolved() <= 1 or (draw, passes) == (1, 0))

    match = cardwright.load("klondike", draw=draw, passes=passes).start(seed=seed)
    steps = list(advised_game(match, Layout.dealt(match, draw, passes)))
    assert not any(is_certain(layout) for layout, _ in steps)
    assert is_certain(steps[-1][0].after(steps[-1][1]))
    assert (list(match.winners), match.scores) == ([0], [52])
    homeward = [e for e in match.events(0) if e.kind == "moved" and e.destination in HOMES.values()]
    assert all(card.lands_up for event in homeward for card in event.cards)
    for suit, zone in HOMES.items():
        assert held(match, zone) == [rank + suit for rank in RANKS]


def test_a_hint_is_the_same_whatever_lies_face_down():
    """So it is `suggest` on the real match too, which the other tests and the benchmark ask."""
    match = cardwright.load("klondike", draw=3).start(seed=2)
    for seed in range(60):
        hint = advised(match, seed=seed)
        assert hint == match.suggest(0)
        match.play(0, hint)
        if match.over:
            break
    assert "recycle" in [command["action"] for command in match.record()["commands"]]
