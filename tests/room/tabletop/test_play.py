import json
from pathlib import Path
from random import Random

import pytest

import cardwright
from cardwright.errors import RecordError
from cardwright.room.protocol import Hello
from cardwright.room.tabletop import allowance, past
from cardwright.room.tabletop.records import Private, Unshared
from cardwright.server.hosted_table import restore, tabletop_record
from tests.room.tabletop.parlour import CONCEDE, LEAVE, READY, Parlour, deck_of, draw, say, select

STORED = Path(__file__).parents[2] / "records" / "tabletop-log-1" / "two-games.json"
OK, FLOOD, CONTEXT = "RespOk", "RespChatFlood", "RespContextError"
DUMP = {"type": "DUMP_ZONE", "player_id": 0, "zone_name": "deck", "number_cards": 3}
ROLL = {"type": "ROLL_DIE", "sides": 1_000_000, "count": 2}


def test_commands_run_last_to_first_and_a_reply_goes_to_its_sender_alone():
    table = Parlour().begin("Ann", "Bo")
    table.tokens["Tab"] = table.tokens["Ann"]
    table.hello("Tab")
    codes = table.do("Ann", DUMP, {"type": "DANCE"}, draw(19), id="x")
    assert codes == [OK, "RespInvalidCommand", OK]
    assert len(table.last("Ann", "replies")["replies"][0]["zone_info"]["card_list"]) == 1
    assert "zone_info" not in table.told("Tab") + table.told("Bo")
    assert "Ann card" not in table.told("Bo")


@pytest.mark.parametrize("crash", [False, True])
def test_a_message_sent_again_gets_the_same_replies_and_applies_once(crash):
    table = Parlour().begin("Ann", "Bo")
    commands = DUMP, {"type": "DELETE_ARROW"}, draw(2)
    codes = table.do("Ann", *commands, id="x")
    dumped = table.last("Ann", "replies")["replies"][0]
    if crash:
        table.restart("Ann", "Bo")
    assert table.do("Ann", *commands, id="x") == codes == [OK, "RespNameNotFound", OK]
    assert table.last("Ann", "replies")["replies"][0] == dumped
    assert table.do("Bo", draw(), id="x") == [OK]
    assert (len(table.hand("Ann")), len(table.hand("Bo"))) == (2, 1)


def test_a_concession_sent_again_after_a_crash_does_not_end_the_next_game():
    table = Parlour(max_players=1).begin("Ann")
    table.do("Ann", CONCEDE, id="x")
    table.do("Ann", READY)
    table.restart("Ann")
    assert table.do("Ann", CONCEDE, id="x") == [OK]
    assert table.room.listing().phase == "playing"


def test_a_message_that_does_nothing_is_not_saved_and_junk_beside_chat_is_one_entry():
    table = Parlour(spectators_allowed=True, spectators_can_talk=True, flood_commands=1000)
    table.knock("Sue", spectator=True)
    saved = len(table.log)
    assert OK not in table.do("Sue", *[READY] * 200, {"type": "DRAW_CARDS", "number": "\ud800"})
    assert len(table.log) == saved
    table.do("Sue", say("hi"), *[READY] * 200)
    assert [entry["kind"] for entry in table.log[saved:]] == ["commanded", "said", "answered"]


def test_one_message_can_ask_for_only_so_much_work():
    table = Parlour(max_players=1)
    table.do("Ann", READY, select("10000 Fox"))
    assert table.do("Ann", *[{"type": "SHUFFLE"}] * 6) == [CONTEXT] + [OK] * 5
    assert table.do("Ann", draw()) == [OK]


def test_floods_are_refused_for_ten_seconds_but_not_when_the_log_is_read_again():
    table = Parlour().begin("Ann", "Bo")
    for _ in range(2):
        table.wait(10)
        assert table.do("Ann", *[ROLL] * 21, *[draw()] * 5)[::-1] == [OK] * 25 + [FLOOD]
        assert table.do("Bo", *[say("hi")] * 11)[::-1] == [OK] * 10 + [FLOOD]
    table.restart("Ann")
    assert len(table.events("Ann", "RollDie")) == 40


def test_spectators_share_one_allowance_for_chat():
    table = Parlour(spectators_allowed=True, spectators_can_talk=True)
    codes = []
    for who in ("Sue", "Tom", "Uma"):
        table.knock(who, spectator=True)
        codes += table.do(who, *[say("hi")] * 10)
    assert codes.count(OK) == 20 and table.do("Ann", say("hush")) == [OK]


