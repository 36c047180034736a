"""What holds whatever is sent. For a longer run: TABLETOP_GAMES=2000 pytest THIS_FILE."""

import json
import os
from collections import Counter
from random import Random

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import cardwright
from cardwright.engines.tabletop import Declined, read_command
from cardwright.engines.tabletop.commands import NUMBERS, Unreadable
from tests.engines.tabletop.client import Client, comparable
from tests.engines.tabletop.monkey import Monkey, open_table
from tests.engines.tabletop.secrecy import Confidences, in_sight, layers, names_in, tops_on_show

SEEDS = st.integers(0, 2**32)
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4)
JSON = SCALARS | st.lists(SCALARS, max_size=2) | st.dictionaries(st.just("card"), SCALARS)


def pieces(game):
    return [each for side in game.sides for card in side.cards() for each in layers(card)]


def underlying(sender, sent):
    """Who acts, and the command that they carry out, if there is one."""
    try:
        command = read_command(sent)
    except Declined:
        return sender, Unreadable()
    if command.type == "JUDGE" and command.game_command:
        return command.target_id, command.game_command[0]
    return sender, command


class AnyCommands(RuleBasedStateMachine):
    session = None

    @initialize(seed=SEEDS)
    def sit_down(self, seed):
        self.session = open_table(Random(seed))
        self.game = self.session._game
        self.monkey = Monkey(self.session, Random(seed))
        self.confidences = Confidences()
        self.clients = {}
        self.heard = []
        self.deliver()

    def deliver(self):
        omniscient = self.session.options.spectators_see_everything
        for key, member in self.session.members.items():
            sees_hands = member.judge or (member.spectator and omniscient)
            self.clients.setdefault(key, Client(key, sees_hands))
        news = [(to, batch.to_json()) for to, batch in self.session.take_news()]
        for to, batch in news:
            self.clients[to].apply(batch)
        self.heard += news
        return news

    def send(self, sender, sent):
        game, session = self.game, self.session
        actor, command = underlying(sender, sent)
        viewers = [self.clients[key] for key in game.members]
        known = {
            viewer.own_id: in_sight(game, viewer, inside_tokens=True)
            | self.confidences.granted(game, actor, command, viewer)
            for viewer in viewers
        }
        looked_at = {card.name for card in self.confidences.looked_at(game, actor, command)}
        if actor in self.clients:
            looked_at |= in_sight(game, self.clients[actor])
        digest, recorded = session.digest(), len(session._inputs)
        census = Census(game)

        reply = session.apply(sender, sent)

        news = self.deliver()
        accepted = reply.ok and all(inner.ok for inner in reply.replies or ())
        if accepted:
            self.confidences.follow(game, actor, command)
            census.check(game, command)
        else:
            assert session.digest() == digest
            kinds = {event["kind"] for _, batch in news for event in batch["event_list"]}
            assert kinds <= ({"GameLogNotice"} if command.type == "UNDO_DRAW" else set())
            assert reply.ok or news or len(session._inputs) == recorded
        assert names_in(reply.to_json()) <= looked_at or not accepted
        for to, batch in news:
            viewer = self.clients[to]
            assert names_in(batch) <= known[to] | in_sight(game, viewer) | tops_on_show(
                game, viewer
            )
        self.check_that_nothing_dangles()

    @rule(seed=SEEDS)
    def play(self, seed):
        self.monkey.rng = Random(seed)
        for sent in self.monkey.start_commands():
            self.send(*sent)
        for _ in range(16):
            self.send(*self.monkey.any_command())

    @rule(kind=st.sampled_from(list(NUMBERS)), sender=st.integers(-1, 6), data=st.data())
    def send_nonsense(self, kind, sender, data):
        # The monkey sends this too, and it would soon leave nobody to play.
        if kind().type != "LEAVE_GAME":
            names = st.sampled_from(list(kind.__dataclass_fields__))
            fields = data.draw(st.dictionaries(names, JSON, max_size=3))
            self.send(sender, {**fields, "type": NUMBERS[kind]})

    @rule(seed=SEEDS)
    def come_and_go(self, seed):
        rng, session = Random(seed), self.session
        if session.closed:
            return
        session.set_time(self.game.seconds + rng.randint(0, 3))
        someone = rng.choice(list(session.members))
        if rng.random() < 0.5:
            rng.choice([session.disconnect, session.reconnect])(someone)
        elif len(session.members) < 7:
            full = session.started or len(self.game.players) == session.players
            session.join("Latecomer", spectator=full, registered=rng.random() < 0.5)
        for to, batch in self.deliver():
            assert names_in(batch) <= in_sight(self.game, self.clients[to])
        session.forget(rng.randint(0, 5))

    def check_that_nothing_dangles(self):
        present = {card for side in self.game.sides for card in side.cards()}
        playing = {side.player for side in self.game.sides}
        for side in self.game.sides:
            for arrow in side.arrows.values():
                assert all(end in present and end.zone.public for end in arrow.ends)
                assert arrow.target in present or arrow.target in playing
            for card in side.cards():
                assert card.zone.public or not card.face_down
                assert all(each in present and each.host is card for each in card.attachments)
                if card.host:
                    assert card.host in present and card.host.host is None
                    assert (card.zone.name, card.host.zone.name, card.x) == ("table", "table", -1)
            assert len({card.id for card in side.cards()}) == len(list(side.cards()))
            check_piles([card for card in side.table.cards if not card.host])

    @invariant()
    def clients_agree_with_fresh_snapshots_that_keep_secrets(self):
        for key in self.session.members:
            snapshot = self.session.view(key).to_json()
            assert comparable(self.clients[key].state) == comparable(snapshot)
            assert names_in(snapshot) <= in_sight(self.game, self.clients[key])
            for player in snapshot["player_list"]:
                entitled = player["properties"]["player_id"] == key
                entitled |= self.session.options.share_decklists_on_load
                assert entitled or "deck_list" not in player

    def teardown(self):
        if self.session:
            again = cardwright.replay(json.loads(json.dumps(self.session.record())))
            heard = [batch for to, batch in self.heard if to == 1]
            assert [batch.to_json() for batch in again.events(1)] == heard
            assert [batch.to_json() for batch in self.session.events(1)] == heard


