import json

import pytest

import cardwright
from cardwright.room.tabletop import allowance, door
from cardwright.room.tabletop.room import SPECTATOR_AWAY_SECONDS
from tests.room.tabletop.parlour import CONCEDE, LEAVE, READY, Parlour, deck_of, draw, say, select

JUDGE = {"spectator": True, "judge": True}


def test_a_visitor_is_told_who_is_there_but_no_event_and_no_chat():
    table = Parlour(spectators_allowed=True, spectators_see_everything=True)
    table.hello("Vi")
    table.begin("Ann", "Bo").do("Ann", draw(), say("psst"))
    assert {message["type"] for message in table.inboxes["Vi"]} == {"admission", "assembly"}
    assert [each["name"] for each in table.last("Vi", "assembly")["members"]] == ["Ann", "Bo"]
    refusal = table.send("Vi", {"type": "commands", "id": "1", "commands": [draw()]})
    assert (refusal["id"], refusal["code"]) == ("1", "not_your_seat")


@pytest.mark.parametrize(
    ("terms", "fields", "reason"),
    [
        ({"max_players": 1}, {}, "Every seat is taken"),
        ({}, {"spectator": True}, "takes no spectators"),
        ({"only_registered": True}, {}, "Sign in first"),
        ({"password_hash": "x"}, {}, "password"),
        ({"password_hash": "x"}, JUDGE, "password"),
        ({}, {"name": " aNN"}, "already called"),
        ({}, {"name": "\u200b"}, "1 to 24 characters"),
    ],
)
def test_the_terms_keep_people_out_and_nothing_is_saved(terms, fields, reason):
    table = Parlour(**terms)
    saved = len(table.log)
    assert reason in table.knock("Bo", **fields)["reason"]
    assert (table.you("Bo"), len(table.log)) == (None, saved)


@pytest.mark.parametrize("needed", [False, True])
def test_spectators_need_the_password_only_if_the_terms_say_so(needed):
    table = Parlour("x", spectators_allowed=True, spectators_need_password=needed)
    table.knock("Sue", spectator=True)
    table.knock("Bo", password_matches=True)
    assert (table.you("Sue") is None, table.you("Bo") is None) == (needed, False)


def test_nobody_takes_a_seat_during_a_game():
    table = Parlour(max_players=3)
    table.do("Ann", READY | {"force_start": True}, select(deck_of("Ann")))
    assert "during a game" in table.knock("Bo")["reason"]


def test_with_only_buddies_the_host_lets_each_in_while_there_is_a_seat():
    table = Parlour(only_buddies=True)
    table.knock("Mal")
    table.admit("Ann", agree=False)
    assert table.last("Mal", "refusal")["reason"] == "Ann did not let you in."
    table.knock("Bo")
    table.knock("Cy")
    assert [each["name"] for each in table.last("Cy", "assembly")["applicants"]] == ["Cy"]
    for each in table.last("Ann", "assembly")["applicants"]:
        table.send("Ann", {"type": "admit", "id": "a", "applicant": each["number"], "agree": True})
    assert [table.you(who) for who in ("Mal", "Bo", "Cy")] == [None, 1, None]
    assert table.last("Cy", "refusal")["reason"] == "Every seat is taken."


def test_the_host_alone_cannot_make_a_judge_of_a_second_tab_during_a_game():
    table = Parlour().begin("Ann", "Bo")
    table.do("Bo", draw(7))
    table.knock("Tab", **JUDGE)
    table.admit("Ann")
    assert table.admit("Ann")["code"] == "not_allowed"
    assert table.admit("Tab")["code"] == "not_your_seat"
    assert table.last("Tab", "assembly")["applicants"][0]["awaited"] == [1]
    table.admit("Bo", agree=False)
    assert table.you("Tab") is None and "Bo card" not in table.told("Tab")


def test_a_judge_whom_all_let_in_is_announced_and_sees_every_hand():
    table = Parlour().begin("Ann", "Bo")
    table.do("Bo", draw())
    table.knock("Zoe", **JUDGE)
    table.admit("Bo")
    table.admit("Ann")
    assert table.chat("Bo")[-1] == (None, "Zoe has joined as a judge, and sees every hand.")
    assert table.last("Bo", "assembly")["members"][-1]["judge"]
    assert table.hand("Bo")[0] in table.told("Zoe")
    table.do("Zoe", {"type": "JUDGE", "target_id": 1, "game_command": [say("I cheat")]})
    assert table.chat("Ann")[-1] == ("Zoe", "I cheat")


def test_a_game_that_a_judge_ends_or_starts_has_a_record_of_its_own():
    def for_player(player, *commands):
        return {"type": "JUDGE", "target_id": player, "game_command": commands}

    table = Parlour().begin("Ann", "Bo")
    table.knock("Zoe", **JUDGE)
    table.admit("Bo")
    table.admit("Ann")
    concede, forced = {"type": "CONCEDE"}, READY | {"force_start": True}
    assert table.do("Zoe", for_player(0, concede, forced)) == ["RespContextError"]
    table.do("Zoe", for_player(0, concede))
    table.do("Bo", select(deck_of("Discarded")))
    table.do("Bo", READY, select(deck_of("Bo")))
    table.do("Zoe", for_player(0, READY))
    table.do("Zoe", for_player(1, concede))
    table.share("Bo")
    assert [cardwright.replay(table.record(game)).winner for game in (1, 2)] == [1, 0]
    assert "Discarded" not in json.dumps(table.record(2))


