from collections import defaultdict
from itertools import count

from cardwright.room import Room
from cardwright.room.protocol import Accepted, AskHint, Hello, Play, Undo, Update
from cardwright.table import Move
from tests.room.sandbox import sandbox


def cheapest_level(game):
    """Normal bots would search in a game with no advice."""
    return "normal" if game.advises else "easy"


class Shell:
    """The least that can run a room: an inbox for each connection, and bots run on demand."""

    def __init__(self, game=None, *, players=2, seed=1, opponents="bots", **options):
        game = game or sandbox(**options)
        level = cheapest_level(game)
        self.attend(Room(game, players=players, seed=seed, opponents=opponents, level=level))

    def attend(self, room):
        self.room = room
        self.inboxes = defaultdict(list)
        self.tasks = []
        self._ids = count()
        self.send("me", Hello(self.room.token))

    def deliver(self, effects):
        for connection, message in effects.letters:
            self.inboxes[connection].append(message)
        self.tasks += effects.tasks

    def send(self, connection, message):
        """What the connection is sent in answer."""
        before = len(self.inboxes[connection])
        self.deliver(self.room.receive(connection, message))
        return self.inboxes[connection][before:]

    def updates(self, connection="me"):
        return [message for message in self.inboxes[connection] if isinstance(message, Update)]

    def latest(self, connection="me"):
        return self.updates(connection)[-1]

    def command(self, action="play", connection="me"):
        update = self.latest(connection)
        cards = [
            offer.cards[:1] for offer in update.view.offers if offer.action == action == "play"
        ]
        move = Move(action, *cards)
        return Play(str(next(self._ids)), update.view.seat, update.decision, move)

    def play(self, action="play", connection="me"):
        return self.send(connection, self.command(action, connection))

    def decide(self):
        """Take the first decision on offer."""
        update = self.latest()
        move = next(offer for offer in update.view.offers if not offer.reusable).moves()[0]
        return self.send("me", Play(str(next(self._ids)), update.view.seat, update.decision, move))

    def ask_hint(self, connection="me"):
        update = self.latest(connection)
        return self.send(connection, AskHint(update.view.seat, update.decision))

    def undo(self, connection="me"):
        return self.send(connection, Undo(str(next(self._ids))))

    def run_bots(self):
        while self.tasks:
            task = self.tasks.pop(0)
            self.deliver(self.room.bot_answered(task, task.run()))

    def play_out(self):
        self.run_bots()
        while not self.room.ended:
            assert isinstance(self.decide()[-1], Accepted)
            self.run_bots()
        return self


def kinds(messages):
    return [type(message) for message in messages]
