"""What holds whatever a room's sockets send. Any exception from here is a bug.

A script is a list of steps, each `[who, what]`. `what` is a message, or "drop", "wait" or
"restart". A message is laid over one that would be right, since no script could know a token or
a card's key: so `{"type": "play"}` is a legal move.
"""

import json
from dataclasses import replace
from itertools import count
from random import Random
from unittest.mock import patch

import cardwright
from cardwright.lab.protocol import LabCommand, Trial
from cardwright.lab.room import LabRoom
from cardwright.room import Room, SharedRoom, log
from cardwright.room.company import CompanyRequest
from cardwright.room.parsing import parse_message
from cardwright.room.protocol import ClientMessage, Refusal
from cardwright.room.tabletop import TabletopRoom
from cardwright.room.tabletop import log as tabletop_log
from cardwright.room.tabletop.protocol import Part, TabletopRequest
from cardwright.room.tabletop.terms import Terms
from cardwright.room.terms import terms
from cardwright.server.hosted import encode
from tests.engines.tabletop.monkey import Monkey
from tests.fuzzing.records import not_json
from tests.room.sandbox import SOURCE, sandbox

_MOST_STEPS = 120
_BOT_MOVES_A_STEP = 6


def _listing(room):
    """A table is listed only while somebody is connected."""
    return replace(room.listing(), listed=False)


class _Table:
    """Connection 0 is the host's."""

    messages = ClientMessage | CompanyRequest

    def __init__(self, kind):
        self.now, self.entries, self.tasks, self.updates = 0.0, [], [], {}
        self.ids, self.refusals = count(), 0
        self.room = self.open(kind)
        self.tokens = {0: self.room.token}

    def clock(self):
        return self.now

    def open(self, kind):
        self.game = cardwright.load("mau") if kind == "mau" else sandbox()
        if kind in ("bots", "hotseat"):
            return Room(self.game, seed=1, opponents=kind, level="easy", clock=self.clock)
        wanted = terms(self.game.about, 3, {}, None, False, "easy")
        return SharedRoom.open(self.game, "Host", wanted, self.clock)

    def restart(self):
        before, entries = self.room, [log.read_entry(entry) for entry in self.entries]
        self.room, self.tasks = type(before).restore(self.game, entries, self.clock), []
        assert _listing(self.room) == _listing(before)
        if before.listing().phase != "waiting":
            assert self.room.record() == before.record()

    def step(self, who, what):
        if what == "drop":
            self.take(self.room.leave(who))
        elif what == "wait":
            self.now += 40
            if (alarm := getattr(self.room, "alarm", None)) is not None and alarm <= self.now:
                self.take(self.room.wake())
        elif what == "restart":
            self.restart()
        elif isinstance(message := parse_message(self.frame(who, what), self.messages), Refusal):
            self.read(message)
        elif not isinstance(message, Part):
            self.take(self.room.receive(who, message))
        for _ in range(_BOT_MOVES_A_STEP):
            if self.tasks:
                task = self.tasks.pop(0)
                self.take(self.room.bot_answered(task, task.run(hurried=True)))

    def frame(self, who, what):
        if not isinstance(what, dict):
            return json.dumps(what)
        right, update = {}, self.updates.get(who)
        if what.get("type") == "hello":
            right["token"] = self.tokens.get(who)
        if what.get("type") in ("play", "undo", "say", "end_match", "commands", "admit"):
            right["id"] = str(next(self.ids))
        if what.get("type") in ("play", "ask_hint") and update:
            right |= {"seat": update.view.seat, "decision": update.decision}
        if what.get("type") == "play" and update and update.view.offers:
            offer = update.view.offers[int(right["id"]) % len(update.view.offers)]
            right["move"] = next((move.to_json() for move in offer.moves()), {})
            if isinstance(what.get("move"), dict):
                what = what | {"move": right["move"] | what["move"]}
        return json.dumps(right | what)

    def take(self, effects):
        unsaved = getattr(self.room, "unsaved", [])
        self.entries += [json.loads(json.dumps(e.to_json(), allow_nan=False)) for e in unsaved]
        unsaved.clear()
        self.tasks += effects.tasks
        for to, message in effects.letters:
            self.read(message)
            if message.type == "admission":
                self.tokens[to] = message.token
            elif message.type == "update":
                self.updates[to] = message

    def read(self, message):
        json.loads(encode(message), parse_constant=not_json)
        self.refusals += isinstance(message, Refusal)