def test_a_player_who_gets_ready_while_a_judge_waits_is_asked_too():
    table = Parlour()
    table.knock("Bo")
    table.knock("Zoe", **JUDGE)
    assert table.last("Bo", "assembly")["applicants"][0]["awaited"] == [0]
    table.do("Bo", READY, select(deck_of("Bo")))
    table.admit("Ann")
    assert table.you("Zoe") is None
    table.hang_up("Zoe")
    assert table.last("Bo", "assembly")["applicants"] == []


def test_a_stranger_cannot_keep_interrupting_with_requests_to_judge():
    table = Parlour()
    answers = [table.knock("Mal", **JUDGE).get("code") for _ in range(6)]
    assert answers == [None] * 5 + ["too_fast"]
    assert table.knock("Bo")["type"] == "accepted"


def test_only_an_ordinary_spectator_loses_their_place_by_staying_away():
    table = Parlour(spectators_allowed=True)
    table.knock("Zoe", **JUDGE)
    table.admit("Ann")
    table.knock("Sue", spectator=True)
    table.begin("Ann", "Bo")
    for who in ("Zoe", "Sue", "Bo"):
        table.hang_up(who)
    table.wait(SPECTATOR_AWAY_SECONDS - 1)
    assert table.hello("Sue")["you"] == 2
    table.hang_up("Sue")
    table.wait(SPECTATOR_AWAY_SECONDS)
    assert table.events("Ann", "Leave")[-1]["reason"] == "USER_DISCONNECTED"
    table.restart("Zoe", "Sue", "Bo")
    assert [table.you(who) for who in ("Zoe", "Sue", "Bo")] == [1, None, 3]


def test_a_crowd_of_spectators_keeps_out_no_player(monkeypatch):
    monkeypatch.setattr(door, "MAX_SPECTATORS", 1)
    table = Parlour(spectators_allowed=True)
    table.knock("Sue", spectator=True)
    assert "at most 1 spectators" in table.knock("Tom", spectator=True)["reason"]
    assert table.knock("Tom")["type"] == "accepted"


def test_guests_who_come_and_go_leave_the_waiting_rooms_allowance_to_the_players(monkeypatch):
    monkeypatch.setattr(allowance, "MAX_GAME_WORK", 5000)
    table = Parlour()
    table.do("Ann", select(deck_of("Ann")))
    for guest in "ABCDEF":
        table.knock(guest)
        assert table.do(guest, LEAVE, select("1000 A")) == ["RespOk"] * 2
    before = table.snapshot("Ann")
    table.restart("Ann")
    assert table.snapshot("Ann") == before
    table.begin("Ann", "Bo").do("Bo", CONCEDE)
    table.share("Bo")
    assert cardwright.replay(table.record()).winner == 0


def test_once_strangers_have_filled_much_of_the_log_the_host_lets_each_in(monkeypatch):
    monkeypatch.setattr(allowance, "MAX_ENTRIES", 100)
    table = Parlour()
    for guest in map(str, range(20)):
        table.knock(guest)
        if table.you(guest) is not None:
            table.do(guest, LEAVE)
        table.hang_up(guest)
    table.knock("Bo")
    assert table.you("Bo") is None
    table.admit("Ann")
    table.begin("Ann", "Bo")


def test_a_deck_too_long_to_play_is_named_as_the_cause_and_its_owner_can_come_back(monkeypatch):
    monkeypatch.setattr(allowance, "MAX_GAME_WORK", 4000)
    table = Parlour()
    table.knock("Bo")
    table.do("Bo", select("1000 A"))
    refused = table.send("Bo", {"type": "commands", "id": "x", "commands": [READY]})
    assert "deck list" in json.dumps(refused["replies"])
    table.do("Bo", LEAVE)
    table.begin("Ann", "Bo")


def test_a_player_who_keeps_reconnecting_uses_up_only_their_own_share(monkeypatch):
    monkeypatch.setattr(allowance, "MAX_GAME_ENTRIES", 40)
    table = Parlour().begin("Ann", "Bo")
    for _ in range(25):
        table.snapshot("Bo")
    assert table.do("Ann", draw()) == ["RespOk"]


def test_whoever_is_kicked_is_told_and_then_hears_no_more():
    table = Parlour()
    table.knock("Bo")
    table.do("Ann", say("after"), {"type": "KICK_FROM_GAME", "player_id": 1})
    assert table.events("Bo", "Kicked") and table.you("Bo") is None
    assert "after" not in table.told("Bo")
    assert (None, "Bo was removed by the host.") in table.chat("Ann")


def test_an_account_holds_its_seat_on_another_device_and_gives_none_to_the_tokenless():
    table = Parlour(max_players=3, account=7)
    table.knock("Bo")
    assert table.hello("Phone", account=7)["you"] == 0
    table.do("Phone", LEAVE)
    table.knock("Phone")
    assert (table.you("Phone"), table.hello("Stranger")["you"]) == (2, None)


def test_a_table_closes_when_its_last_player_leaves():
    table = Parlour(spectators_allowed=True, public=True)
    table.knock("Sue", spectator=True)
    table.begin("Ann", "Bo")
    assert table.room.listing().listed
    table.do("Bo", LEAVE)
    assert (table.room.listing().names, table.room.listing().winners) == (("Ann", None), (0,))
    table.do("Ann", LEAVE)
    table.restart("Sue")
    table.hang_up("Sue")
    table.wait(SPECTATOR_AWAY_SECONDS)
    listing = table.room.listing()
    assert (listing.phase, listing.names, listing.listed) == ("ended", ("Ann", "Bo"), False)
    assert "closed" in table.knock("Cy")["reason"]
