import pytest

from cardwright.engines.tabletop import limits
from tests.engines.tabletop.scene import ANN, BO, CONTEXT, CY, NOT_FOUND, WATCHER, aiming, event


def test_an_arrow_belongs_to_whoever_drew_it(scene):
    ends = aiming((BO, scene.play(BO)), (CY, scene.play(CY)))
    color = {"r": 255, "g": 0, "b": 0, "a": 255}
    arrow = {"id": 1, **ends, "arrow_color": color}
    told = scene.do(ANN, "CREATE_ARROW", **ends, arrow_color=color)
    assert told.everyone == [event("CreateArrow", ANN, arrow_info=arrow)]
    assert scene.player(ANN, WATCHER)["arrow_list"] == [arrow]
    assert scene.refusal(ANN, "CREATE_ARROW", **ends) == CONTEXT
    assert scene.do(BO, "CREATE_ARROW", **ends)[BO][0]["arrow_info"]["id"] == 2
    assert scene.refusal(BO, "DELETE_ARROW", arrow_id=1) == NOT_FOUND
    assert scene.do(ANN, "DELETE_ARROW", arrow_id=1).everyone == [
        event("DeleteArrow", ANN, arrow_id=1)
    ]
    assert list(scene.arrows()) == [2]


def test_an_arrow_at_a_player_names_no_card(scene):
    scene.arrow(ANN, (ANN, scene.play()), BO)
    arrow = scene.arrows()[1]
    assert arrow["target_player_id"] == BO and not {"target_zone", "target_card_id"} & set(arrow)


def test_what_an_arrow_cannot_touch(scene):
    ends, (held,) = aiming((ANN, scene.play()), BO), scene.draw(1)
    scene.do(CY, "CONCEDE")

    def refusal(**changes):
        return scene.refusal(ANN, "CREATE_ARROW", **{**ends, **changes})

    assert refusal(start_zone="hand", start_card_id=held) == CONTEXT
    assert refusal(target_zone="deck", target_card_id=0) == refusal(target_player_id=CY) == CONTEXT
    assert refusal(start_card_id=99) == refusal(target_zone="table") == NOT_FOUND
    assert refusal(target_zone="") == refusal(target_player_id=WATCHER) == NOT_FOUND


@pytest.mark.parametrize("end", [0, 1])
@pytest.mark.parametrize("change", ["zone", "player", "attach", "detach", "place", "flip"])
def test_an_arrow_goes_when_an_end_changes_zone_player_or_host(scene, end, change):
    cards, host = [scene.play(), scene.play()], scene.play()
    card = cards[end]
    if change == "detach":
        scene.attach(ANN, card, ANN, host)
    scene.arrow(BO, (ANN, cards[0]), (ANN, cards[1]))
    told = {
        "zone": lambda: scene.move(ANN, "table", [card], "grave"),
        "player": lambda: scene.move(ANN, "table", [card], "table", to=CY),
        "attach": lambda: scene.attach(ANN, card, ANN, host),
        "detach": lambda: scene.do(ANN, "ATTACH_CARD", start_zone="table", card_id=card),
        "place": lambda: scene.move(ANN, "table", [card], "table", x=9, y=2),
        "flip": lambda: scene.do(ANN, "FLIP_CARD", zone="table", card_id=card, face_down=True),
    }[change]()
    stays = change in ("place", "flip")
    assert bool(scene.arrows()) == stays
    assert (told[WATCHER][0] == event("DeleteArrow", BO, arrow_id=1)) != stays


@pytest.mark.parametrize(
    ("until", "phase", "stays"),
    [(None, 5, False), (None, 6, False), (9, 5, True), (9, 8, True), (9, 9, False), (9, 4, False)],
)
def test_an_arrow_lasts_from_its_phase_until_its_last(scene, until, phase, stays):
    scene.do(ANN, "SET_ACTIVE_PHASE", phase=5)
    scene.arrow(BO, (ANN, scene.play()), CY, delete_in_phase=until)
    told = scene.do(ANN, "SET_ACTIVE_PHASE", phase=phase)
    assert bool(scene.arrows()) == stays == ("DeleteArrow" not in told.kinds())


def test_a_new_turn_clears_all_arrows(scene):
    scene.arrow(BO, (ANN, scene.play()), CY, delete_in_phase=99)
    assert scene.do(ANN, "NEXT_TURN").everyone[0] == event("DeleteArrow", BO, arrow_id=1)


def test_arrows_are_limited(scene):
    cards = [(ANN, scene.token()) for _ in range(15)]
    arrows = [{"type": "CREATE_ARROW", **aiming(start, end)} for start in cards for end in cards]
    scene.session.apply_all(ANN, arrows)
    assert len(scene.arrows()) == limits.MAX_ARROWS
    assert scene.refusal(ANN, "CREATE_ARROW", **aiming(cards[0], BO)) == CONTEXT