class _Lab(_Table):
    messages = LabCommand

    def open(self, kind):
        return LabRoom(Trial(SOURCE, seed=1))

    def restart(self):
        self.take(self.room.revise(SOURCE))


class _Tabletop(_Table):
    messages = TabletopRequest

    def open(self, kind):
        wanted = Terms(max_players=2, spectators_allowed=True, spectators_can_talk=True)
        opened = tabletop_log.Opened(wanted, None, tabletop_log.new_seed(), 0)
        return TabletopRoom.open(opened, tabletop_log.Admitted("Ann", False, False), self.clock)

    def restart(self):
        before, entries = self.room, [tabletop_log.read_entry(entry) for entry in self.entries]
        self.room = TabletopRoom.restore(entries, self.clock, self.now)
        assert _listing(self.room) == _listing(before)


_KINDS = {"lab": _Lab, "tabletop": _Tabletop} | dict.fromkeys(
    ("bots", "hotseat", "friends", "mau"), _Table
)


def examine_script(data):
    """Whether it was mostly accepted. Every answer is JSON, and the room's log makes it again."""
    parse_message(data)
    try:
        script = json.loads(data)
        kind, steps = script["room"], script["steps"][:_MOST_STEPS]
        steps, opener = [(int(who) % 4, what) for who, what in steps], _KINDS[kind]
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
        return False
    with patch("secrets.randbits", Random(1).getrandbits):
        table = opener(kind)
        for who, what in ((0, {"type": "hello"}), *steps, (0, "restart")):
            table.step(who, what)
    return table.refusals < len(steps) / 2


def _says(who, type, **fields):
    return [who, {"type": type, **fields}]


def room_seeds():
    play = [_says(0, "play"), _says(0, "play", move={"value": None}), _says(0, "ask_hint")]
    alone = [*play, _says(0, "undo", id="u"), _says(0, "look", seat=0), _says(1, "hello"), *play]
    options = {option.key: option.default for option in sandbox().about.options}
    gather = [
        _says(1, "hello"),
        _says(1, "join", name="Bea", sit=True),
        _says(2, "hello"),
        _says(2, "join", name="Cy"),
        _says(2, "sit", seat=2),
        _says(0, "unseat", seat=2),
        _says(2, "say", text="Hello"),
    ]
    both = [_says(0, "play"), _says(1, "play")] * 3
    game = [_says(1, "ready", ready=True), _says(0, "start"), *both, _says(0, "undo")]
    game += [_says(1, "vote", agree=True, asker=0), [1, "drop"], [0, "wait"]]
    game += [_says(0, "cover", seat=1, covered=True), [0, "restart"], _says(0, "hello")]
    game += [_says(1, "hello"), *both]
    settle = _says(0, "configure", players=3, options=options, timer=30, public=True, level="easy")
    direct = [_says(0, "wind", position=1), _says(0, "direct", seats=[0, 1], face_up=True)]
    direct += [[0, "restart"], _says(0, "resume"), *play, _says(0, "play_out")]
    return [
        *({"room": kind, "steps": alone} for kind in ("bots", "hotseat")),
        {"room": "lab", "steps": [*alone, *direct]},
        {"room": "friends", "steps": [*gather, settle, *game]},
        {"room": "mau", "steps": [*gather, *game, _says(0, "end_match")]},
    ]


def tabletop_seeds():
    scripts = []
    for seed in range(8):
        session = cardwright.load("tabletop", flood_seconds=0).start(2, seed)
        monkey = Monkey(session, Random(seed))
        steps = [_says(1, "hello"), _says(1, "join", id="j", name="Bea"), _says(2, "hello")]
        steps += [_says(2, "join", id="j", name="Cy", spectator=True, judge=seed % 2 == 1)]
        steps += [_says(who, "admit", applicant=0, agree=True) for who in (0, 1)]
        opening = list(monkey.start_commands())
        for number in range(len(opening) + 20):
            who, command = opening[number] if number < len(opening) else monkey.any_command()
            session.apply(who, command)
            steps.append(_says(who, "commands", commands=[command]))
        steps.insert(-8, [1, ("wait", "drop", "restart")[seed % 3]])
        steps[-8:-8] = [_says(0, "hello"), _says(1, "hello")]
        steps.append(_says(0, "commands", commands=[{"type": "GAME_SAY", "message": "Hi"}]))
        scripts.append({"room": "tabletop", "steps": steps})
    return scripts
