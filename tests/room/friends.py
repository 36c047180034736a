"""A shared room with a clock that the test turns, and a log that it can be made again from."""

import json

from cardwright.room import SharedRoom
from cardwright.room.company import Admission, Chat, Company, Join, Ready, Start
from cardwright.room.log import read_entry
from cardwright.room.protocol import Hello, Refusal
from cardwright.room.terms import terms
from tests.room.sandbox import sandbox
from tests.room.shell import Shell, cheapest_level


class Friends(Shell):
    """Each connection is named after its person. The host is "me"."""

    def __init__(self, *guests, game=None, players=3, timer=None, public=False):
        self.now, self.log, self.game = 0.0, [], game or sandbox()
        wanted = terms(self.game.about, players, {}, timer, public, cheapest_level(self.game))
        self.attend(SharedRoom.open(self.game, "Host", wanted, lambda: self.now))
        self.tokens = {"me": self.room.token}
        for guest in guests:
            self.arrive(guest)
            self.send(guest, Join(guest, sit=True))

    def deliver(self, effects):
        self.log += [json.dumps(entry.to_json()) for entry in self.room.unsaved]
        self.room.unsaved.clear()
        super().deliver(effects)

    def arrive(self, who, connection=None, account=None):
        connection = connection or who
        before = len(self.inboxes[connection])
        self.deliver(self.room.receive(connection, Hello(self.tokens.get(who)), account))
        for message in self.inboxes[connection][before:]:
            if isinstance(message, Admission):
                self.tokens[who] = message.token
        return self.inboxes[connection][before:]

    def drop(self, connection):
        self.deliver(self.room.leave(connection))

    def restart(self):
        entries = [read_entry(json.loads(line)) for line in self.log]
        self.room, self.tasks = SharedRoom.restore(self.game, entries, lambda: self.now), []

    def wait(self, seconds):
        end = self.now + seconds
        while self.room.alarm is not None and self.room.alarm <= end:
            self.now = self.room.alarm
            self.deliver(self.room.wake())
            self.run_bots()
        self.now = end

    def start(self):
        for guest in list(self.tokens)[1:]:
            self.send(guest, Ready(True))
        assert not self.objection("me", Start())
        return self

    def objection(self, who, message):
        """The reason why it is refused, in which case it must change nothing; or None."""
        length = len(self.log)
        refusals = [each for each in self.send(who, message) if isinstance(each, Refusal)]
        assert not refusals or len(self.log) == length
        return refusals[0].reason if refusals else None

    def last(self, kind, who="me"):
        return [each for each in self.inboxes[who] if isinstance(each, kind)][-1]

    def company(self, who="me"):
        return self.last(Company, who)

    def chat(self, who="me"):
        lines = []
        for each in self.inboxes[who]:
            if isinstance(each, Chat):
                lines = [*([] if each.reset else lines), *each.remarks]
        return [(line.name, line.text) for line in lines]

    def commands(self):
        return self.room.record()["commands"]

    def finish(self):
        while not self.room.ended:
            self.run_bots()
            for who in self.tokens:
                view = self.latest(who).view
                if view.seat in view.to_act:
                    self.play(connection=who)
        return self