def test_a_reload_brings_back_the_deck_the_plan_the_chat_and_the_recent_log():
    table = Parlour(max_players=1)
    move = {"card_name": "Fox", "start_zone": "side", "target_zone": "main"}
    plan = {"type": "SET_SIDEBOARD_PLAN", "move_list": [move]}
    table.do("Ann", say("hi"), plan, {"type": "SET_SIDEBOARD_LOCK"}, select("9 Owl\nSB: 1 Fox"))
    table.do("Ann", READY)
    for _ in range(4):
        table.do("Ann", *[{"type": "INC_COUNTER", "counter_id": 0, "delta": 1}] * 250)
    table.restart("Ann")
    deck = table.last("Ann", "deck")
    assert "Owl" in deck["deck"] and (deck["plan"], deck["locked"]) == ([move], False)
    assert table.chat("Ann") == [("Ann", "hi")]
    lives = [event["value"] for event in table.events("Ann", "SetCounter")]
    assert past.STRETCH <= len(lives) <= 2 * past.STRETCH
    assert lives == list(range(1021 - len(lives), 1021))


@pytest.mark.parametrize("seed", range(2))
def test_a_restart_at_any_moment_changes_nothing_that_anybody_sees(seed):
    rng, people = Random(seed), ["Ann", "Bo", "Cy"]
    table = Parlour(max_players=3, flood_commands=1000).begin(*people)
    choices = [draw(2), ROLL, READY, READY, CONCEDE, say("hi"), select(deck_of("New", 9))]
    choices += [{"type": kind} for kind in ("UNDO_DRAW", "UNCONCEDE", "MULLIGAN", "NEXT_TURN")]
    for _ in range(10):
        for _ in range(15):
            table.wait(rng.random() * 3)
            table.do(rng.choice(people), *rng.choices(choices, k=rng.randint(1, 3)))
        before = [table.snapshot(who) for who in people], table.room.listing()
        table.restart(*people)
        assert ([table.snapshot(who) for who in people], table.room.listing()) == before
    games = table.last("Ann", "assembly")["games"]
    table.share(*people)
    assert games and all(cardwright.replay(table.record(game + 1)) for game in range(games))


def test_a_record_waits_for_its_games_end_and_holds_nothing_of_any_other():
    table = Parlour(max_players=1)
    table.do("Ann", select("40 Discarded Idea"))
    table.begin("Ann")
    assert table.record() is None
    # One message ends the game and starts the next.
    table.do("Ann", draw(5), READY, select(deck_of("Next")), CONCEDE, draw(5))
    first = table.record()
    assert table.record(2) is None and not cardwright.replay(first).started
    assert "Discarded" not in json.dumps(first) and "Next" not in json.dumps(first)
    table.do("Ann", CONCEDE)
    assert table.record(1) == first and "Ann card" not in json.dumps(table.record(2))
    later = next(entry for entry in table.log if entry["kind"] == "ended")["record"]["seed"]
    assert len({first["seed"], later, table.record(2)["seed"]}) == 3


def test_the_record_of_a_game_that_not_all_could_watch_is_for_those_who_were_at_it():
    table = Parlour(account=7)
    table.knock("Mal")
    table.do("Mal", LEAVE)
    table.begin("Ann", "Bo").do("Bo", CONCEDE)
    table.share("Ann", "Bo")
    table.do("Bo", LEAVE)
    assert table.record(who="Bo") == table.record(who="Nobody", account=7)
    for who in ("Mal", "Nobody"):
        with pytest.raises(Private):
            table.record(who=who)
        with pytest.raises(Private):
            table.film(who)
    watched = Parlour(spectators_allowed=True).begin("Ann", "Bo")
    watched.do("Bo", CONCEDE)
    watched.share("Ann", "Bo")
    assert cardwright.replay(watched.record(who="Nobody")).winner == 0


def test_a_record_waits_for_each_other_player_to_share_and_sharing_covers_no_later_game():
    table = Parlour(spectators_allowed=True).begin("Ann", "Bo")
    table.share("Bo")
    table.do("Bo", CONCEDE)
    with pytest.raises(Unshared, match="waits for Bo to"):
        table.record()
    table.share("Bo", "Bo")
    table.restart("Ann", "Bo")
    assert [entry["kind"] for entry in table.log].count("shared") == 1
    assert table.last("Ann", "assembly")["unshared"] == [[0, "Ann"]]
    assert "Bo card" in json.dumps(table.record())
    for who in ("Bo", "Nobody"):
        with pytest.raises(Unshared, match="waits for Ann to"):
            table.record(who=who)
    table.begin("Ann", "Bo").do("Bo", LEAVE)
    assert table.record(1)
    with pytest.raises(Unshared):
        table.record(2)


