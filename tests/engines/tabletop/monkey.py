"""Random commands for a table: mostly ones that could work, now and then ones that cannot."""

from itertools import count

import cardwright

ZONES = ("deck", "sb", "hand", "table", "stack", "grave", "rfg")
BUSY_ZONES = (*ZONES, *["table"] * 7, "hand", "deck")
JUNK = (None, -1, -2, 0, 99, 2**31, -(2**31), 2**32, 1.5, True, "", "x", "\ud800", [], [0], {})


def deck_of(player, main=12, side=2):
    """Every card has a name and a printing of its own, so that a leak can be traced."""

    def cards(numbers):
        return "".join(
            f'<card number="1" name="card-{player}-{n}" uuid="print-{player}-{n}"/>'
            for n in numbers
        )

    return (
        f'<cockatrice_deck version="1"><zone name="main">{cards(range(main))}</zone>'
        f'<zone name="side">{cards(range(main, main + side))}</zone></cockatrice_deck>'
    )


def open_table(rng):
    """Two to four players, one of whom may be a judge, with a spectator and a watching judge."""
    game = cardwright.load(
        "tabletop",
        flood_seconds=0,
        spectators_allowed=True,
        spectators_see_everything=rng.random() < 0.5,
        share_decklists_on_load=rng.random() < 0.2,
        join_as_judge=rng.random() < 0.4,
    )
    session = game.start(rng.choice([2, 3, 3, 4]), rng.getrandbits(32))
    session.join("Watcher", spectator=True)
    session.join("Judge", spectator=True, judge=True)
    return session


