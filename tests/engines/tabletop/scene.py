"""A table for tests: three players, a spectator, an omniscient spectator and a judge."""

import json

import cardwright
from cardwright import Onlooker

ANN, BO, CY, WATCHER, JUDGE = range(5)
OMNISCIENT = Onlooker.OMNISCIENT
VIEWERS = (ANN, BO, WATCHER, OMNISCIENT, JUDGE)
"""In most tests Ann acts, and Bo is her opponent."""
PRIVY = (ANN, OMNISCIENT, JUDGE)

OK = "RespOk"
INVALID = "RespInvalidCommand"
BAD_DATA = "RespInvalidData"
NOT_FOUND = "RespNameNotFound"
DENIED = "RespFunctionNotAllowed"
NOT_STARTED = "RespGameNotStarted"
CONTEXT = "RespContextError"
FLOOD = "RespChatFlood"


def deck_of(prefix):
    return "".join(f"{prefix}{n}\n" for n in range(10)) + f"SB: 2 {prefix}side\n"


def event(kind, player_id, /, **fields):
    return {"kind": kind, "player_id": player_id, **fields}


def attr(player_id, card_id, attribute, value):
    fields = {"card_id": card_id, "attribute": attribute, "attr_value": value}
    return event("SetCardAttr", player_id, zone_name="table", **fields)


def moving(start_zone, cards, target_zone, to=ANN, **more):
    """The fields of MOVE_CARD. A card is an id, or all of its fields."""
    listed = [card if isinstance(card, dict) else {"card_id": card} for card in cards]
    return {
        "start_zone": start_zone,
        "cards_to_move": {"card": listed},
        "target_player_id": to,
        "target_zone": target_zone,
        **more,
    }


class Told:
    """The reply to one command, and the batches that each viewer got from it."""

    def __init__(self, reply, batches):
        self.reply = reply
        self.batches = batches

    def __getitem__(self, viewer):
        return [each for batch in self.batches[viewer] for each in batch["event_list"]]

    def kinds(self, viewer=ANN):
        return [each["kind"] for each in self[viewer]]

    @property
    def everyone(self):
        """The events, which must be the same for all."""
        assert all(self.batches[viewer] == self.batches[ANN] for viewer in VIEWERS)
        return self[ANN]

    @property
    def context(self):
        (context,) = {json.dumps(self.batches[viewer][0].get("context")) for viewer in VIEWERS}
        return json.loads(context)

    def copies(self, privy=PRIVY):
        """The private copy and the redacted one, each of which must be the same for its viewers."""
        others = [viewer for viewer in VIEWERS if viewer not in privy]
        for group in (privy, others):
            assert all(self[viewer] == self[group[0]] for viewer in group)
        return self[privy[0]], self[others[0]]


class Scene:
    def __init__(self, started=True, seed=1, **options):
        game = cardwright.load("tabletop", **{"spectators_allowed": True, **options})
        self.session = game.start(seed=seed, names=["Ann", "Bo", "Cy"])
        self.session.join("Watcher", spectator=True)
        self.session.join("Judge", spectator=True, judge=True)
        if started:
            self.choose_decks()
            self.start()

    def choose_decks(self):
        for player, prefix in ((ANN, "Ash"), (BO, "Bay"), (CY, "Cob")):
            assert self.session.apply(player, {"type": "DECK_SELECT", "deck": deck_of(prefix)}).ok

    def start(self):
        for player in (ANN, BO, CY):
            assert self.session.apply(player, {"type": "READY_START", "ready": True}).ok

    def watch(self, action):
        session, viewers = self.session, (*VIEWERS, CY)
        before = {viewer: session.witnessed(viewer) for viewer in viewers}
        reply = action()
        since = {viewer: session.events(viewer, before[viewer]) for viewer in viewers}
        return Told(reply, {key: [batch.to_json() for batch in since[key]] for key in since})

    def do(self, actor, kind, /, **fields):
        told = self.watch(lambda: self.session.apply(actor, {"type": kind, **fields}))
        assert told.reply.code == OK, told.reply.message
        return told

    def refusal(self, actor, kind, /, **fields):
        """The code, having made sure that nothing changed and nobody was told."""
        before = self.session.record()
        told = self.watch(lambda: self.session.apply(actor, {"type": kind, **fields}))
        assert self.session.record() == before
        assert not any(told.batches.values())
        assert told.reply.message
        return told.reply.code

    def move(self, actor, start_zone, cards, target_zone, to=None, **more):
        to = actor if to is None else to
        return self.do(actor, "MOVE_CARD", **moving(start_zone, cards, target_zone, to, **more))

    def play(self, player=ANN, x=-2, y=0, **card):
        """The top card of the deck goes to the table. Returns its id."""
        told = self.move(player, "deck", [{"card_id": 0, **card}], "table", x=x, y=y)
        return told[player][0]["new_card_id"]

    def token(self, player=ANN, name="Wolf", **fields):
        fields = {"zone": "table", "card_name": name, "x": -2, **fields}
        told = self.do(player, "CREATE_TOKEN", **fields)
        return next(each["card_id"] for each in told[player] if each["kind"] == "CreateToken")

    def draw(self, number, player=ANN):
        return [
            card["id"] for card in self.do(player, "DRAW_CARDS", number=number)[player][0]["cards"]
        ]

    def attach(self, player, card, host_player, host):
        target = {"target_player_id": host_player, "target_zone": "table", "target_card_id": host}
        return self.do(player, "ATTACH_CARD", start_zone="table", card_id=card, **target)

    def arrow(self, owner, start, target, **more):
        """Each end is a player and a card on their table. The target may be a player alone."""
        return self.do(owner, "CREATE_ARROW", **aiming(start, target), **more)[owner][0][
            "arrow_info"
        ]["id"]

    def player(self, player, viewer=OMNISCIENT):
        players = self.session.view(viewer).to_json()["player_list"]
        return next(each for each in players if each["properties"]["player_id"] == player)

    def zone(self, player, name, viewer=OMNISCIENT):
        zones = self.player(player, viewer)["zone_list"]
        return next(zone for zone in zones if zone["name"] == name)

    def card(self, card_id, player=ANN, zone="table"):
        return next(card for card in self.zone(player, zone)["card_list"] if card["id"] == card_id)

    def ids(self, zone, player=ANN):
        return [card["id"] for card in self.zone(player, zone)["card_list"]]

    def places(self, player=ANN):
        return {
            card["id"]: (card["x"], card["y"]) for card in self.zone(player, "table")["card_list"]
        }

    def arrows(self):
        players = self.session.view(None).to_json()["player_list"]
        return {arrow["id"]: arrow for player in players for arrow in player["arrow_list"]}

    def names(self, zone, player=ANN):
        """The truth, got without looking."""
        return [card.name for card in self.session._game.side(player).zones[zone].cards]


def aiming(start, target):
    fields = {"start_player_id": start[0], "start_zone": "table", "start_card_id": start[1]}
    if isinstance(target, int):
        return {**fields, "target_player_id": target}
    card = {"target_zone": "table", "target_card_id": target[1]}
    return {**fields, "target_player_id": target[0], **card}
