"""Free tabletops over real sockets and a real database."""

import json
from contextlib import ExitStack, contextmanager
from uuid import uuid4

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from cardwright.engines.tabletop import TabletopSession
from cardwright.errors import RecordError
from cardwright.room.tabletop import screening
from cardwright.store import Store
from tests.conftest import serving
from tests.room.tabletop.parlour import CONCEDE, READY, deck_of, draw, events_in, say, select
from tests.server.client import PATIENCE, Client, dial, http

OK = "RespOk"
SECRET = "open sésame"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('tabletop') / 'cardwright.db'}"
    with serving({}, database=database) as base:
        yield base


def open_tabletop(base, through=http, **fields):
    response = through.post(f"{base}/api/tabletops", json={"name": "Ann", **fields})
    assert response.status_code == 201, response.text
    return response.json()


class Guest(Client):
    def join(self, name, **fields):
        self.send({"type": "join", "id": "j", "name": name, **fields})
        return self.until("accepted", "refusal")

    def do(self, *commands, id=None):
        self.send({"type": "commands", "id": id or uuid4().hex, "commands": commands})
        return [reply["code"] for reply in self.until("replies")["replies"]]

    def share(self):
        self.send({"type": "share", "id": "s"})
        self.until("accepted")

    def do_in_parts(self, command, size=12_000, skip=None):
        text = json.dumps({"type": "commands", "id": "long", "commands": [command]})
        pieces = [text[at : at + size] for at in range(0, len(text), size)]
        for index, piece in enumerate(pieces):
            if index != skip:
                part = {"id": "long", "index": index, "count": len(pieces), "text": piece}
                self.send({"type": "part", **part})
        return self.until("replies", "refusal")

    def events(self, kind):
        return events_in(map(json.loads, self.frames), kind)

    def heard(self):
        """All that was sent before now."""
        self.send({"type": "hello", "token": None})
        self.until("refusal")
        return "".join(self.frames)


@contextmanager
def arriving(base, room, token=None, **settings):
    with dial(base, room, max_queue=None, max_size=None, **settings) as socket:
        guest = Guest(socket)
        guest.send({"type": "hello", "token": token})
        guest.token = token or guest.until("admission")["token"]
        guest.assembly = guest.until("assembly")
        yield guest


def begin(ann, bo, **fields):
    assert bo.join("Bo", **fields)["type"] == "accepted"
    for guest, name in ((ann, "Ann"), (bo, "Bo")):
        assert guest.do(READY, select(deck_of(name))) == [OK, OK]


def hung_up(guest):
    with pytest.raises(ConnectionClosed):
        guest.until("nothing")


def test_no_socket_or_route_gives_away_a_hidden_card_a_seed_or_the_password(site, quick_hashing):
    table = open_tabletop(site, password=SECRET, spectators_allowed=True, public=True)
    room, address = table["room"], f"{site}/api/rooms/{table['room']}"
    with ExitStack() as stack:
        ann = stack.enter_context(arriving(site, **table))
        bo, sue, visitor = (stack.enter_context(arriving(site, room)) for _ in range(3))
        sue.join("Sue", spectator=True)
        begin(ann, bo, password=SECRET)
        top = {"start_zone": "deck", "cards_to_move": {"card": [{"card_id": 0, "face_down": True}]}}
        lay = {"type": "MOVE_CARD", "target_player_id": 0, "target_zone": "table", **top}
        look = {"type": "DUMP_ZONE", "player_id": 0, "zone_name": "deck", "number_cards": -1}
        assert ann.do(look, lay, draw(7)) == [OK] * 3
        assert "Ann card" in ann.heard()
        assert http.get(f"{address}/record").status_code == 409
        assert room in http.get(f"{site}/api/lobby").text
        pages = [http.get(each).text for each in (address, f"{address}/rules")]
        again = stack.enter_context(arriving(site, room, bo.token))
        assert bo.do(CONCEDE) == [OK]
        as_bo = {"authorization": f"Bearer {bo.token}"}
        withheld, film = (http.get(f"{address}/{it}", headers=as_bo) for it in ("record", "film"))
        assert (withheld.status_code, film.json()["seat"]) == (423, 2)
        pages += [withheld.text, film.text]
        ann.share()
        seed = http.get(f"{address}/record", headers=as_bo).json()["seed"]
        told = [each.heard() for each in (bo, again, sue, visitor)]
    assert not any("Ann card" in text for text in told + pages)
    for text in (*told, *pages, *ann.frames):
        assert not any(secret in text for secret in (seed, "sésame", "argon2", table["token"]))


