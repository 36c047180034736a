"""A seat's view and memory as an array. It is never handed the match, so it cannot peek."""

import re
from collections.abc import Iterable, Sequence
from math import prod
from typing import TypeAlias
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from cardwright.adapters.pettingzoo.memory import Memory
from cardwright.adapters.pettingzoo.survey import Survey, words
from cardwright.table import View
from cardwright.table.view import Face

Array: TypeAlias = NDArray[np.float32]
Parts: TypeAlias = dict[str, Array]

LARGEST = 1e9
_OTHER_WORDS = 32
_BADGE_NUMBERS = 2
_NUMBER = re.compile(r"[-−]?[0-9]+(?:\.[0-9]+)?")


class Features:
    """Seats and their zones are counted from the viewer, so that one policy can play any seat."""

    def __init__(self, survey: Survey, actions: int) -> None:
        self._players, self._deck_size = survey.players, survey.size
        self._faces = {face: column for column, face in enumerate(survey.deck)}
        self._words = {word: column for column, word in enumerate(survey.words)}
        self.zones = [_zones_from(seat, survey) for seat in range(survey.players)]
        self._rows = [{zone: row for row, zone in enumerate(zones)} for zones in self.zones]
        # The last zone and the last face stand for any that the survey did not meet.
        seats, zones, faces = survey.players, len(survey.zones) + 1, len(survey.deck) + 1
        vocabulary = len(survey.words) + _OTHER_WORDS
        shapes = {
            "visible": (zones, faces),
            "remembered": (zones, faces),
            "depth": (faces,),
            "counts": (zones,),
            "played": (seats, faces),
            "seat": (seats,),
            "seats": (seats, 7),
            "table": (5,),
            "badges": (seats + 1, vocabulary),
            "badge_numbers": (seats + 1, _BADGE_NUMBERS),
            "chips": (seats + 1,),
            "said": (seats + 1, vocabulary),
            "panels": (vocabulary,),
            "chosen": (actions,),
            "picked": (actions,),
        }
        self.size = 0
        self._layout: dict[str, tuple[slice, tuple[int, ...]]] = {}
        for name, shape in shapes.items():
            self._layout[name] = slice(self.size, self.size + prod(shape)), shape
            self.size += prod(shape)

    def parts(self, array: Array) -> Parts:
        """Views of the array, or of a batch of them, by name."""
        batch = array.shape[:-1]
        return {
            name: array[..., span].reshape(batch + shape)
            for name, (span, shape) in self._layout.items()
        }

    def encode(self, seat: int, view: View, memory: Memory, picked: Sequence[int]) -> Array:
        array = np.zeros(self.size, np.float32)
        parts = self.parts(array)
        self._cards(parts, seat, view, memory)
        self._seats(parts, seat, view)
        self._texts(parts, seat, view, memory)
        parts["chosen"][list(memory.chosen)] = 1
        parts["picked"][list(picked)] = 1
        return array

    def _column(self, face: Face) -> int:
        return self._faces.get(face, -1)

    def _cards(self, parts: Parts, seat: int, view: View, memory: Memory) -> None:
        rows, visible, depth = self._rows[seat], parts["visible"], parts["depth"]
        for zone in view.zones:
            row = rows.get(zone.id, -1)
            parts["counts"][row] += zone.count / self._deck_size
            for height, card in enumerate(zone.cards):
                if card.face is not None:
                    column = self._column(card.face)
                    visible[row, column] += 1
                    depth[column] = max(depth[column], 1 / (zone.count - height))
        for face, zones in memory.knowledge.whereabouts:
            column = self._column(face)
            for name in sorted(zones):
                parts["remembered"][rows.get(name, -1), column] += 1 / len(zones)
        for order, (player, face) in enumerate(memory.played, 1):
            place = (player - seat) % self._players, self._column(face)
            parts["played"][place] = order / self._deck_size

    def _seats(self, parts: Parts, seat: int, view: View) -> None:
        team = view.seats[seat].team
        decided_for = {offer.seat for offer in view.offers}
        for number, other in enumerate(view.seats):
            parts["seats"][(number - seat) % self._players] = (
                _bounded(other.score or 0),
                number == view.current,
                number in view.to_act,
                other.active,
                number == seat or (team is not None and other.team == team),
                other.controller == seat,
                number in decided_for,
            )
        parts["seat"][seat] = 1
        slider = next((offer.slider for offer in view.offers if offer.slider), None)
        ends = (_bounded(slider.low), _bounded(slider.high)) if slider else (0, 0)
        parts["table"][:] = (view.round, view.direction, view.paused, *ends)

    def _texts(self, parts: Parts, seat: int, view: View, memory: Memory) -> None:
        badges = [*(each.badge for each in view.seats[seat:] + view.seats[:seat]), view.badge]
        for row, badge in enumerate(badges):
            if badge is not None:
                self._mark(parts["badges"][row], [badge.text])
                for place, found in enumerate(_NUMBER.findall(badge.text)[:_BADGE_NUMBERS]):
                    parts["badge_numbers"][row, place] = _bounded(float(found.replace("−", "-")))
        for marker in view.markers:
            row = -1 if marker.seat is None else (marker.seat - seat) % self._players
            self._mark(parts["badges"][row], [marker.label])
            parts["chips"][row] = _bounded(float(parts["chips"][row]) + (marker.chips or 0))
        zone_badges = (zone.badge.text for zone in view.zones if zone.badge)
        self._mark(parts["badges"][-1], [view.status, *zone_badges])
        pinned = (panel for panel in view.panels if panel.pinned)
        self._mark(parts["panels"], (" ".join(row) for panel in pinned for row in panel.rows))
        said = parts["said"]
        for speaker, word in memory.said:
            said[-1 if speaker is None else (speaker - seat) % self._players, self._word(word)] = 1

    def _mark(self, row: Array, texts: Iterable[str]) -> None:
        for word in words(" ".join(texts)):
            row[self._word(word)] = 1

    def _word(self, word: str) -> int:
        if word in self._words:
            return self._words[word]
        return len(self._words) + crc32(word.encode(errors="replace")) % _OTHER_WORDS


def _bounded(number: float) -> float:
    return min(max(number, -LARGEST), LARGEST)


def _zones_from(seat: int, survey: Survey) -> tuple[str, ...]:
    """The table's zones, then each seat's. Seats with unlike zones cannot stand for each other."""
    table, *seats = (
        [zone for zone, its in survey.zones.items() if its == owner]
        for owner in (None, *range(survey.players))
    )
    first = seat if len(set(map(len, seats))) == 1 else 0
    return tuple(zone for zones in (table, *seats[first:], *seats[:first]) for zone in zones)
