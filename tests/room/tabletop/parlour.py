"""A tabletop's room with a clock and a log of its own. All that goes in or out is JSON."""

import json
from collections import defaultdict
from itertools import count

from cardwright.room.parsing import parse_message
from cardwright.room.tabletop import TabletopRoom, log
from cardwright.room.tabletop.protocol import TabletopRequest
from cardwright.room.tabletop.records import game_film, game_record
from cardwright.room.tabletop.terms import Terms
from cardwright.server.hosted import encode

READY = {"type": "READY_START", "ready": True}
CONCEDE = {"type": "CONCEDE"}
LEAVE = {"type": "LEAVE_GAME"}


def deck_of(owner, size=20):
    """No two cards are alike, so a name on the wire can be traced."""
    return "\n".join(f"1 {owner} card {number:02}" for number in range(size))


def select(deck):
    return {"type": "DECK_SELECT", "deck": deck}


def draw(number=1):
    return {"type": "DRAW_CARDS", "number": number}


def say(message):
    return {"type": "GAME_SAY", "message": message}


def events_in(messages, kind):
    batches = (batch for message in messages for batch in message.get("batches", ()))
    return [event for batch in batches for event in batch["event_list"] if event["kind"] == kind]


class Parlour:
    """Connections are named for their people. Ann is the host, and is connected."""

    def __init__(self, password_hash=None, account=None, **terms):
        self.now, self.log, self.tokens = 0.0, [], {}
        self.inboxes = defaultdict(list)
        self._ids = count()
        opened = log.Opened(Terms(**terms), password_hash, log.new_seed(), 0)
        host = log.Admitted("Ann", spectator=False, judge=False)
        self.room = TabletopRoom.open(opened, host, lambda: self.now, account=account)
        self.tokens["Ann"], self._accounts = self.room.token, {}
        self.hello("Ann")

    def take(self, effects):
        self.log += [json.loads(json.dumps(entry.to_json())) for entry in self.room.unsaved]
        self.room.unsaved.clear()
        for to, message in effects.letters:
            self.inboxes[to].append(json.loads(encode(message)))
            if message.type == "admission":
                self.tokens[to] = message.token

    def send(self, who, message, **vouched):
        """The last thing that they are told."""
        parsed = parse_message(json.dumps(message), TabletopRequest)
        self.take(self.room.receive(who, parsed, self._accounts.get(who), **vouched))
        return self.inboxes[who][-1]

    def hello(self, who, account=None):
        self.inboxes[who].clear()
        self._accounts[who] = account
        return self.send(who, {"type": "hello", "token": self.tokens.get(who)})

    def hang_up(self, who):
        self.take(self.room.leave(who))

    def knock(self, who, password_matches=False, **fields):
        if not self.inboxes[who]:
            self.hello(who)
        message = {"type": "join", "id": "j", "name": who, **fields}
        return self.send(who, message, password_matches=password_matches)

    def admit(self, who, agree=True):
        (applicant,) = self.last(who, "assembly")["applicants"]
        message = {"type": "admit", "id": "a", "applicant": applicant["number"], "agree": agree}
        return self.send(who, message)

    def do(self, who, *commands, id=None):
        """Their response codes."""
        message = {"type": "commands", "id": id or str(next(self._ids)), "commands": commands}
        return [reply["code"] for reply in self.send(who, message)["replies"]]

    def begin(self, *players):
        for who in players:
            if self.you(who) is None:
                self.knock(who)
            assert self.do(who, READY, select(deck_of(who))) == ["RespOk"] * 2
        assert self.last(players[0], "assembly")["phase"] == "playing"
        return self

    def wait(self, seconds):
        self.now += seconds
        if self.room.alarm is not None and self.room.alarm <= self.now:
            self.take(self.room.wake())

    def restart(self, *returning):
        self.room = TabletopRoom.restore(self.entries(), lambda: self.now, self.now)
        for who in returning:
            self.hello(who)

    def entries(self):
        return [log.read_entry(entry) for entry in self.log]

    def record(self, game=None, who="Ann", account=None):
        return game_record(self.entries(), game, self.tokens.get(who), account)

    def film(self, who):
        return json.dumps(game_film(self.entries(), None, self.tokens.get(who), None))

    def share(self, *players):
        for who in players:
            assert self.send(who, {"type": "share", "id": "s"})["type"] == "accepted"

    def last(self, who, kind):
        return next((each for each in reversed(self.inboxes[who]) if each["type"] == kind), None)

    def you(self, who):
        return (self.last(who, "assembly") or {}).get("you")

    def events(self, who, kind):
        return events_in(self.inboxes[who], kind)

    def chat(self, who):
        said = (each for each in self.inboxes[who] if each["type"] == "chat")
        return [(remark["name"], remark["text"]) for each in said for remark in each["remarks"]]

    def snapshot(self, who):
        """As after a reload."""
        self.hang_up(who)
        self.hello(who)
        return self.events(who, "GameStateChanged")[-1]

    def hand(self, who):
        players = self.snapshot(who)["player_list"]
        mine = next(each for each in players if each["properties"]["player_id"] == self.you(who))
        hand = next(zone for zone in mine["zone_list"] if zone["name"] == "hand")
        return [card["name"] for card in hand["card_list"]]

    def told(self, who):
        return json.dumps(self.inboxes[who])