def test_a_game_its_chat_and_its_receipts_survive_a_restart_and_a_change_of_node(
    database_url, quick_hashing
):
    with serving({}, database=database_url) as second, ExitStack() as first_node:
        first = first_node.enter_context(serving({}, database=database_url))
        table = open_tabletop(first, password=SECRET)
        with arriving(first, **table) as ann, arriving(second, table["room"]) as bo:
            begin(ann, bo, password=SECRET)
            assert bo.do(say("Ünd so? '); --"), draw(3), id="once") == [OK, OK]
            drawn = bo.events("DrawCards")[0]["cards"]
            first_node.close()
            hung_up(bo)
        with arriving(second, table["room"], bo.token) as bo:
            assert (bo.assembly["you"], bo.assembly["phase"]) == (1, "playing")
            assert bo.do(say("Ünd so? '); --"), draw(3), id="once") == [OK, OK]
            assert [event["cards"] for event in bo.events("DrawCards")] == [drawn]
    store = Store(database_url)
    entries = store.rooms.load(table["room"]).entries
    store.close()
    said = [entry for entry in entries if entry["kind"] == "said" and entry["name"]]
    assert said == [{"kind": "said", "name": "Bo", "text": "Ünd so? '); --"}]
    stored = json.dumps(entries, ensure_ascii=False)
    assert not any(secret in stored for secret in (SECRET, table["token"], bo.token))


def test_guessing_the_password_is_slowed_whichever_socket_guesses(site, quick_hashing):
    room = open_tabletop(site, password=SECRET, max_players=3)["room"]
    codes = []
    for password in (SECRET, *"abcdef", SECRET):
        with arriving(site, room) as guest:
            codes.append(guest.join(f"Guest {len(codes)}", password=password).get("code"))
    assert codes == [None, *["not_allowed"] * 5, "too_fast", "too_fast"]


def test_the_longest_deck_arrives_in_parts_but_only_whole_and_from_a_member(site):
    deck = "".join(f"1 Card {number} {'x' * 190}\n" for number in range(10_000))
    table = open_tabletop(site)
    with arriving(site, **table) as ann, arriving(site, table["room"]) as visitor:
        assert visitor.do_in_parts(select(deck[:20_000]))["code"] == "not_your_seat"
        assert "missing" in ann.do_in_parts(select(deck[:30_000]), skip=1)["reason"]
        (reply,) = ann.do_in_parts(select(deck))["replies"]
        assert (reply["code"], reply["deck"].count("<card ")) == (OK, 10_000)


def test_a_saved_deck_is_chosen_by_its_id_only_by_its_owner(site, quick_hashing):
    with httpx.Client(timeout=PATIENCE, trust_env=False) as browser:
        browser.post(f"{site}/api/account/sign-up", json={"name": "Ann", "password": SECRET})
        deck_id = browser.post(f"{site}/api/decks", content="40 Saved Fox").json()["id"]
        table = open_tabletop(site, browser)
        cookie = {"cookie": "; ".join(map("=".join, browser.cookies.items()))}
        with (
            arriving(site, table["room"], additional_headers=cookie) as ann,
            arriving(site, table["room"]) as bo,
        ):
            bo.join("Bo")
            wanted = select("1 Other") | {"deck_id": deck_id}
            missing = ["RespNameNotFound"]
            assert bo.do(wanted) == ann.do(wanted | {"deck_id": deck_id + 1}) == missing
            assert ann.do(wanted | {"deck_id": 2**70}) == ["RespInvalidData"]
            assert ann.do(wanted) == [OK] and "Saved Fox" in ann.frames[-1]
            bo.do(READY, select(deck_of("Bo")))
            ann.do(CONCEDE, READY)
            ann.share()
            bo.share()
        (mine,) = browser.get(f"{site}/api/my-games").json()
        assert (mine["listing"]["names"], mine["listing"]["winners"]) == (["Ann", "Bo"], [1])
        address, bearer = f"{site}/api/rooms/{table['room']}/record", f"Bearer {bo.token}"
        answers = browser.get(address), http.get(address, headers={"authorization": bearer})
        assert [each.status_code for each in (*answers, http.get(address))] == [200, 200, 403]


