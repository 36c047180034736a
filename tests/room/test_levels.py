import json
from random import Random

import pytest

import cardwright
from cardwright.bots import Observation, bot_at, quick_bot, searches
from cardwright.room import Room
from cardwright.room.bot_seats import BotSeats
from cardwright.room.company import Configure
from cardwright.room.log import read_entry
from cardwright.room.protocol import Hello
from tests.bots.puzzles import puzzle
from tests.engines.cards.sketch import source
from tests.room.friends import Friends

HEARTS = cardwright.load("hearts")
ADVICE = "function suggest(player, choices) be choices[1]"
UNADVISED = cardwright.load_source(HEARTS.source.replace("function suggest(", "function unused("))


def searching(room):
    return {task.searches for task in room.receive("me", Hello(None)).tasks}


@pytest.mark.parametrize(
    ("level", "advised", "unadvised"),
    [("easy", False, False), ("normal", False, True), ("hard", True, True)],
)
def test_hard_bots_search_and_so_do_normal_ones_that_have_no_advice(level, advised, unadvised):
    assert searching(Room(HEARTS, level=level)) == {advised}
    assert searching(Room(UNADVISED, level=level)) == {unadvised}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_maus_bots_are_the_same_at_every_level(level):
    assert bot_at(level, cardwright.load("mau")) is quick_bot


def offering(levels):
    return cardwright.load_source(source(more=f"function about() be [levels: {levels}]") + ADVICE)


def test_a_level_that_the_game_does_not_offer_plays_as_normal():
    game = offering("[#normal, #easy]")
    assert game.about.levels == ("easy", "normal")
    assert (bot_at("hard", game), searches(game, "hard")) == (quick_bot, False)


@pytest.mark.parametrize("levels", ["[#easy]", "[#normal, #expert]"])
def test_a_game_offers_normal_and_no_level_of_its_own(levels):
    with pytest.raises(cardwright.RulesError, match="levels must list #normal"):
        offering(levels)


def test_an_easy_bot_slips_with_its_cards_but_not_with_its_bids():
    def moves(game):
        match = game.start(seed=1)
        observation, bot = Observation(match, match.to_act[0]), bot_at("easy", game)
        return {bot(observation, Random(seed)) for seed in range(12)}

    assert len(moves(HEARTS)) > 1
    assert len(moves(cardwright.load("spades"))) == 1


def test_the_level_is_kept_in_the_log_and_an_older_log_is_normal():
    entries = [entry.to_json() for entry in Room(HEARTS, level="hard").unsaved]
    assert searching(Room.restore(HEARTS, list(map(read_entry, entries)))) == {True}
    del entries[0]["level"]
    older = Room.restore(HEARTS, list(map(read_entry, entries)))
    assert (searching(older), older.listing().level) == ({False}, "normal")


def test_the_host_sets_the_level_of_a_shared_table():
    table = Friends("Bo", game=HEARTS, players=4)
    assert table.company("Bo").level == "normal"
    table.send("me", Configure(4, {}, None, False, "hard"))
    assert table.company("Bo").level == "hard"
    assert {task.searches for task in table.start().tasks} == {True}
    table.restart()
    table.arrive("me", "again")
    assert {task.searches for task in table.tasks} == {True}
    table.log = [line.replace(', "level": "hard"', "") for line in table.log]
    assert sum("level" in json.loads(line) for line in table.log) == 2
    table.restart()
    assert table.room.listing().level == "normal"


def test_bots_stop_searching_when_hurried_or_long_alone():
    match = puzzle("add(0, value); emit EndGame()", more=ADVICE)
    seats = BotSeats(bot_at("hard", HEARTS))
    task = seats.ask(match, 0, 0, Random(0), run=0)
    assert (task.run().value, task.run(hurried=True).value) == (3, 1)
    assert seats.ask(match, 0, 0, Random(0), run=100).run().value == 1
