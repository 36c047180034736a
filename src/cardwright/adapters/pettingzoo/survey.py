"""What a game offers and shows, found by playing it at random from fixed seeds.

Rules compute their offers, names included, so reading the source cannot list them. All that is
found is sorted, so that the result does not depend on the order in which play came upon it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from random import Random

from cardwright.engines.cards.game import CardGame
from cardwright.engines.cards.match import CardMatch
from cardwright.errors import Refused, RulesError
from cardwright.table import Event, Scalar
from cardwright.table.events import BadgeChanged, Logged, Notice, StatusChanged
from cardwright.table.view import Face, OfferView

MAX_FACES = 1_024
MAX_VALUES = 512
"""Of one action."""
MAX_WORDS = 256

_LEAST_MATCHES = 4
_START_COST = 10
"""In decisions, so that a game with none is surveyed in good time too."""
_RANKS = {"J": 11, "Q": 12, "K": 13, "A": 14}
_WORD = re.compile(r"[^\s.,:;!?()·/]+")


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


@dataclass(slots=True)
class Asked:
    """All that the offers of one name have asked for."""

    press: bool = False
    cards: bool = False
    hidden_in: set[str] = field(default_factory=set)
    destination: bool = False
    values: dict[str, Scalar] = field(default_factory=dict)
    """By `repr`, because Python takes True for 1."""
    presets: int = 0
    slider: bool = False

    def note(self, offer: OfferView) -> None:
        if offer.slider is not None:
            self.slider, self.presets = True, max(self.presets, len(offer.values or ()))
        elif offer.values is not None:
            for entry in offer.values:
                if len(self.values) < MAX_VALUES:
                    self.values[repr(entry.value)] = entry.value
        elif offer.groups is not None:
            self.destination = True
            self._note_cards(key for group in offer.groups for key in group.cards)
        elif offer.cards is not None:
            self._note_cards(offer.cards)
        else:
            self.press = True

    def _note_cards(self, keys: Iterable[str]) -> None:
        for key in keys:
            if zone := key.rpartition("/")[0]:
                self.hidden_in.add(zone)
            else:
                self.cards = True


class Survey:
    def __init__(self, game: CardGame, players: int, decisions: int) -> None:
        """Raises `RulesError` if no match can be started."""
        self.players = players
        self.asked: defaultdict[str, Asked] = defaultdict(Asked)
        self.zones: dict[str, int | None] = {}
        """Each one's owner."""
        self.size = 1
        """The most cards that a match had."""
        self._copies: Counter[Face] = Counter()
        self._captions: set[str] = set()
        self._texts: Counter[str] = Counter()
        self._explore(game, decisions)
        self.deck = {face: self._copies[face] for face in sorted(self._copies, key=_face_order)}
        """How many there are of each face."""
        self.words = self._vocabulary()

    def _explore(self, game: CardGame, decisions: int) -> None:
        left, started, fault = decisions, False, None
        for seed in count():
            if left <= 0:
                break
            left -= _START_COST
            try:
                match = game.start(self.players, seed)
            except RulesError as error:
                fault = fault or error
                continue
            started = True
            self._note_table(match)
            left -= self._play(match, Random(seed), decisions // _LEAST_MATCHES)
            self._texts.update(_texts(match.events(seed % self.players)))
        if fault and not started:
            raise fault

    def _note_table(self, match: CardMatch) -> None:
        zones = match.face_up().view(None).zones
        faces = Counter(card.face for zone in zones for card in zone.cards if card.face is not None)
        self.size = max(self.size, faces.total())
        for face, copies in faces.items():
            if face in self._copies or len(self._copies) < MAX_FACES:
                self._copies[face] = max(self._copies[face], copies)
        for zone in zones:
            self.zones.setdefault(zone.id, zone.owner)

    def _play(self, match: CardMatch, rng: Random, most: int) -> int:
        for made in range(most):
            if not (to_act := match.to_act):
                return made
            seat = rng.choice(to_act)
            offers = [offer for offer in match.offers(seat) if not offer.reusable]
            for offer in offers:
                self.asked[offer.action].note(offer)
                self._captions.add(offer.label)
                self._captions.update(entry.label for entry in offer.values or ())
            # An offer first, so that a button is not lost among hundreds of picks.
            move = rng.choice(rng.choice(offers).moves())
            with suppress(Refused, RulesError):
                match.play(seat, match.resolve(seat, move))
        return most

    def _vocabulary(self) -> tuple[str, ...]:
        """The words of captions come first: a bid that nobody happened to make is among them."""
        offered = {word for caption in self._captions for word in words(caption)}
        uses: Counter[str] = Counter()
        for text, times in self._texts.items():
            uses.update(dict.fromkeys(words(text), times))
        ranked = sorted(offered | set(uses), key=lambda w: (w not in offered, -uses[w], w))
        return tuple(sorted(ranked[:MAX_WORDS]))


def _texts(events: Iterable[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, Logged | Notice | StatusChanged):
            yield event.text
        elif isinstance(event, BadgeChanged) and event.badge:
            yield event.badge.text


def _face_order(face: Face) -> tuple[str, int, list[tuple[str, str]]]:
    rank = face.get("rank", "")
    height = int(rank) if rank.isdecimal() and len(rank) < 10 else _RANKS.get(rank, 0)
    return face.get("suit", ""), height, sorted(face.items())