def test_bad_messages_are_refused_and_the_game_goes_on(site):
    bad = [
        "{",
        b"\0",
        {"type": "play", "id": "1"},
        {"type": "commands", "id": "", "commands": [draw()]},
        {"type": "commands", "id": "1", "commands": []},
        {"type": "commands", "id": "1", "commands": ["DRAW_CARDS"]},
        {"type": "commands", "id": "1", "commands": [draw()] * 257},
        {"type": "commands", "id": "1", "commands": [say("x" * 20_000)]},
        {"type": "part", "id": "1", "index": 0, "count": 5000, "text": ""},
        {"type": "part", "id": "1", "index": -1, "count": 1, "text": ""},
        {"type": "part", "id": "1", "index": 0, "count": 1, "text": "[" * 10_000},
        {"type": "part", "id": "1", "index": 0, "count": 1, "text": '{"type":"hello","token":""}'},
    ]
    with arriving(site, **open_tabletop(site, max_players=1, deck=deck_of("Ann"))) as ann:
        for message in bad:
            ann.socket.send(json.dumps(message) if isinstance(message, dict) else message)
            assert ann.until("refusal", "replies")["code"] == "malformed", message
        odd = {}, {"type": []}, draw(float("nan")), draw(-1), say("\ud800"), {"\u0000": 1}
        assert OK not in ann.do(*odd)
        assert ann.do(draw()) == [OK] and len(ann.events("DrawCards")) == 1


@pytest.mark.parametrize(
    ("fields", "status", "words"),
    [
        ({"name": ""}, 400, "A name has"),
        ({"max_players": 9}, 400, "max_players must be from 1 to 8"),
        ({"flood_commands": 0}, 400, "flood_commands"),
        ({"game_type_ids": [2**31]}, 400, "game_type_ids"),
        ({"spectator_allowed": True}, 400, "did you mean spectators_allowed"),
        ({"deck": "<cockatrice_deck>"}, 400, "line 1"),
        ({"password": "x" * 257}, 400, "at most 256"),
        ({"only_registered": True}, 401, "Sign in"),
    ],
)
def test_a_table_that_cannot_be_opened_says_why(site, fields, status, words):
    answer = http.post(f"{site}/api/tabletops", json={"name": "Ann", **fields})
    assert answer.status_code == status and words in answer.json()["error"]


def test_a_bug_in_a_command_costs_a_reconnection_and_not_the_game(site, monkeypatch):
    table, sound = open_tabletop(site, max_players=1, deck=deck_of("Ann")), TabletopSession.apply
    with arriving(site, **table) as ann, monkeypatch.context() as patch:
        ann.do(draw(2))
        patch.setattr(TabletopSession, "apply", lambda *given: sound(*given).no_such_thing)
        ann.send({"type": "commands", "id": "x", "commands": [draw(5)]})
        assert ann.until("refusal", "replies")["id"] == "x"
        hung_up(ann)
    with arriving(site, **table) as ann:
        ann.do(draw())
        assert [event["number"] for event in ann.events("DrawCards")] == [2, 1]


def test_a_replay_shows_the_game_alone_from_either_seat_or_with_every_hand(site, monkeypatch):
    table = open_tabletop(site, spectators_allowed=True)
    with arriving(site, **table) as ann, arriving(site, table["room"]) as bo:
        begin(ann, bo)
        bo.do(CONCEDE, draw())
        ann.share()
        bo.share()
    record = http.get(f"{site}/api/rooms/{table['room']}/record").json()
    room = http.post(f"{site}/api/replays", json=record).json()["room"]
    with dial(site, room) as socket:
        viewer, shown = Guest(socket), []
        viewer.send({"type": "hello", "token": None})
        assert viewer.until("cast")["players"] == [[0, "Ann"], [1, "Bo"]]
        for seat, all_hands in ((0, False), (1, False), (0, True), (2, True)):
            viewer.send({"type": "seek", "position": 0, "seat": seat, "all_hands": all_hands})
            answer = viewer.until("film", "refusal")
            shown.append(answer.get("code") or "Bo card" in viewer.frames[-1])
        assert shown == [False, True, True, "malformed"]
        assert {each["game_started"] for each in viewer.events("GameStateChanged")} == {True}
    forged = http.post(f"{site}/api/replays", json=record | {"seed": 1})
    assert forged.status_code == 422 and "diverges" in forged.json()["error"]
    monkeypatch.setattr(screening, "MAX_WORK", 10)
    with pytest.raises(RecordError, match="too large to show"):
        screening.Screening(record)
