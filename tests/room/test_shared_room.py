from random import Random

import pytest

import cardwright
from cardwright.room import shared_room, stops
from cardwright.room.attendance import CHAT
from cardwright.room.chair import HOST_AWAY_SECONDS, REMATCH_SECONDS
from cardwright.room.company import (
    Admission,
    Clocks,
    Configure,
    Cover,
    Join,
    Ready,
    Say,
    Sit,
    Start,
    Unseat,
    Vote,
)
from cardwright.room.party import IDLE_SECONDS
from cardwright.room.protocol import Accepted, Play, Undo, Welcome
from cardwright.room.seating import MAX_GUESTS
from cardwright.room.turn_clocks import GRACE_SECONDS
from cardwright.table import Move
from tests.room.friends import Friends
from tests.room.sandbox import sandbox
from tests.room.shell import kinds


def test_guests_sit_and_get_ready_and_bots_take_the_empty_seats():
    table = Friends("Ada")
    assert [(g.name, g.seat) for g in table.company("Ada").guests] == [("Host", 0), ("Ada", 1)]
    assert table.objection("me", Start()) == "Ada is not ready yet."
    assert table.objection("Ada", Sit(0)) == "Someone has taken that seat."
    assert not table.objection("Ada", Sit(2))
    assert not table.updates()
    table.start()
    welcome = table.last(Welcome, "Ada")
    assert [(each.name, each.bot) for each in welcome.sitters] == [
        ("Host", False),
        ("Wren", True),
        ("You", False),
    ]
    assert table.company().presence == ("here", "bot", "here")
    assert cardwright.replay(table.finish().room.record()).over


@pytest.mark.parametrize("order", [Start(), Unseat(0), Configure(2, {}, None, False)])
def test_only_the_host_gives_orders(order):
    assert Friends("Ada").objection("Ada", order) == "Only the host can do that."


def test_new_terms_need_agreeing_to_again_and_must_leave_everyone_a_seat():
    table = Friends("Ada", "Bo")
    table.send("Ada", Ready(True))
    assert "3 people are seated" in table.objection("me", Configure(2, {}, None, False))
    assert "must be one of" in table.objection("me", Configure(3, {"rounds": 2}, None, False))
    assert not table.objection("me", Configure(3, {}, None, True, "easy"))
    assert table.company().guests[1].ready
    table.send("me", Unseat(1))
    table.send("Bo", Ready(True))
    table.send("me", Configure(2, {"rounds": 1}, 30, False))
    assert [(g.seat, g.ready) for g in table.company().guests[1:]] == [(None, False), (1, False)]
    assert len(table.start().finish().commands()) == 2


def test_the_host_passes_to_a_guest_while_the_opener_is_long_away():
    table = Friends("Ada")
    table.drop("me")
    table.wait(HOST_AWAY_SECONDS - 1)
    assert table.company("Ada").host == 0
    table.wait(1)
    assert table.company("Ada").host == 1
    table.arrive("me")
    assert table.company("Ada").host == 0


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ada \n Lovelace ", "Ada Lovelace"),
        ("<b>{seat0}</b>", "<b>{seat0}</b>"),
        ("\u202eAda\x00", "Ada"),
        ("Zoe\u0308 👩\u200d🚀", "Zoë 👩\u200d🚀"),
        ("z" + "\u0336" * 500, "z" + "\u0336" * 4),
        *[(bad, None) for bad in ("", "\u200b\u3164", "x" * 25, "you", "ＨＯＳＴ")],
        *[(f"Ho{unseen}st", None) for unseen in "\u200d\ufe0f"],
    ],
)
def test_a_name_is_tidied_and_cannot_pass_for_another(typed, shown):
    table = Friends()
    table.arrive("guest")
    assert bool(table.objection("guest", Join(typed))) == (shown is None)
    assert [guest.name for guest in table.company().guests[1:]] == [shown] * (shown is not None)


