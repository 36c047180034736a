"""A client of a live server, over real HTTP and WebSockets."""

import json
from contextlib import contextmanager
from uuid import uuid4

import httpx
from websockets.sync.client import connect

# Only so that a broken server fails a test and does not hang it.
PATIENCE = 60

http = httpx.Client(timeout=PATIENCE, trust_env=False)


def open_room(base, game="sandbox", **fields):
    if game in ("sandbox", "wild", None):
        # They have no advice, so that Normal bots would search, in a process of their own.
        fields.setdefault("level", "easy")
    response = http.post(f"{base}/api/rooms", json={"game": game, **fields})
    assert response.status_code == 201, response.text
    return response.json()


def dial(base, room, **settings):
    address = f"{base.replace('http', 'ws', 1)}/api/rooms/{room}/socket"
    return connect(address, proxy=None, **settings)


@contextmanager
def seated(base, room, token):
    with dial(base, room, max_queue=None) as socket:
        client = Client(socket)
        client.send({"type": "hello", "token": token})
        client.welcome = client.until("welcome")
        client.until("update")
        yield client


def any_use_of(offer, rng):
    """The cards and the value of a move."""
    if offer["groups"]:
        group = rng.choice(offer["groups"])
        return group["cards"], group["destination"]
    if offer["values"]:
        return [], rng.choice([each["value"] for each in offer["values"] if each["enabled"]])
    return rng.sample(offer["cards"], offer["pick"] or 1) if offer["cards"] else [], None


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.frames = []
        self.update = None

    def send(self, message):
        self.socket.send(json.dumps(message))

    def until(self, *types):
        while True:
            self.frames.append(self.socket.recv(PATIENCE))
            message = json.loads(self.frames[-1])
            if message["type"] == "update":
                self.update = message
            if message["type"] in types:
                return message

    def submit(self, action, cards=(), value=None):
        seat, decision = self.update["view"]["seat"], self.update["decision"]
        move = {"action": action, "cards": cards, "value": value}
        self.send(
            {"type": "play", "id": uuid4().hex, "seat": seat, "decision": decision, "move": move}
        )

    def play(self, action, cards=(), value=None):
        self.submit(action, cards, value)
        return self.until("accepted", "refusal")

    def play_out(self, rng):
        """Take random moves, or just watch, until the game ends."""
        while not (self.update["view"]["over"] or self.update["stop"]):
            view = self.update["view"]
            if view["seat"] in view["to_act"]:
                offer = rng.choice([offer for offer in view["offers"] if not offer["reusable"]])
                answer = self.play(offer["action"], *any_use_of(offer, rng))
                assert answer.get("code") in (None, "rejected", "stale"), answer
            else:
                self.until("update")
        return self.update