def check_piles(cards):
    places = {(card.y, card.x): card for card in cards}
    assert len(places) == len(cards)
    for (y, x), card in places.items():
        assert x >= 0 and y in (0, 1, 2)
        assert x % 3 == 0 or (y, x - 1) in places
        assert not card.attachments or (x % 3 == 0 and (y, x + 1) not in places)


class Census:
    """Every card before a command, so that each one that comes or goes can be accounted for."""

    def __init__(self, game):
        self.cards = set(pieces(game))
        self.sides = game.sides
        self.holdings = {
            side: [(card, card.zone.name) for card in side.cards()] for side in self.sides
        }

    def check(self, game, command):
        now = pieces(game)
        assert len(now) == len(set(now))
        assert +Counter(game.tokens) == Counter(c.maker for c in now if c.maker is not None)
        if not game.started:
            return
        dealt = [card for side in game.sides if side not in self.sides for card in side.cards()]
        assert len(dealt) == 14 * len([side for side in game.sides if side not in self.sides])
        made = set(now) - self.cards - set(dealt)
        assert len(made) == (command.type == "CREATE_TOKEN")
        playing = {side.player for side in game.sides}
        discarded = {
            each
            for side in self.sides
            if side not in game.sides
            for card, zone in self.holdings[side]
            if not (zone == "table" and card.owner in playing)
            for each in layers(card)
        }
        lost = self.cards - set(now)
        assert discarded <= lost
        assert all(card.destroy_on_zone_change for card in lost - discarded)


TestAnyCommands = AnyCommands.TestCase
TestAnyCommands.settings = settings(
    max_examples=int(os.environ.get("TABLETOP_GAMES", "6")),
    stateful_step_count=40,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
