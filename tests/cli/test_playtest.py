import json
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

from tests.playtest.duel import PATH

QUICKLY = ("--games", 8, "--skill", 0)


@pytest.fixture
def playtest(cli, monkeypatch):
    """In this process: workers take long to start, and have their own tests."""
    monkeypatch.setattr("cardwright.cli.playtest.Processes", lambda count: nullcontext())
    monkeypatch.setattr(sys, "path", sys.path[:])
    return lambda *arguments: cli("playtest", PATH, *QUICKLY, *arguments)


def test_json_is_all_that_is_printed_though_a_bot_prints(cli, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path[:])
    bot = "print('héllo')\ndef play(seen, rng):\n    print('hm')\n    return seen.moves[0]\n"
    Path("mine.py").write_text(bot, "utf-8-sig", newline="\r\n")
    bots = ("--bots", "mine.py:play, Search:4,random", "--workers", 1)
    result = cli("playtest", PATH, *QUICKLY, *bots, "--json", "--html", "r.html", "--csv", "r.csv")
    report = json.loads(result.out)
    assert (result.code, report["games"], report["players"]) == (0, 9, 3)
    assert list(report["bots"]) == ["mine.py:play", "search:4", "random"]
    assert sum(bot["mean_score"] for bot in report["bots"].values()) == pytest.approx(1)
    assert "Wins by bot" in Path("r.html").read_text("utf-8")
    assert ",bot,random,mean_score," in Path("r.csv").read_text("utf-8-sig")


def test_the_summary_names_records_that_replay(playtest, cli):
    result = playtest("--set", "endless=true", "--max-moves", 6, "--vary", "headStart=0, 1")
    saved = sorted(Path("playtest-records").iterdir())
    assert (result.code, len(saved)) == (0, 3)
    assert "Games that did not finish" in result.out and str(saved[0]) in result.out
    assert "The record ends before the game does" in cli("replay", saved[0]).out
    result = playtest("--set", "endless=true", "--max-moves", 6, "--records", "all", "--strict")
    assert (result.code, len(list(Path("all").iterdir()))) == (1, 8)


def test_a_sound_game_writes_nothing_and_a_module_can_be_a_bot(playtest):
    result = playtest("--bots", "cardwright.bots:random_bot,quick", "--strict")
    assert (result.code, result.err) == (0, "")
    assert "Nothing found." in result.out and "cardwright.bots:random_bot" in result.out
    assert not Path("playtest-records").exists()


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return 1 / 0", "raised ZeroDivisionError: division by zero\n  mine.py:3: in play"),
        ("raise SystemExit", "raised SystemExit"),
        ("return 0", "returned 0; it must return one of observation.moves"),
        ("return Move('show', 5)", "it must return one of observation.moves"),
        ("return Move('fold')", "chose a move (fold) that is not on offer"),
        ("return Move('show', ('nope',))", "chose a move (show) that is not on offer"),
        ("return (", "cannot be loaded: SyntaxError"),
    ],
)
def test_a_bad_bot_gets_a_clear_error(playtest, body, words):
    Path("mine.py").write_text(f"from cardwright.table import Move\ndef play(a, b):\n    {body}\n")
    result = playtest("--bots", "mine.py:play")
    assert (result.code, result.out) == (1, "")
    assert words in result.err and "mine.py:play" in result.err


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        ("--games 0", 2, "--games"),
        ("--workers 0", 2, "--workers"),
        ("--workers 2 --cluster tcp://127.0.0.1:1", 2, "its own workers"),
        ("--cluster=", 1, "address is empty"),
        ("--players 7", 1, "is for 2, 3 or 4 players"),
        ("--seed 9223372036854775808", 1, "a seed is"),
        ("--bots clever", 1, "no bot 'clever'"),
        ("--bots search:0", 1, "iterations must be"),
        ("--bots quick,random --players 3", 1, "2 bots were named for 3 seats"),
        ("--bots gone.py:play", 1, "gone.py: No such file"),
        ("--bots gone.py", 1, "as in gone.py:play"),
        ("--bots no_such_package.bot:play", 1, "No module named 'no_such_package'"),
        ("--bots json:play", 1, "json has no function play"),
        ("--vary headStart", 1, "--vary takes KEY=A,B,C"),
        ("--vary headStart=1", 1, "2 to 8 values"),
        ("--vary headStart=1,1", 1, "same value twice"),
        ("--vary headstart=1,2", 1, "did you mean headStart?"),
        ("--vary headStart=1,two", 1, "takes a Number"),
        ("--vary headStart=1,2 --vary unread=1,2", 1, "one constant at a time"),
        ("--html nowhere/r.html", 1, "nowhere/r.html: No such file"),
        ("--csv sandbox.ges", 1, "the name of rules"),
        ("--records sandbox.ges", 1, "sandbox.ges: File exists"),
    ],
)
def test_a_bad_flag_is_refused_before_any_game(playtest, arguments, code, words):
    result = playtest(*arguments.split())
    assert (result.code, result.out) == (code, "")
    assert words in result.err


def test_the_summary_quotes_lines_that_never_ran(playtest, cli):
    idle = "on Idle() { emit Log('never') }"
    Path("idle.ges").write_text(f"{PATH.read_text('utf-8')}{idle}\n", "utf-8")
    assert f" | {idle}" in cli("playtest", "idle.ges", "--games", 4, "--skill", 0).out
