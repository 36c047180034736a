"""The table as one seat may see it, with its cards named by that seat's keys."""

from collections.abc import Mapping
from functools import cached_property, partial
from operator import is_

from cardwright.engines.cards.demands import Cards, Moves, Values
from cardwright.engines.cards.display import group_views
from cardwright.engines.cards.offers import Action
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.witness import (
    Drawing,
    Seating,
    Witness,
    card_views,
    picture,
    place_key,
)
from cardwright.table import View
from cardwright.table.view import GroupView, OfferView, SeatView, Slider, ZoneView


def offered_to(referee: Referee, seat: int | None) -> list[Action]:
    if seat is None:
        return []
    controllers = referee.board.controllers
    return [
        each for each in referee.open if each.player is None or controllers[each.player] == seat
    ]


def is_reusable(action: Action) -> bool:
    return action.player is None and action.spec.endless


def to_act(referee: Referee) -> list[int]:
    """A global action that is a decision falls to the seat whose turn it is."""
    controllers, current = referee.board.controllers, referee.current or 0
    seats = set()
    for action in referee.open:
        if action.player is not None:
            seats.add(controllers[action.player])
        elif not is_reusable(action):
            seats.add(controllers[current])
    return sorted(seats)


def _differing(one: Mapping[int, object], other: Mapping[int, object]) -> set[int]:
    return set() if one == other else {card for card, _ in one.items() ^ other.items()}


class Sight:
    def __init__(self, referee: Referee, witness: Witness) -> None:
        self._referee, self._witness, self._seat = referee, witness, witness.seat
        self._keys = self._numbered() if referee.history is None else witness.keys

    def _numbered(self) -> dict[int, str]:
        """In a quiet match, face-up cards that the witness has no key for are numbered."""
        board, witness = self._referee.board, self._witness
        pictures = (picture(board, zone, witness.eyes) for zone in range(len(board.piles)))
        seen = (card for cards in pictures for card in cards if card is not None)
        return {card: witness.keys.get(card) or f"n{n}" for n, card in enumerate(seen, 1)}

    @cached_property
    def names(self) -> dict[int, str]:
        """The key of every card, face-down ones in the order of their places."""
        board = self._referee.board
        return {
            card: self._keys.get(card) or place_key(board.name(zone), index)
            for zone, pile in enumerate(board.piles)
            for index, card in enumerate(pile)
        }

    def cards_named(self, keys: tuple[str, ...]) -> dict[str, int]:
        """Cards by key, among them any that have these."""
        face_up = {key: card for card, key in self._keys.items()}
        if all(key in face_up for key in keys):
            return face_up
        return {key: card for card, key in self.names.items()}

    def card_keys(self, cards: tuple[int, ...]) -> tuple[str, ...]:
        """Face-up cards as the rules listed them. Their order of the others might tell."""
        shown = [self._keys[card] for card in cards if card in self._keys]
        if len(shown) == len(cards):
            return tuple(shown)
        hidden = set(cards).difference(self._keys)
        return (*shown, *(key for card, key in self.names.items() if card in hidden))

    def view(self) -> View:
        referee = self._referee
        badges = referee.display.badges
        return View(
            seat=self._seat,
            current=referee.current,
            to_act=tuple(to_act(referee)),
            round=referee.round,
            direction=referee.direction,
            paused=referee.paused,
            over=referee.over,
            winners=referee.winners if referee.over else (),
            fault=referee.fault,
            status=referee.display.status,
            badge=badges.get((None, None)),
            player_layout=referee.board.furniture.player_layout,
            seats=self._seats(),
            zones=self._zones(),
            panels=tuple(filter(None, referee.display.panels.values())),
            offers=self.offers(),
            markers=referee.display.markers,
            ranking=referee.display.ranking if referee.over else (),
        )

    def offers(self) -> tuple[OfferView, ...]:
        return tuple(map(self._offer, offered_to(self._referee, self._seat)))

    def _seats(self) -> tuple[SeatView, ...]:
        """What they are made from is never changed in place, and seldom replaced."""
        referee, last = self._referee, self._witness.seated[0]
        board = referee.board
        parts = (
            referee.display.badges, referee.scores, referee.active, board.controllers,
            board.furniture,
        )  # fmt: skip
        if last is None or not all(map(is_, last.parts, parts)):
            last = self._witness.seated[0] = Seating(
                parts, tuple(map(self._seat_view, referee.seats))
            )
        return last.seats

    def _seat_view(self, seat: int) -> SeatView:
        referee = self._referee
        return SeatView(
            badge=referee.display.badges.get((seat, None)),
            score=referee.scores[seat] if referee.scores else None,
            team=referee.board.furniture.team_numbers.get(seat),
            active=referee.active[seat],
            controller=referee.board.controllers[seat],
        )

    def _zones(self) -> tuple[ZoneView, ...]:
        """Only those are drawn again whose cards, or whose cards' keys, have changed."""
        board, keys = self._referee.board, self._keys
        badges = [each for each in self._referee.display.badges.items() if each[0][1] is not None]
        last = self._witness.drawn[0]
        setting = (
            board.furniture, board.visibility, board.controllers, board.facing, board.ordered,
            board.sorts, badges, self._referee.display.groups, self._referee.display.fans,
        )  # fmt: skip
        if last is None or last.setting != setting:
            zones = list(map(self._draw, range(len(board.piles))))
        else:
            zones = list(last.zones)
            rekeyed = _differing(keys, last.keys) | _differing(board.origins, last.origins)
            for index, pile in enumerate(board.piles):
                if pile != last.piles[index] or (rekeyed and not rekeyed.isdisjoint(pile)):
                    zones[index] = self._draw(index)
        drawing = Drawing(setting, tuple(board.piles), keys, board.origins, tuple(zones))
        self._witness.drawn[0] = drawing
        return drawing.zones

    def _draw(self, index: int) -> ZoneView:
        board = self._referee.board
        zone, cards = board.furniture.zones[index], picture(board, index, self._witness.eyes)
        groups = self._referee.display.groups
        return ZoneView(
            id=zone.tag.name,
            label=zone.label,
            owner=zone.owner,
            position=zone.position,
            row=zone.row,
            layout=zone.layout,
            visibility=board.visibility[index],
            ordered=index in board.ordered or index in board.sorts,
            badge=self._referee.display.badges.get((None, zone.tag.name)),
            count=len(cards),
            cards=card_views(board, index, cards, self._keys),
            groups=group_views(board, index, groups, self._witness.eyes, self._keys),
            emblem=zone.emblem,
            why=zone.why,
            fan=self._referee.display.fans.get(index, 0),
        )

    def _offer(self, action: Action) -> OfferView:
        board, spec, demand = self._referee.board, action.spec, action.demand
        offer = partial(
            OfferView,
            action=action.tag.name,
            label=spec.label,
            seat=action.player,
            button=spec.button,
            required=not action.optional,
            reusable=is_reusable(action),
            why=action.why,
            confirm=spec.confirm,
            automatic=spec.automatic,
            area=action.area,
            zone=None if action.zone is None else board.name(action.zone),
        )
        match demand:
            case Cards():
                return offer(cards=self.card_keys(demand.cards(board)), pick=demand.pick)
            case Values(span=span):
                slider = Slider(span.start, span.term(span.length - 1), span.step) if span else None
                return offer(values=demand.entries, columns=spec.columns, slider=slider)
            case Moves():
                groups = (
                    GroupView(self.card_keys(cards), zone, obvious)
                    for (cards, zone), obvious in zip(demand.groups, demand.obvious, strict=True)
                )
                return offer(groups=tuple(groups))
        return offer()
