import json
import re
from pathlib import Path

import pytest

from cardwright.cli.replay import MAX_RECORD_BYTES
from tests.room.sandbox import line_with


@pytest.fixture
def record(cli):
    cli("play", "sandbox.ges", "--seed", 12345, "--record", "match.json", typed="1\n" * 3)
    return Path("match.json")


def test_a_replay_tells_the_game_as_a_spectator_or_a_seat_saw_it(cli, record):
    for arguments, cards_seen in [([], 6), (["--seat", 1], 7), (["--all-hands"], 8)]:
        result = cli("replay", record, *arguments)
        assert result.code == 0
        assert "Game over. Player 2 wins." in result.out
        assert len(set(re.findall(r"R1\d\d", result.out))) == cards_seen


def test_the_json_report_gives_the_result_and_the_view(cli, record):
    report = json.loads(cli("replay", record, "--json", "--seat", 0).out)
    assert report.pop("view")["seat"] == 0
    assert report == {"players": 2, "over": True, "winners": [1], "scores": [0, 1], "fault": None}


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_that_the_match_lacks_is_refused(cli, record, seat):
    result = cli("replay", record, "--seat", seat)
    assert result.code == 1
    assert "seats 0 to 1" in result.err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_on_windows_still_replays(cli, record, encoding):
    expected = cli("replay", record)
    text = json.dumps(json.loads(record.read_text()), indent=2).replace("\n", "\r\n")
    record.write_bytes(text.encode(encoding))
    assert cli("replay", record) == expected


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-20],
    "other seed": lambda data: data.replace(b"12345", b"12346"),
    "not a record": lambda data: b"{}",
    "a list": lambda data: b"[1]",
    "null": lambda data: b"null",
    "binary": lambda data: bytes(range(128, 256)),
    "deep": lambda data: b"[" * 100_000,
    "long number": lambda data: b"9" * 10_000,
    "huge": lambda data: data + b" " * MAX_RECORD_BYTES,
    "broken rules": lambda data: data.replace(b"on PrepareGame", b"on on"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_record_is_refused_by_name(cli, record, damage):
    record.write_bytes(damage(record.read_bytes()))
    result = cli("replay", record)
    assert (result.code, result.out) == (1, "")
    assert result.err.startswith("match.json")


def test_a_path_that_is_no_file_is_named(cli):
    assert cli("replay", "missing.json") == (1, "", "missing.json: No such file or directory\n")
    assert cli("replay", ".") == (1, "", ".: Is a directory\n")


def test_a_faulted_match_replays_to_its_line(cli):
    cli("play", "sandbox.ges", "--set", "mischief=true", "--record", "bug.json", typed="fault\n")
    result = cli("replay", "bug.json")
    assert result.code == 1
    assert f":{line_with('count: 99')}:" in result.err
    assert "count: 99" in result.err