def test_a_token_or_an_account_keeps_the_seat_and_nothing_else_takes_it():
    table = Friends()
    table.arrive("Ada", account=7)
    table.send("Ada", Join("Ada", sit=True))
    table.start().drop("Ada")
    assert table.company().presence[1] == "offline"
    table.tokens["thief"] = "guess"
    for who, account, seats in [("Ada", None, (1,)), ("phone", 7, (1,)), ("thief", 8, ())]:
        answers = table.arrive(who, f"{who} again", account)
        assert table.last(Welcome, f"{who} again").yours == seats
        assert (Admission in kinds(answers)) == (not seats)
    assert all(token not in line for token in table.tokens.values() for line in table.log)


def test_a_latecomer_watches_sees_no_hand_and_sits_for_the_rematch():
    table = Friends("Ada").start()
    table.arrive("Bo")
    table.send("Bo", Join("Bo", sit=True))
    assert table.objection("Bo", Sit(2)) == "That must wait until this game is over."
    assert table.objection("Bo", Play("x", 2, 0, Move("play"))) == "That is not your seat."
    assert table.objection("Bo", Cover(0, True)) and table.objection("Bo", Undo("u"))
    assert not any(card.face for zone in table.latest("Bo").view.zones for card in zone.cards)
    first = table.finish().room.record()
    last_move = table.command()
    table.send("Bo", Sit(2))
    for who in ("me", "Ada", "Bo"):
        assert table.company().phase == "ended"
        table.send(who, Ready(True))
    assert (table.company().games, table.last(Welcome, "Bo").yours) == (2, (2,))
    assert table.send("me", last_move)[0].code == "stale"
    assert table.room.record()["seed"] != first["seed"]


def test_a_host_who_never_answers_holds_up_a_rematch_for_a_minute_and_keeps_the_seat():
    table = Friends("Ada", "Bo").start().finish()
    table.wait(10 * REMATCH_SECONDS)
    table.send("Ada", Ready(True))
    table.wait(REMATCH_SECONDS - 1)
    assert table.objection("Ada", Start()) == "Only the host can do that."
    table.wait(1)
    assert table.company().overdue
    assert table.objection("Bo", Start()) == "Only the host can do that."
    assert not table.objection("Ada", Start())
    company = table.company()
    assert (company.games, company.overdue, company.host) == (2, False, 0)
    assert company.presence[:3] == ("covered", "here", "covered")
    table.send("me", Cover(0, False))
    assert (table.company().presence[0], table.last(Welcome).yours) == ("here", (0,))


def test_nobody_but_the_host_starts_a_first_game_however_long_they_have_been_ready():
    table = Friends("Ada")
    table.send("Ada", Ready(True))
    table.wait(10 * REMATCH_SECONDS)
    assert table.objection("Ada", Start()) == "Only the host can do that."


def test_a_table_full_of_departed_onlookers_still_takes_a_guest():
    table = Friends("Ada")
    for number in range(MAX_GUESTS + 5):
        table.wait(1)
        table.arrive(f"g{number}")
        assert not table.objection(f"g{number}", Join(f"g{number}"))
        table.drop(f"g{number}")
    guests = table.company().guests
    assert (len(guests), guests[1].name) == (MAX_GUESTS, "Ada")


def test_chat_reaches_everyone_and_a_flood_is_turned_down():
    table = Friends("Ada")
    table.arrive("lurker")
    assert table.objection("lurker", Say("1", "hello")) == "Give your name first."
    assert table.objection("me", Say("2", " ")) and table.objection("me", Say("3", "x" * 501))
    answers = [table.send("Ada", Say(f"a{n}", f"<i>{n}</i>"))[-1] for n in range(8)]
    assert [getattr(each, "code", None) for each in answers] == [None] * 5 + ["too_fast"] * 3
    assert table.chat("lurker")[-1] == ("Ada", "<i>4</i>")
    assert not table.objection("me", Say("4", "I am not held up"))
    table.wait(1 / CHAT.per_second)
    assert not table.objection("Ada", Say("b", "again"))


def test_more_names_do_not_buy_onlookers_more_chat():
    table = Friends()
    said = 0
    for who in ("a", "b", "c"):
        table.arrive(who)
        table.send(who, Join(who))
        said += sum(not table.objection(who, Say(str(n), "spam")) for n in range(5))
    assert said == CHAT.burst


