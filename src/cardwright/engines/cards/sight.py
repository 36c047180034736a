"""The table as one seat may see it, with its cards named by that seat's keys."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from cardwright.engines.cards.demands import Cards, Moves, Values
from cardwright.engines.cards.offers import Action
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.witness import card_views, picture, place_key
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
    owners = (each.player for each in referee.open if not is_reusable(each))
    return sorted({controllers[current if owner is None else owner] for owner in owners})


class Sight:
    """`keys` are the witness's. Face-up cards without one, as in a quiet match, are numbered."""

    def __init__(
        self, referee: Referee, seat: int | None, eyes: int | None, keys: Mapping[int, str]
    ) -> None:
        self._referee, self._seat, self._eyes, self._witnessed = referee, seat, eyes, keys

    @cached_property
    def _pictures(self) -> list[list[int | None]]:
        board = self._referee.board
        return [picture(board, zone, self._eyes) for zone in range(len(board.piles))]

    @cached_property
    def _keys(self) -> dict[int, str]:
        seen = (card for cards in self._pictures for card in cards if card is not None)
        return {card: self._witnessed.get(card) or f"n{n}" for n, card in enumerate(seen, 1)}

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
            seats=tuple(map(self._seat_view, referee.seats)),
            zones=tuple(map(self._zone, range(len(self._pictures)))),
            panels=tuple(filter(None, referee.display.panels.values())),
            offers=self.offers(),
        )

    def offers(self) -> tuple[OfferView, ...]:
        return tuple(map(self._offer, offered_to(self._referee, self._seat)))

    def _seat_view(self, seat: int) -> SeatView:
        referee = self._referee
        teams = referee.board.furniture.teams
        return SeatView(
            badge=referee.display.badges.get((seat, None)),
            score=referee.scores[seat] if referee.scores else None,
            team=next((number for number, team in enumerate(teams) if seat in team), None),
            active=referee.active[seat],
            controller=referee.board.controllers[seat],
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
            ordered=index in board.ordered or index in board.sorts,
            badge=self._referee.display.badges.get((None, zone.tag.name)),
            count=len(cards),
            cards=card_views(board, index, cards, self._keys),
        )

    def _offer(self, action: Action) -> OfferView:
        board, spec, demand = self._referee.board, action.spec, action.demand
        offer = OfferView(
            action=action.tag.name,
            label=spec.label,
            seat=action.player,
            button=spec.button,
            required=not action.optional,
            reusable=is_reusable(action),
            why=action.why,
            area=action.area,
            zone=None if action.zone is None else board.name(action.zone),
        )
        match demand:
            case Cards():
                return replace(offer, cards=self.card_keys(demand.cards(board)), pick=demand.pick)
            case Values(span=span):
                slider = Slider(span.start, span.term(span.length - 1), span.step) if span else None
                return replace(offer, values=demand.entries, columns=spec.columns, slider=slider)
            case Moves():
                groups = (GroupView(self.card_keys(cards), zone) for cards, zone in demand.groups)
                return replace(offer, groups=tuple(groups))
        return offer
