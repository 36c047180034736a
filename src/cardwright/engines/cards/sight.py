"""The table as one seat may see it, with its cards named by that seat's keys."""

from collections.abc import Mapping
from functools import cached_property

from cardwright.engines.cards.offers import Action
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.witness import card_views, picture, place_key
from cardwright.table import View
from cardwright.table.view import OfferView, SeatView, ZoneView


def offered_to(referee: Referee, seat: int | None) -> list[Action]:
    return [] if seat is None else [each for each in referee.open if each.player in (None, seat)]


def is_reusable(action: Action) -> bool:
    return action.player is None and action.spec.endless


def to_act(referee: Referee) -> list[int]:
    waiting = any(not is_reusable(action) for action in referee.open)
    return [referee.current] if waiting and referee.current is not None else []


class Sight:
    """`keys` are the witness's. A quiet match has none, so its face-up cards are just numbered."""

    def __init__(self, referee: Referee, seat: int | None, keys: Mapping[int, str] | None) -> None:
        self._referee, self._seat = referee, seat
        board = referee.board
        self._pictures = [picture(board, zone, seat) for zone in range(len(board.piles))]
        if keys is None:
            seen = (card for cards in self._pictures for card in cards if card is not None)
            keys = {card: f"k{number}" for number, card in enumerate(seen, 1)}
        self._keys = keys

    @cached_property
    def names(self) -> dict[int, str]:
        """The key of every card, face-down ones in the order of their places."""
        board = self._referee.board
        return {
            card: self._keys.get(card) or place_key(board.name(zone), index)
            for zone, pile in enumerate(board.piles)
            for index, card in enumerate(pile)
        }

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
            seats=tuple(SeatView(badges.get((seat, None))) for seat in referee.seats),
            zones=tuple(map(self._zone, range(len(self._pictures)))),
            offers=tuple(map(self._offer, offered_to(referee, self._seat))),
        )

    def _zone(self, index: int) -> ZoneView:
        board = self._referee.board
        zone, cards = board.furniture.zones[index], self._pictures[index]
        return ZoneView(
            id=zone.tag.name,
            label=zone.label,
            owner=zone.owner,
            position=zone.position,
            row=zone.row,
            layout=zone.layout,
            visibility=board.visibility[index],
            ordered=index in board.ordered,
            badge=self._referee.display.badges.get((None, zone.tag.name)),
            count=len(cards),
            cards=card_views(board, index, cards, self._keys),
        )

    def _offer(self, action: Action) -> OfferView:
        return OfferView(
            action=action.tag.name,
            label=action.spec.label,
            button=action.spec.button,
            required=not action.optional,
            reusable=is_reusable(action),
            area=action.area,
            zone=None if action.zone is None else self._referee.board.name(action.zone),
            cards=None if action.cards is None else self.card_keys(action.cards),
        )
