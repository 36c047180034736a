"""The contract, for every bundled game at every player count. A new game gets this for free."""

import json
from collections import deque
from itertools import islice
from random import Random

import pytest

import cardwright
from cardwright import catalog
from cardwright.lab.diagnosis import diagnose_game
from tests.engines.cards.sketch import Picture
from tests.games.playing import advised_share, finished, moves, piles, shortened

TABLES = [(name, n) for name in catalog.bundled() for n in cardwright.load(name).about.players]
every_table = pytest.mark.parametrize(("name", "players"), TABLES)
every_game = pytest.mark.parametrize("name", catalog.bundled())


def matches(name, players, length):
    """Matches of two deals, until the game's tables have together had about this many moves."""
    game = shortened(cardwright.load(name), deals=2)
    left = length / len(game.about.players)
    for seed in range(players, players + 100):
        match = game.start(players, seed)
        yield match, lambda match, seed=seed: moves(match, Random(seed), advised_share(seed))
        if (left := left - len(match.record()["commands"])) <= 0:
            return


def viewers(match):
    return [*range(match.players), None]


def all_cards(match):
    return sorted(card for pile in piles(match).values() for card in pile)


def may_see(board, zone, seat):
    """The faces that the zone's visibility allows, worked out from the referee's sight."""
    pile, visibility = board.piles[zone], board.visibility[zone]
    owner = board.furniture.zones[zone].owner
    if visibility == "owner" and owner is not None and seat in (owner, board.controllers[owner]):
        return [board.furniture.face(card) for card in pile]
    shown = {"public": pile, "top": pile[-1:]}.get(visibility, ())
    return [board.furniture.face(c) if board.facing.get(c, c in shown) else None for c in pile]


def sort_key(face):
    return sorted((face or {}).items())


def in_sight(view):
    return {card.face for zone in view.zones for card in zone.cards} - {None}


@every_game
def test_it_describes_itself_and_draws_no_warning(name):
    game = cardwright.load(name)
    assert game.about.summary
    assert catalog.rules_page(name).startswith(f"# {game.about.name}\n")
    assert diagnose_game(game).findings == ()


@every_table
def test_it_conserves_its_cards_is_untouched_by_its_forks_and_replays(name, players):
    for match, playing in matches(name, players, 500):
        dealt = all_cards(match)
        assert dealt == list(range(1, len(dealt) + 1)) != []
        for move, _ in enumerate(playing(match)):
            assert all_cards(match) == dealt
            if move in (0, 3, 30):
                fork = match.fork()
                assert fork.view(0) == match.view(0)
                deque(islice(moves(fork, Random(move)), 70))
                assert cardwright.replay(fork.record()).view(0) == fork.view(0)
        # The replay has had no forks, and checks the digest.
        again = cardwright.replay(json.loads(json.dumps(match.record())))
        for seat in viewers(match):
            assert again.view(seat).to_json() == match.view(seat).to_json()
            assert again.events(seat) == match.events(seat)


@every_table
def test_a_whole_match_ends_and_is_the_same_game_when_quiet(name, players):
    quiet = finished(cardwright.load(name).start(players, players, quiet=True), Random(players))
    assert (quiet.events(0), quiet.view(0).status) == ([], "")
    loud = cardwright.replay(quiet.record())
    assert (loud.over, loud.to_act, len(loud.scores)) == (True, [], players)
    assert (loud.scores, loud.winners) == (quiet.scores, quiet.winners)
    assert set(loud.winners) <= set(range(players))


@every_game
def test_it_ends_under_each_of_its_options(name):
    for option in cardwright.load(name).about.options:
        for seed, value in enumerate(option.values):
            # The whole matches above have the defaults.
            if value != option.default:
                game = cardwright.load(name, **{option.key: value})
                assert finished(game.start(seed=seed, quiet=True), Random(seed)).over


@every_table
def test_no_view_or_event_shows_a_hidden_face(name, players):
    for match, playing in matches(name, players, 400):
        watchers = [Watcher(match, seat) for seat in viewers(match)]
        for _ in playing(match):
            for watcher in watchers:
                watcher.look()


class Watcher:
    def __init__(self, match, seat):
        self.match, self.seat = match, seat
        self.picture, self.heard, self.seen, self.beats = Picture(), 0, set(), 0
        self.look()

    def look(self):
        view, events = self.match.view(self.seat), self.match.events(self.seat, self.heard)
        for number, zone in enumerate(view.zones):
            faces = [card.face for card in zone.cards]
            allowed = may_see(self.match.referee.board, number, self.seat)
            if zone.ordered:
                faces, allowed = (sorted(each, key=sort_key) for each in (faces, allowed))
            assert faces == allowed
            for index, card in enumerate(zone.cards):
                assert card.face is not None or card.key == f"{zone.id}/{index}"
        assert self.picture.follow(events).matches(view)
        allowed = self.seen | in_sight(view) | self.laid_open()
        for event in events:
            assert {card.face for card in getattr(event, "cards", ())} - {None} <= allowed
        self.heard, self.seen = self.heard + len(events), in_sight(view)

    def laid_open(self):
        """What it could see at each beat since the last look, as at a showdown or a full trick."""
        beats = self.match.referee.history.beats[self.beats :]
        self.beats += len(beats)
        return {
            face
            for beat in beats
            for zone in range(len(beat.board.piles))
            for face in may_see(beat.board, zone, self.seat)
        }