def test_a_bot_covers_for_someone_who_left_and_hands_the_seat_back():
    table = Friends("Ada", players=2).start()
    assert "is here" in table.objection("me", Cover(1, True))
    table.drop("Ada")
    table.play()
    assert not table.tasks
    table.send("me", Cover(1, True))
    table.run_bots()
    assert (table.company().presence, len(table.commands())) == (("here", "covered"), 2)
    table.play()
    table.arrive("Ada")
    table.run_bots()
    assert (table.company().presence, len(table.commands())) == (("here", "here"), 3)
    assert Accepted in kinds(table.play(connection="Ada"))


def test_a_bot_may_cover_for_someone_who_keeps_an_untimed_table_waiting():
    table = Friends("Ada", players=2).start()
    table.wait(IDLE_SECONDS + GRACE_SECONDS - 1)
    table.play()
    table.wait(IDLE_SECONDS + GRACE_SECONDS - 1)
    assert "is here" in table.objection("me", Cover(1, True))
    table.wait(1)
    assert (table.company().presence, len(table.commands())) == (("here", "idle"), 1)
    assert "is here" in table.objection("Ada", Cover(0, True))
    assert not table.objection("me", Cover(1, True))
    table.run_bots()
    assert (table.company().presence, len(table.commands())) == (("here", "covered"), 2)
    table.send("Ada", Cover(1, False))
    table.play()
    assert "is here" in table.objection("me", Cover(1, True))


def test_an_idle_player_can_still_agree_to_an_undo_and_is_here_again_on_moving():
    table = Friends("Ada", players=2).start()
    table.play()
    table.wait(IDLE_SECONDS + GRACE_SECONDS)
    assert table.company().presence == ("here", "idle")
    assert Accepted in kinds(table.undo())
    table.play(connection="Ada")
    assert table.company().presence == ("here", "here")


def test_nobody_is_idle_who_keeps_nobody_waiting():
    table = Friends(players=2).start()
    table.wait(10 * IDLE_SECONDS)
    assert table.company().presence == ("here", "bot")


def test_bots_do_not_play_the_game_out_when_everyone_has_stepped_away():
    table = Friends("Ada", players=2, timer=5).start()
    table.send("Ada", Cover(1, True))
    table.send("me", Cover(0, True))
    table.run_bots()
    table.wait(1000)
    assert table.commands() == []


def test_when_time_runs_out_a_bot_makes_that_one_move():
    table = Friends("Ada", players=2, timer=10).start()
    allowed = 10 + GRACE_SECONDS
    assert table.last(Clocks, "Ada").left == ((0, allowed),)
    table.wait(allowed - 1)
    table.play("rules")
    table.drop("me")
    table.arrive("me")
    assert (table.last(Clocks).left, table.commands()) == (((0, 1),), [])
    table.wait(1)
    assert (table.last(Clocks).left, len(table.commands())) == (((1, allowed),), 1)
    table.play(connection="Ada")
    table.run_bots()
    assert (len(table.commands()), table.latest().can_undo) == (2, False)


def test_undo_needs_everyone_and_goes_back_to_the_askers_own_decision():
    table = Friends("Ada", "Bo").start()
    table.play()
    table.play(connection="Ada")
    assert table.undo("Bo")[0].code == "no_undo"
    assert Accepted in kinds(table.undo())
    assert table.undo("Ada")[0].reason == "Someone has already asked to undo."
    table.send("me", Vote(True))
    table.send("Ada", Vote(True))
    assert (table.company("Bo").undo.awaited, len(table.commands())) == ((2,), 2)
    table.send("Bo", Vote(True))
    assert (table.company().undo, table.commands(), table.latest("Bo").reset) == (None, [], True)


