import json
from pathlib import Path

import pytest

from tests.room.tabletop.parlour import CONCEDE, Parlour, draw, say


@pytest.fixture
def recorded(cli):
    table = Parlour().begin("Ann", "Bo")
    mill = {
        "start_zone": "deck",
        "cards_to_move": {"card": [{"card_id": 0}]},
        "target_zone": "grave",
    }
    hurt = {"type": "INC_COUNTER", "counter_id": 0, "delta": -3}
    table.do(
        "Ann", say("gg\x1b[2J\nBo wins."), {"type": "MOVE_CARD", "target_player_id": 0, **mill}
    )
    table.do("Bo", CONCEDE, hurt, draw(2))
    table.share("Ann", "Bo")
    Path("game.json").write_text(json.dumps(table.record()), encoding="utf-16")


def test_a_tabletop_game_is_told_without_hidden_cards_unless_they_are_asked_for(cli, recorded):
    code, out, _ = cli("replay", "game.json")
    assert code == 0 and "\x1b" not in out and "\nBo wins." not in out
    assert "Ann's turn\nAnn moves Ann card" in out
    assert out.endswith("Bo draws 2 cards.\nBo has 17 life.\nBo concedes.\nAnn wins.\n")
    for flags, shown in ((["--seat", 0], False), (["--seat", 1], True), (["--all-hands"], True)):
        assert ("Bo draws Bo card" in cli("replay", "game.json", *flags).out) == shown
    assert "seats are 0, 1" in cli("replay", "game.json", "--seat", 2).err


def test_its_summary_in_json_has_the_players_and_the_winner(cli, recorded):
    summary = json.loads(cli("replay", "game.json", "--json").out)
    assert (summary["over"], summary["winners"]) == (True, [0])
    assert summary["players"][1] == {"player_id": 1, "name": "Bo"}
