"""A game's files reach every place that its rules do."""

import asyncio
import json
import pickle
from random import Random

import pytest

import cardwright
from cardwright import playtest
from cardwright.lab.protocol import Direct, Trial
from cardwright.lab.room import LabRoom, Unplayable
from cardwright.room.protocol import Welcome
from cardwright.server import shelf
from tests.conftest import serving
from tests.room.friends import Friends
from tests.room.shell import Shell
from tests.server.client import PATIENCE, http, open_room, seated
from tests.sheets.woods import FILES, PICTURES, RULES, SHEET, lay_out, png, woods


def pictures_sent(shell, who="me"):
    return [each.pictures for each in shell.inboxes[who] if isinstance(each, Welcome)]


def test_everyone_is_sent_every_picture_once_whatever_they_can_see():
    table = Friends("Ada", game=woods(handSize=4), players=2).start().finish().start()
    table.arrive("Onlooker")
    assert pictures_sent(table) == pictures_sent(table, "Ada") == [PICTURES, None]
    assert pictures_sent(table, "Onlooker") == [PICTURES]
    assert "data:" not in "".join(table.log) + repr(table.updates())


def test_the_lab_plays_its_moves_again_under_a_changed_sheet():
    author = Shell.__new__(Shell)
    author.attend(LabRoom(Trial(RULES, seed=1, files=FILES)))
    author.decide()
    score = author.latest().view.seats[0].score
    author.send("me", Direct((0,), face_up=True))
    author.deliver(author.room.revise(RULES + "// An edit."))
    with pytest.raises(Unplayable, match="row 5: the count"):
        author.room.revise(RULES, {**FILES, "cards.csv": SHEET + "Mole,many"})
    tenfold = {"cards.csv": "title,count,suit,rank\nA,12,wood,30\nB,12,sky,20\nC,12,field,10"}
    author.deliver(author.room.revise(RULES, tenfold))
    assert author.room.fitted.rerun.kept == 1
    assert author.latest().view.seats[0].score == 10 * score > 0
    assert pictures_sent(author) == [PICTURES, None, None, {}]


def test_a_playtest_names_unused_cards_by_title_and_tells_namesakes_apart():
    extra = ":board.deck(name: 'spare')"
    rules = RULES.replace("[id: #pile,", f"[id: #box, label: '', cards: {extra}], [id: #pile,")
    files = {**FILES, "spare.csv": "title,cost,text\nMole,1,Dig\nMole,2,Dig\nYeti,,"}
    plan = playtest.Plan(cardwright.load_source(rules, files), games=2, skill_games=0)
    report = json.dumps(playtest.run(pickle.loads(pickle.dumps(plan))).to_json())
    assert '"never_chosen": ["Mole (cost 1)", "Mole (cost 2)", "Yeti"]' in report


def test_a_game_that_faults_at_its_start_in_a_playtest_leaves_a_record_with_its_files():
    plan = playtest.Plan(woods(handSize=99), games=2, skill_games=0)
    played = playtest.play_batch(playtest.Job(plan).take())
    assert json.loads(played.failures[0].text)["files"] == FILES


def test_a_served_game_follows_its_sheet_and_is_mended_by_a_missing_picture(tmp_path, monkeypatch):
    monkeypatch.setattr(shelf, "POLL_SECONDS", 0.005)
    rules, results = lay_out(tmp_path), []
    games = shelf.Shelf(
        {"woods": cardwright.load(rules)}, {"woods": rules}, lambda _, game: results.append(game)
    )

    async def save(name, data):
        told = len(results)
        (tmp_path / name).write_bytes(data)
        async with asyncio.timeout(PATIENCE):
            while len(results) == told:
                await asyncio.sleep(0.005)

    async def edit():
        following = asyncio.create_task(games.follow_files())
        await save("cards.csv", f"{SHEET}Mole,1,soil,1,,mole.png".encode())
        assert "row 5: mole.png" in str(results[-1]) and games["woods"].files == FILES
        await asyncio.sleep(0.05)
        await save("Mole.PNG", png())
        following.cancel()

    asyncio.run(edit())
    assert "Mole.PNG" in games["woods"].pictures


def test_a_visitors_files_reach_the_lab_a_stored_table_another_node_and_a_replay(tmp_path):
    database = str(tmp_path / "cardwright.db")
    given = {"rules": RULES, "files": {**FILES, "diary.csv": "private"}}
    with serving({"woods": woods()}, database=database) as base:
        lab = f"{base}/api/lab"
        upload = http.post(f"{lab}/file?name=a.csv", content="é".encode("utf-16"))
        assert upload.json() == {"name": "a.csv", "text": "é"}
        assert "as CSV" in http.post(f"{lab}/file?name=a.xlsx", content=b"PK").json()["error"]
        cards, diary = http.post(f"{lab}/cards", json=given).json()["sheets"]
        assert cards["rows"][2] == {
            "row": 4,
            "count": 12,
            "face": {"title": "Hare", "suit": "field", "rank": "1"},
        }
        assert "no cards" in diary["problems"][0]["message"]
        printed = http.get(f"{base}/api/games/woods/cards").json()
        assert printed == {"sheets": [cards], "pictures": PICTURES}
        assert http.get(f"{base}/api/games/woods/source").json()["files"] == FILES
        assert http.post(f"{lab}/check", json=given).json()["findings"] == []
        # Each is ended at once, so that one worker process does for all.
        for route, path in (("rooms", "{room}?token={token}"), ("playtests", "{playtest}")):
            begun = http.post(f"{lab}/{route}", json=given).json()
            assert http.delete(f"{lab}/{route}/{path.format(**begun)}").status_code == 204
        assert "no such sheet" in http.post(f"{base}/api/rooms", json={"rules": RULES}).text
        room = open_room(base, None, options={"handSize": 4}, **given)
    with serving({}, database=database) as base:
        with seated(base, **room) as client:
            assert client.welcome["pictures"] == PICTURES
            assert client.play_out(Random(0))["view"]["over"]
        address = f"{base}/api/rooms/{room['room']}"
        record = http.get(f"{address}/record").json()
        assert record["files"] == http.get(f"{address}/rules").json()["files"] == FILES
        assert http.post(f"{base}/api/replays", json=record).status_code == 201
