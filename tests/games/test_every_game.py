"""The contract, for every bundled game at every player count. A new game gets this for free."""

import json
import random

import pytest

import cardwright
from cardwright import catalog
from cardwright.lab.diagnosis import diagnose_game
from tests.engines.cards.sketch import Picture

TABLES = [(name, n) for name in catalog.bundled() for n in cardwright.load(name).about.players]
every_table = pytest.mark.parametrize(("name", "players"), TABLES)

LONGEST_GAME = 20_000
# Each test plays fresh seeds until it has seen this many moves, so short games get more deals.
MOVES = 2_500


def play_out(match, rng):
    """Plays at random, yielding after each move."""
    for _ in range(LONGEST_GAME):
        if match.over:
            return
        seat = rng.choice(match.to_act)
        match.play(seat, rng.choice(match.choices(seat)))
        yield
    pytest.fail("the game does not end")


def matches(name, players, moves):
    game, seed = cardwright.load(name), 0
    while moves > 0 and seed < 100:
        match = game.start(players, seed)
        yield match, random.Random(seed)
        moves, seed = moves - len(match.record()["commands"]), seed + 1


def viewers(match):
    return [*range(match.players), None]


def all_cards(match, zones):
    cards = [card for zone in zones for card in match.cards(zone)]
    faces = {card.id: card.properties for card in cards}
    assert len(faces) == len(cards), "a card lies in two places"
    return faces


def may_see(match, view, zone):
    """The faces that the zone's visibility allows, worked out from the referee's sight."""
    faces = [{k: str(v) for k, v in card.properties.items()} for card in match.cards(zone.id)]
    insiders = () if zone.owner is None else (zone.owner, view.seats[zone.owner].controller)
    if zone.visibility == "public" or (zone.visibility == "owner" and view.seat in insiders):
        return faces
    shown = faces[-1:] if zone.visibility == "top" else []
    return [None] * (len(faces) - len(shown)) + shown


def sort_key(face):
    return sorted((face or {}).items())


def in_sight(view):
    return {card.face for zone in view.zones for card in zone.cards} - {None}


@pytest.mark.parametrize("name", catalog.bundled())
def test_it_describes_itself_and_draws_no_warning(name):
    game = cardwright.load(name)
    assert game.about.summary
    assert catalog.rules_page(name).startswith(f"# {game.about.name}\n")
    assert diagnose_game(game).findings == ()


@every_table
def test_it_ends_conserves_its_cards_and_replays_to_the_same_views_and_events(name, players):
    for match, rng in matches(name, players, MOVES):
        zones = [zone.id for zone in match.view(None).zones]
        dealt = all_cards(match, zones)
        assert dealt
        for _ in play_out(match, rng):
            assert all_cards(match, zones) == dealt
        assert (match.to_act, len(match.scores)) == ([], players)
        assert set(match.winners) <= set(range(players))
        again = cardwright.replay(json.loads(json.dumps(match.record())))
        for seat in viewers(match):
            assert again.view(seat).to_json() == match.view(seat).to_json()
            assert again.events(seat) == match.events(seat)


@pytest.mark.parametrize("name", catalog.bundled())
def test_it_ends_under_each_of_its_options(name):
    for option in cardwright.load(name).about.options:
        for seed, value in enumerate(option.values):
            match = cardwright.load(name, **{option.key: value}).start(seed=seed, quiet=True)
            list(play_out(match, random.Random(seed)))
            assert match.over


@every_table
def test_a_quiet_match_is_the_same_game(name, players):
    for seed in range(3):
        loud, quiet = (cardwright.load(name).start(players, seed, quiet=q) for q in (False, True))
        for match in (loud, quiet):
            list(play_out(match, random.Random(seed)))
        assert quiet.record() == loud.record()
        assert (quiet.events(0), quiet.view(0).status) == ([], "")


@every_table
def test_a_fork_is_independent(name, players):
    for match, rng in matches(name, players, MOVES // 5):
        undisturbed = cardwright.replay(match.record())
        same_moves = play_out(undisturbed, random.Random(7))
        for move, _ in enumerate(play_out(match, random.Random(7))):
            next(same_moves)
            if move in (0, 1, 3, 10, 30):
                fork = match.fork()
                assert fork.view(0) == match.view(0)
                list(play_out(fork, rng))
                assert cardwright.replay(fork.record()).view(0) == fork.view(0)
        assert (match.record(), match.events(0)) == (undisturbed.record(), undisturbed.events(0))


@every_table
def test_no_view_or_event_shows_a_hidden_face(name, players):
    for match, rng in matches(name, players, MOVES // 5):
        watchers = [Watcher(match, seat) for seat in viewers(match)]
        for _ in play_out(match, rng):
            for watcher in watchers:
                watcher.look()


class Watcher:
    def __init__(self, match, seat):
        self.match, self.seat = match, seat
        self.picture, self.heard, self.seen = Picture(), 0, set()
        self.look()

    def look(self):
        view, events = self.match.view(self.seat), self.match.events(self.seat, self.heard)
        for zone in view.zones:
            faces, allowed = [card.face for card in zone.cards], may_see(self.match, view, zone)
            if zone.ordered:
                faces, allowed = (sorted(each, key=sort_key) for each in (faces, allowed))
            assert faces == allowed
            for index, card in enumerate(zone.cards):
                assert card.face is not None or card.key == f"{zone.id}/{index}"
        assert self.picture.follow(events).matches(view)
        allowed = self.seen | in_sight(view)
        public = {zone.id for zone in view.zones if zone.visibility in ("public", "top")}
        for event in events:
            shown = {card.face for card in getattr(event, "cards", ())} - {None}
            # A card may be laid face up and taken away again before the next view.
            if getattr(event, "destination", None) in public:
                allowed |= shown
            assert shown <= allowed
        self.heard, self.seen = self.heard + len(events), in_sight(view)
