from random import Random

import pytest

from tests.engines.tabletop.scene import ANN, BO, Scene


def xs(scene, *asked, **fields):
    cards = [scene.token(x=x, **fields) for x in asked]
    return [scene.card(card)["x"] for card in cards]


def test_a_pile_fills_from_its_base_and_overflows_to_the_next_empty_pile():
    assert xs(Scene(), 5, 6, 3, 4, 3, 3) == [3, 6, 4, 5, 9, 12]


def test_nothing_piles_on_a_host():
    scene = Scene()
    scene.attach(BO, scene.play(BO), ANN, scene.token(x=0))
    assert xs(scene, 0) == [3]
    assert xs(scene, -1) == [4]


def test_minus_one_finds_a_pile_of_the_same_name_in_that_row():
    scene = Scene()
    assert xs(scene, -1, name="Elk") + xs(scene, -1, -1, -1, -1) == [0, 3, 4, 5, 6]
    assert xs(scene, -1, y=1) + xs(scene, -2, -9) == [0, 9, 12]


def test_face_down_cards_neither_join_their_like_nor_draw_it():
    scene = Scene()
    assert xs(scene, -1, -1, face_down=True) + xs(scene, -1) + xs(scene, -1, face_down=True) == [
        0,
        3,
        6,
        9,
    ]
    scene.do(ANN, "FLIP_CARD", zone="table", card_id=12)
    assert xs(scene, -1) == [1]


def test_the_rest_of_a_pile_slides_down_each_with_an_event():
    scene = Scene()
    base, middle, top = scene.play(x=3), scene.play(x=3, face_down=True), scene.play(x=3)
    _, *slides = scene.move(ANN, "table", [base], "grave").everyone
    assert [(each["card_id"], each["x"], "card_name" in each) for each in slides] == [
        (middle, 3, False),
        (top, 4, True),
    ]


@pytest.mark.parametrize(
    ("x", "places"), [(0, [0, 1, 2, 3]), (-1, [0, 3, 6, 9]), (-2, [0, 3, 6, 9])]
)
def test_several_cards_go_to_successive_places_but_a_negative_x_is_for_each(x, places):
    scene = Scene()
    told = scene.move(ANN, "deck", range(4), "table", x=x, y=-1)
    assert [(each["x"], each["y"]) for each in told[BO]] == [(place, 0) for place in places]


def test_x_stays_within_32_bits():
    assert xs(Scene(), *[2**31 - 1] * 4) == [999_999, 1_000_000, 1_000_001, 1_000_002]


def expected_x(cards, name, x):
    """The rule, done the slow way."""
    piles = {}
    for card in sorted(cards, key=lambda card: card["x"]):
        piles.setdefault(card["x"] // 3, []).append(card["name"])
    like = [n for n, pile in piles.items() if x == -1 and pile[0] == name and len(pile) < 3]
    if x >= 0 and len(piles.get(x // 3, [])) < 3:
        like = [x // 3]
    if like:
        return like[0] * 3 + len(piles.get(like[0], []))
    return next(n for n in range(max(x, 0) // 3, 99) if n not in piles) * 3


def test_the_indexes_agree_with_a_search_of_the_row():
    scene, rng = Scene(), Random(0)
    for _ in range(200):
        cards = [
            card.to_json()
            for card in scene.session.view(BO).player_list[ANN].zone_list[2].card_list
        ]
        if len(cards) > rng.randint(5, 30):
            scene.move(ANN, "table", [rng.choice(cards)["id"]], "grave")
        else:
            name, x = rng.choice("AB"), rng.choice([-2, -1, -1, rng.randint(0, 24)])
            told = scene.do(
                ANN, "CREATE_TOKEN", zone="table", card_name=name, x=x, destroy_on_zone_change=True
            )
            assert told[BO][0]["x"] == expected_x(cards, name, x)
