import json

import pytest

import cardwright
from tests.engines.tabletop.scene import (
    ANN,
    BO,
    CONTEXT,
    DENIED,
    PRIVY,
    VIEWERS,
    event,
)


def test_a_draw_is_named_only_in_the_private_copy(scene):
    top = scene.names("deck")[:2]
    private, others = scene.do(ANN, "DRAW_CARDS", number=2).copies()
    assert others == [event("DrawCards", ANN, number=2)]
    cards = [
        {"id": i, "name": n, "provider_id": ""} for i, n in zip(scene.ids("hand"), top, strict=True)
    ]
    assert private == [{**others[0], "cards": cards}]
    for viewer in VIEWERS:
        hand = scene.zone(ANN, "hand", viewer)
        assert (hand["card_count"], len(hand["card_list"])) == (2, 2 if viewer in PRIVY else 0)


def test_a_draw_takes_as_many_as_there_are(scene):
    deck = scene.names("deck")
    assert [len(scene.draw(number)) for number in (0, 3, 2**32 - 1, 1)] == [0, 3, 7, 0]
    assert scene.names("hand") == deck


def test_a_shuffle_reorders_the_deck_and_says_no_more(scene):
    before = scene.names("deck")
    assert scene.do(ANN, "SHUFFLE").everyone == [
        event("Shuffle", ANN, zone_name="deck", start=0, end=-1)
    ]
    assert scene.names("deck") != before and sorted(scene.names("deck")) == sorted(before)


@pytest.mark.parametrize(
    ("start", "end", "touched"),
    [(2, 4, {2, 3, 4}), (-3, -1, {7, 8, 9}), (0, 10, set()), (-11, 3, set()), (5, 2, set())],
)
def test_a_shuffle_keeps_to_its_inclusive_range(scene, start, end, touched):
    before, changed = scene.names("deck"), set()
    for _ in range(8):
        scene.do(ANN, "SHUFFLE", zone_name="deck", start=start, end=end)
        changed |= {n for n, name in enumerate(scene.names("deck")) if name != before[n]}
    assert changed == touched


@pytest.mark.parametrize("zone", ["hand", "sb", "", "attic"])
def test_only_the_deck_is_shuffled(scene, zone):
    assert scene.refusal(ANN, "SHUFFLE", zone_name=zone) == DENIED


def test_a_mulligan_puts_the_hand_back_shuffles_and_draws(scene):
    scene.draw(3)
    told = scene.do(ANN, "MULLIGAN", number=2)
    private, others = told.copies()
    assert told.kinds(BO) == [*["MoveCard"] * 3, "Shuffle", "DrawCards"]
    assert told.context == {"kind": "Mulligan", "number": 2}
    assert [card["name"] for card in private[-1]["cards"]] == scene.names("hand")
    assert "Ash" not in json.dumps(others)
    assert scene.do(ANN, "MULLIGAN", number=99).context["number"] == 10


def test_a_mulligan_shows_no_card_of_the_new_hand_as_the_top_card(scene):
    scene.do(ANN, "CHANGE_ZONE_PROPERTIES", zone_name="deck", always_reveal_top_card=True)
    told = scene.do(ANN, "MULLIGAN", number=3)
    assert told.kinds(BO) == ["Shuffle", "DrawCards", "RevealCards"]
    assert told[BO][-1]["cards"][0]["name"] == scene.names("deck")[0]


def test_one_undo_takes_back_one_card(scene):
    deck = scene.names("deck")
    _, second = scene.draw(2)
    told = scene.do(ANN, "UNDO_DRAW")
    (private,), (others,) = told.copies()
    assert told.context == {"kind": "UndoDraw"}
    assert (private["card_id"], private["target_zone"], private["x"]) == (second, "deck", 0)
    assert others == {**private, "card_id": -1, "new_card_id": -1}
    scene.do(ANN, "UNDO_DRAW")
    assert scene.names("deck") == deck


def test_an_undo_that_fails_is_noticed_by_all_and_replays(scene):
    digest = scene.session.digest()
    told = scene.watch(lambda: scene.session.apply(ANN, {"type": "UNDO_DRAW"}))
    assert (told.reply.code, scene.session.digest()) == (CONTEXT, digest)
    assert told.everyone == [event("GameLogNotice", ANN, notice_type="UNDO_DRAW_FAILED")]
    assert cardwright.replay(scene.session.record()).events(BO) == scene.session.events(BO)


def undo_all(scene):
    undone = []
    while scene.session.apply(ANN, {"type": "UNDO_DRAW"}).ok:
        undone.append(scene.session.events(ANN)[-1].event_list[0].card_id)
    return undone


@pytest.mark.parametrize("mover", [ANN, BO])
def test_a_drawn_card_that_leaves_the_hand_ends_the_history_up_to_itself(scene, mover):
    drawn = scene.draw(4)
    scene.do(ANN, "REVEAL_CARDS", zone_name="hand", grant_write_access=True)
    scene.move(mover, "hand", [drawn[1]], "table", start_player_id=ANN)
    assert undo_all(scene) == [drawn[3], drawn[2]]


def test_the_history_survives_shuffles_and_the_moves_of_other_cards(scene):
    fetched = scene.move(ANN, "deck", [4], "hand")[ANN][0]["new_card_id"]
    drawn = scene.draw(2)
    scene.move(ANN, "hand", [fetched], "grave")
    scene.do(ANN, "SHUFFLE")
    assert undo_all(scene) == drawn[::-1]