class Monkey:
    """It looks at the truth, so that most of what it sends names real cards."""

    def __init__(self, session, rng):
        self.session = session
        self.rng = rng
        self._serials = count()

    @property
    def game(self):
        return self.session._game

    def sometimes(self, chance):
        return self.rng.random() < chance

    def someone(self):
        if self.sometimes(0.04) or not self.game.players:
            return self.rng.choice([*self.game.members, -1, 77])
        return self.rng.choice([side.player for side in self.game.sides] or self.seated())

    def seated(self):
        return [player.id for player in self.game.players]

    def own_or_other(self, actor, chance=0.25):
        return self.someone() if self.sometimes(chance) else actor

    def ids(self, player, zone_name):
        member = self.game.members.get(player)
        if not member or not member.side:
            return []
        zone = member.side.zones[zone_name]
        return list(range(zone.count)) if zone.hidden else [card.id for card in zone.cards]

    def card(self, player, zone_name):
        ids = self.ids(player, zone_name)
        return self.rng.choice(ids) if ids and not self.sometimes(0.03) else 99

    def zone(self, player):
        """One that has cards, if there is one."""
        return self.rng.choice([name for name in BUSY_ZONES if self.ids(player, name)] or ZONES)

    def table(self):
        return self.rng.choice(ZONES) if self.sometimes(0.04) else "table"

    def maybe(self, chance, **fields):
        return fields if self.sometimes(chance) else {}

    def place(self):
        return {"x": self.rng.choice([-2, -1, -1, 0, 0, 1, 2, 3, 7]), "y": self.rng.randint(-1, 3)}

    def move(self, actor):
        start = self.own_or_other(actor, 0.15)
        zone, target_zone = self.zone(start), self.rng.choice(BUSY_ZONES)
        cards = [
            {
                "card_id": self.card(start, zone),
                **self.maybe(0.3, face_down=self.sometimes(0.7)),
                **self.maybe(0.15, pt="1/1"),
                **self.maybe(0.15, tapped=True),
            }
            for _ in range(self.rng.choice([1, 1, 2, 3, 5]))
        ]
        return {
            "type": "MOVE_CARD",
            "start_player_id": start,
            "start_zone": zone,
            "cards_to_move": {"card": cards},
            "target_player_id": self.own_or_other(actor, 0.4 if target_zone == "table" else 0.15),
            "target_zone": target_zone,
            "is_reversed": self.sometimes(0.2),
            **self.place(),
        }

    def token(self, actor):
        # Some share a name, so that they pile up.
        name = "Soldier" if self.sometimes(0.3) else f"token-{actor}-{next(self._serials)}"
        target_zone = self.zone(actor)
        target = {
            "target_zone": target_zone,
            "target_card_id": self.card(actor, target_zone),
            "target_mode": self.rng.choice([0, 1, 1]),
        }
        return {
            "type": "CREATE_TOKEN",
            "zone": self.rng.choice([*BUSY_ZONES, *[target_zone] * 8]),
            "card_name": name,
            "destroy_on_zone_change": self.sometimes(0.7),
            "face_down": self.sometimes(0.15),
            **self.maybe(0.5, color="r", pt="2/2", annotation="made"),
            **self.maybe(0.6, **target),
            **self.place(),
        }

    def attach(self, actor):
        host = self.own_or_other(actor, 0.5)
        target = {
            "target_player_id": host,
            "target_zone": self.table(),
            "target_card_id": self.card(host, "table"),
        }
        start = {"start_zone": self.table(), "card_id": self.card(actor, "table")}
        return {"type": "ATTACH_CARD", **start, **self.maybe(0.8, **target)}

    def arrow(self, actor):
        if self.sometimes(0.15):
            return {"type": "DELETE_ARROW", "arrow_id": self.game.next_arrow - 1}
        start, target = self.own_or_other(actor), self.someone()
        start_zone, target_zone = self.zone(start), self.zone(target)
        return {
            "type": "CREATE_ARROW",
            "start_player_id": start,
            "start_zone": start_zone,
            "start_card_id": self.card(start, start_zone),
            "target_player_id": target,
            **self.maybe(
                0.7, target_zone=target_zone, target_card_id=self.card(target, target_zone)
            ),
            **self.maybe(0.6, delete_in_phase=self.rng.randint(0, 11)),
        }

    def mark(self, actor):
        rng, card = self.rng, {"zone": self.table(), "card_id": self.card(actor, "table")}
        attribute = {"attribute": rng.randint(1, 7), "attr_value": rng.choice(["1", "1", "0", "g"])}
        counter = {**card, "counter_id": rng.randint(0, 2)}
        return rng.choice(
            [
                {"type": "FLIP_CARD", **card, "face_down": self.sometimes(0.5), "pt": "3/3"},
                {"type": "SET_CARD_ATTR", **card, **attribute},
                {"type": "SET_CARD_ATTR", **card, **attribute, **self.maybe(0.6, card_id=-1)},
                {"type": "SET_CARD_COUNTER", **counter, "counter_value": rng.randint(-1, 3)},
                {"type": "INC_CARD_COUNTER", **counter, "counter_delta": rng.randint(-2, 2)},
            ]
        )

    def library(self, _):
        rng = self.rng
        part = self.maybe(0.5, start=rng.randint(-4, 3), end=rng.randint(-3, 9))
        return rng.choice(
            [
                *[{"type": "DRAW_CARDS", "number": rng.randint(0, 3)}] * 2,
                {"type": "UNDO_DRAW"},
                {"type": "SHUFFLE", **part},
                {"type": "MULLIGAN", "number": rng.randint(0, 4)},
            ]
        )

    def look(self, actor):
        rng, zone = self.rng, self.rng.choice(["deck", "deck", self.zone(actor)])
        picked = rng.choice([[], [-2], [self.card(actor, zone)]])
        dump = {"number_cards": rng.randint(-1, 4), "is_reversed": self.sometimes(0.3)}
        reveal = {
            "card_id": picked,
            "grant_write_access": self.sometimes(0.5),
            **self.maybe(0.6, player_id=self.someone()),
            **self.maybe(0.2, top_cards=rng.randint(0, 3)),
        }
        flags = {
            **self.maybe(0.6, always_reveal_top_card=self.sometimes(0.4)),
            **self.maybe(0.6, always_look_at_top_card=self.sometimes(0.5)),
        }
        return rng.choice(
            [
                {
                    "type": "DUMP_ZONE",
                    "player_id": self.own_or_other(actor),
                    "zone_name": zone,
                    **dump,
                },
                {"type": "REVEAL_CARDS", "zone_name": zone, **reveal},
                {"type": "CHANGE_ZONE_PROPERTIES", "zone_name": zone, **flags},
            ]
        )

    def keep_score(self, _):
        rng, counter = self.rng, {"counter_id": self.rng.randint(0, 9)}
        return rng.choice(
            [
                {"type": "CREATE_COUNTER", "counter_name": "poison", "value": 1},
                {"type": "SET_COUNTER", **counter, "value": rng.choice([0, 5, 2**31 - 1])},
                {"type": "INC_COUNTER", **counter, "delta": rng.randint(-2, 2)},
                {"type": "DEL_COUNTER", **counter},
                {"type": "ROLL_DIE", "sides": 6, "count": 2},
                {"type": "GAME_SAY", "message": "hello"},
                {"type": "NEXT_TURN"},
                {"type": "SET_ACTIVE_PHASE", "phase": rng.randint(0, 10)},
                {"type": "REVERSE_TURN"},
            ]
        )

    def prepare(self, actor):
        swap = {"card_name": f"card-{actor}-0", "start_zone": "main", "target_zone": "side"}
        return self.rng.choice(
            [
                {"type": "DECK_SELECT", "deck": deck_of(actor)},
                {"type": "SET_SIDEBOARD_LOCK", "locked": self.sometimes(0.3)},
                {"type": "SET_SIDEBOARD_PLAN", "move_list": [swap]},
                {"type": "READY_START", "ready": True, "force_start": self.sometimes(0.1)},
            ]
        )

    def give_up(self, _):
        kick = {"type": "KICK_FROM_GAME", "player_id": self.someone()}
        return self.rng.choice([*[{"type": "CONCEDE"}] * 5, {"type": "LEAVE_GAME"}, kick])

    def any_command(self):
        """Who sends what."""
        rng, actor = self.rng, self.someone()
        conceded = [player.id for player in self.game.players if player.conceded]
        if conceded and self.sometimes(0.1):
            return rng.choice(conceded), {"type": "UNCONCEDE"}
        habits = {
            self.move: 30,
            self.token: 12,
            self.attach: 12,
            self.arrow: 11,
            self.mark: 10,
            self.library: 8,
            self.look: 10,
            self.keep_score: 5,
            self.prepare: 1,
            self.give_up: 1.2,
        }
        command = rng.choices(list(habits), list(habits.values()))[0](actor)
        if self.sometimes(0.06):
            command = {**command, rng.choice([*command, "unheard_of"]): rng.choice(JUNK)}
        if self.sometimes(0.06):
            sender = rng.choice([m.id for m in self.game.members.values() if m.judge] or [actor])
            return sender, {"type": "JUDGE", "target_id": actor, "game_command": [command]}
        return actor, command

    def start_commands(self):
        """What gets a game going, if none is."""
        if self.game.started or not self.game.players:
            return
        for actor in self.seated():
            yield actor, {"type": "DECK_SELECT", "deck": deck_of(actor)}
            yield actor, self.prepare(actor)
        for actor in self.seated():
            yield actor, {"type": "READY_START", "ready": True}
        yield self.game.host, {"type": "READY_START", "ready": True, "force_start": True}