@pytest.mark.parametrize("answer", ["no", "plays on", "withdrawn"])
def test_a_request_to_undo_lapses(answer):
    table = Friends("Ada").start()
    table.play()
    table.undo()
    if answer == "plays on":
        table.play(connection="Ada")
    else:
        table.send("Ada" if answer == "no" else "me", Vote(False))
    assert table.company().undo is None
    assert table.objection("Ada", Vote(True))
    assert table.commands()


def test_nobody_agrees_for_someone_away_and_a_finished_game_is_final():
    table = Friends("Ada").start()
    table.play()
    table.drop("Ada")
    table.send("me", Cover(1, True))
    assert "Ada is away" in table.undo()[0].reason
    alone = Friends().start()
    alone.play()
    assert alone.undo()[0].reset
    assert (alone.finish().latest().can_undo, alone.undo()[0].code) == (False, "no_undo")


def test_a_late_vote_does_not_count_for_another_request():
    table = Friends("Ada", "Bo").start()
    table.play()
    table.undo()
    assert table.objection("Ada", Vote(True, asker=2))
    assert not table.objection("Ada", Vote(True, asker=0))


def test_a_nameless_onlooker_cannot_use_up_what_newcomers_need():
    table = Friends()
    for who in ("pest", "Ada"):
        table.arrive(who)
    for _ in range(50):
        table.send("pest", Vote(True))
    assert not table.objection("Ada", Join("Ada", sit=True))


def test_a_game_that_the_timer_plays_goes_on_until_it_is_too_long_to_load(monkeypatch):
    monkeypatch.setattr(stops, "MAX_BOT_RUN", 3)
    monkeypatch.setattr(stops, "MAX_COMMANDS", 5)
    table = Friends("Ada", players=2, timer=5).start()
    table.wait(1000)
    table.restart()
    table.arrive("me")
    assert (len(table.commands()), table.latest().stop) == (5, stops.TOO_LONG)


def test_the_lobby_lists_a_public_table_only_while_someone_sits_at_it():
    table = Friends("Ada", public=True)
    assert (table.room.listing().listed, table.room.listing().names) == (
        True,
        ("Host", "Ada", None),
    )
    table.drop("me")
    table.drop("Ada")
    assert not table.room.listing().listed
    assert not Friends().room.listing().listed


def random_request(table, who, rng):
    seat = rng.randrange(-1, 4)
    requests = [
        Join(rng.choice("ABCDE"), sit=True),
        Sit(rng.choice([None, seat, seat])),
        Ready(True),
        Ready(True),
        Configure(
            rng.choice([2, 3]), {"rounds": rng.choice([1, 3])}, rng.choice([None, 5]), False, "easy"
        ),
        Unseat(seat),
        Start(),
        Say(str(rng.random()), "hi"),
        Cover(seat, rng.random() < 0.5),
        Vote(rng.random() < 0.8),
        Undo(str(rng.random())),
    ]
    if table.updates(who) and table.latest(who).view.seat is not None and rng.random() < 0.5:
        return table.command(rng.choice(["play"] * 9 + ["meddle", "rules", "stall"]), who)
    return rng.choice(requests)


@pytest.mark.parametrize("seed", range(12))
def test_whatever_people_do_the_log_gives_back_the_same_table(seed, monkeypatch):
    monkeypatch.setattr(shared_room, "secret_seed", lambda: seed)
    rng, people = Random(seed), ["me", "Ada", "Bo", "Cy"]
    table = Friends("Ada", game=sandbox(mischief=True, others="picky")).start()
    table.arrive("Bo")
    table.arrive("Cy")

    def everyone_returns():
        for who in people:
            table.drop(who)
        for who in people:
            table.arrive(who)
        return [
            (table.company(who), table.latest(who), table.last(Welcome, who), table.chat(who))
            for who in people
        ]

    for _ in range(5):
        for _ in range(40):
            who = rng.choice(people)
            table.send(who, random_request(table, who, rng))
            table.wait(rng.random() * 2)
            if rng.random() < 0.5:
                table.run_bots()
        table.send("me", Vote(False))
        table.send("Ada", Vote(False))
        table.send("Bo", Vote(False))
        everyone_returns()
        before = everyone_returns()
        table.restart()
        assert everyone_returns() == before
