"""What holds for any bytes that are offered as a record. Any exception from here is a bug."""

import json
from contextlib import suppress
from itertools import islice
from random import Random

import cardwright
from cardwright import api
from cardwright.engines import tabletop
from cardwright.errors import RecordError
from cardwright.room import reel
from cardwright.room.protocol import Hello, Seek
from cardwright.room.record_file import is_tabletops, read_json
from cardwright.server.hosted import encode
from cardwright.server.hosted_replay import open_replay
from cardwright.table.record import Record
from tests.engines.tabletop.monkey import Monkey, open_table
from tests.games.playing import layout, moves
from tests.room.sandbox import sandbox
from tests.sheets.woods import woods
from tests.test_records import RECORDS


def _played(match, most):
    for _ in islice(moves(match, Random(1)), most):
        pass
    return match.record()


def card_seeds():
    games = sandbox(), woods(), cardwright.load("mau-mau"), cardwright.load("holdem")
    records = [_played(game.start(seed=1), 6) for game in games]
    stacked = sandbox().start(seed=2, deal=layout(sandbox().start(seed=3)))
    return [*records, _played(stacked, 3)]


def mau_seeds():
    stored = json.loads((RECORDS / "mau-1/three-rounds.json").read_text("utf-8"))
    return [stored, _played(cardwright.load("mau").start(3, seed=1), 4)]


def tabletop_seeds():
    records = []
    for seed in range(6):
        monkey = Monkey(open_table(rng := Random(seed)), rng)
        for number, (sender, command) in enumerate(monkey.start_commands()):
            monkey.session.apply(sender, command)
            if number == seed % 2 * 3 - 1:
                monkey.session.restart_record(seed)
        for _ in range(25):
            monkey.session.apply(*monkey.any_command())
        records.append(monkey.session.record())
    return records


def examine_record(data):
    """Whether it opens. If not, as much of it as could be played is a record that replays."""
    if _watched(data):
        return True
    sound = 0
    with suppress(RecordError):
        for _ in _retraced(saved := read_json(data, reel.MAX_RECORD_BYTES)):
            sound += 1
    if sound:
        # Afresh, since the command that failed may have been half played.
        *_, reached = islice(_retraced(saved), sound)
        mended = json.dumps(reached.record(), allow_nan=False)
        if not _watched(mended.encode()):
            cardwright.replay(json.loads(mended))
    return False


def _retraced(saved):
    if is_tabletops(saved):
        return tabletop.retrace(saved)
    record = Record.from_json(saved)
    return api.retrace(api.recorded_game(record), record)


def _watched(data):
    try:
        room = open_replay(data)
    except RecordError as error:
        # It is sent as UTF-8 and printed, and must not quote a field at any length.
        assert 0 < len(str(error).encode()) < 2000
        return False
    length = len(json.loads(data)["commands"])
    seeks = Seek(0, 0, False), Seek(length // 2, 1, False), Seek(length, 0, True)
    for message in (Hello(None), *seeks):
        for _, answer in room.receive(0, message).letters:
            json.loads(encode(answer), parse_constant=not_json)
    return True


def not_json(constant):
    raise AssertionError(f"no browser reads {constant}")