def test_a_forced_start_does_not_win_the_deck_of_the_player_whom_it_removes():
    table = Parlour()
    table.knock("Bo")
    table.do("Bo", select(deck_of("Bo")))
    table.do("Ann", CONCEDE, READY | {"force_start": True}, select(deck_of("Ann")))
    with pytest.raises(Unshared, match="Bo"):
        table.record()


def test_a_film_shows_only_what_the_one_who_asks_saw_in_play():
    table = Parlour(spectators_allowed=True, spectators_see_everything=True).begin("Ann", "Bo")
    table.do("Ann", draw(7))
    table.do("Bo", LEAVE, draw(7))
    films = {who: table.film(who) for who in ("Ann", "Bo", "Nobody")}
    seen = {who: [f"{name} card" in film for name in ("Ann", "Bo")] for who, film in films.items()}
    assert seen == {"Ann": [True, False], "Bo": [False, True], "Nobody": [False, False]}
    assert all(film.count("DrawCards") == 2 for film in films.values())


@pytest.mark.parametrize(("limit", "value"), [("MAX_GAME_ENTRIES", 100), ("MAX_GAME_WORK", 900)])
def test_a_game_too_long_to_load_can_only_be_ended_and_the_next_starts_afresh(
    monkeypatch, limit, value
):
    monkeypatch.setattr(allowance, limit, value)
    table = Parlour().begin("Ann", "Bo")
    mulligans = [{"type": "MULLIGAN", "number": 7}] * 200
    assert table.do("Ann", *mulligans)[0] == CONTEXT
    table.restart("Ann", "Bo")
    assert table.do("Ann", draw()) + table.do("Bo", draw()) == [CONTEXT, OK]
    assert table.do("Bo", *mulligans)[0] == CONTEXT
    table.restart("Ann", "Bo")
    assert table.do("Bo", CONCEDE, draw(), say("hi")) == [OK, CONTEXT, CONTEXT]
    assert table.begin("Ann", "Bo").do("Bo", draw()) == [OK]


def test_a_guest_who_chooses_huge_decks_cannot_keep_others_from_starting(monkeypatch):
    monkeypatch.setattr(allowance, "MAX_GAME_WORK", 20_000)
    table = Parlour()
    table.knock("Bo")
    assert table.do("Bo", *[select("1000 A")] * 15)[0] == CONTEXT
    assert table.do("Ann", {"type": "KICK_FROM_GAME", "player_id": table.you("Bo")}) == [OK]
    assert table.begin("Ann", "Cy").do("Cy", draw()) == [OK]


def test_ready_commands_that_are_refused_do_not_fill_the_log():
    table = Parlour()
    table.knock("Bo")
    table.do("Ann", READY, select(deck_of("Ann")))
    table.do("Bo", select(deck_of("Bo")))
    before = len(table.log)
    assert table.do("Bo", *[READY] * 20, *[{"type": "NEXT_TURN"}] * 21)[:20] == [FLOOD] * 20
    assert len(table.log) == before + 1


@pytest.mark.parametrize(("limit", "value"), [("MAX_ENTRIES", 100), ("MAX_BYTES", 20_000)])
def test_talk_stops_before_it_can_fill_the_log_of_a_game(monkeypatch, limit, value):
    monkeypatch.setattr(allowance, limit, value)
    table = Parlour(flood_commands=1000, flood_messages=100, flood_message_bytes=50_000)
    assert table.begin("Ann", "Bo").do("Ann", *[say("hi " * 40)] * 90)[0] == CONTEXT
    assert table.do("Bo", READY, CONCEDE, draw()) == [CONTEXT, OK, OK]


def test_a_log_that_leads_elsewhere_or_is_newer_is_reported():
    table = Parlour().begin("Ann", "Bo")
    table.do("Ann", *[draw()] * 70)
    for each in table.log[-70:]:
        each["command"] = ROLL
    with pytest.raises(RecordError, match="diverges by entry"):
        table.restart()
    table.log[0]["format"] = 2
    with pytest.raises(RecordError, match="format 2"):
        table.restart()


def test_a_log_stored_in_format_1_still_opens():
    stored = json.loads(STORED.read_text("utf-8"))
    greeting = restore("", stored["entries"]).receive("me", Hello(stored["token"])).letters
    (batches,) = (message for _, message in greeting if message.type == "batches")
    hand = next(
        z for z in batches.batches[-1].event_list[0].player_list[0].zone_list if z.name == "hand"
    )
    assert [card.name for card in hand.card_list] == stored["hand"]
    entries = [*stored["entries"], *({"kind": "shared", "player": player} for player in (0, 1))]
    assert tabletop_record(entries, 1, None, None)["digest"] == stored["digest"]
