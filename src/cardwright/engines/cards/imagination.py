"""Matches that a seat cannot tell from the real one.

Nothing here may depend on where a face-down card really is, or on which id it has: both lists are
sorted before they are used.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from random import Random

from cardwright.engines.cards import hints
from cardwright.engines.cards.board import Furniture
from cardwright.engines.cards.claims import Claims, Sharing, claims_on, makes_claims
from cardwright.engines.cards.display import Display
from cardwright.engines.cards.inference import Inference
from cardwright.engines.cards.knowledge import Knowledge
from cardwright.engines.cards.matching import share_out
from cardwright.engines.cards.offers import MAX_OFFERS, Action
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.sight import to_act
from cardwright.ges.runtime.stream import seeded
from cardwright.ges.runtime.values import Map
from cardwright.table.view import Face

Place = tuple[int, int]
"""A zone, and an index in it."""


class Imagination:
    """What one seat knows at one moment, ready to be filled out in many ways."""

    def __init__(self, referee: Referee, seat: int, knowledge: Knowledge) -> None:
        self._referee, self._seat, self._knowledge = referee, seat, knowledge
        board = referee.board
        self._places: dict[int, list[int]] = {}
        """The face-down places of each zone that has any."""
        self._pinned: dict[Place, int] = {}
        self._settled: dict[int, list[int]] = {}
        """Cards that are known to be in a zone, though not where in it. They keep their ids."""
        known: dict[Face, list[frozenset[int]]] = {}
        indexes = {board.name(zone): zone for zone in range(len(board.piles))}
        for face, zones in knowledge.whereabouts:
            known.setdefault(face, []).append(frozenset(indexes[name] for name in zones))

        unknown: list[int] = []
        for zone, pile in enumerate(board.piles):
            seen = board.seen(zone, seat)
            if len(seen) < len(pile):
                self._places[zone] = [i for i, card in enumerate(pile) if card not in seen]
                hidden = sorted(pile[index] for index in self._places[zone])
                unknown += self._settle(zone, hidden, known, knowledge)
        self._ids = sorted(unknown)
        self._faces = sorted(unknown, key=board.furniture.description)
        """Real cards, standing for their faces only."""
        self._room = {
            zone: len(places) - len(self._settled[zone]) - sum(z == zone for z, _ in self._pinned)
            for zone, places in self._places.items()
        }
        anywhere = frozenset(zone for zone, room in self._room.items() if room)
        self._seen_going = [
            (known.get(board.furniture.face(card)) or [anywhere]).pop() & anywhere
            for card in self._faces
        ]
        self._allowed = self._narrowed(anywhere)
        self._anywhere = [anywhere] * len(self._faces)
        self._claims = self._claimed(anywhere) if makes_claims(referee) else None

    def _settle(
        self,
        zone: int,
        hidden: list[int],
        known: dict[Face, list[frozenset[int]]],
        knowledge: Knowledge,
    ) -> list[int]:
        """Set aside the cards of a zone that the seat knows to be there; returns the others."""
        board, here = self._referee.board, frozenset([zone])
        settled, others = [], []
        for card in hidden:
            whereabouts = known.get(board.furniture.face(card), [])
            if here in whereabouts:
                whereabouts.remove(here)
                settled.append(card)
            else:
                others.append(card)
        settled.sort(key=board.furniture.description)
        slots = knowledge.zones[board.name(zone)]
        for index in self._places[zone]:
            face = slots[index].face
            lying = face and next((c for c in settled if board.furniture.face(c) == face), None)
            if lying:
                self._pinned[zone, index] = lying
                settled.remove(lying)
        self._settled[zone] = settled
        return others

    def _narrowed(self, anywhere: frozenset[int]) -> list[frozenset[int]]:
        """Where each face may be, once the game's `mayHold` has had its say."""
        board = self._referee.board
        owners = {zone: board.furniture.zones[zone].owner for zone in anywhere}
        holders = sorted({owner for owner in owners.values() if owner is not None})
        if not holders or not hints.can_rule_out(self._referee):
            return self._seen_going
        blank, allowed = self._blank(), []
        for card, zones in zip(self._faces, self._seen_going, strict=True):
            properties = board.furniture.cards[card]["properties"]
            barred = [seat for seat in holders if not hints.may_hold(blank, seat, properties)]
            allowed.append(
                frozenset(z for z in zones if owners[z] not in barred) if barred else zones
            )
        return allowed

    def _blank(self) -> Referee:
        """A match in which the unknown cards have no properties."""
        ids = iter(self._ids)
        return self._dealt(
            {zone: [next(ids) for _ in range(room)] for zone, room in self._room.items()},
            {card: {} for card in self._ids},
            Random(0),
        )

    def _claimed(self, zones: frozenset[int]) -> Claims:
        blank, real = self._blank(), self._referee.board.furniture.cards
        board, room = blank.board, {zone: self._room[zone] for zone in sorted(zones)}
        known = {}
        for zone in room:
            cards = sorted(set(board.piles[zone]) - {*self._ids}, key=board.furniture.description)
            known[zone] = [real[card]["properties"] for card in cards]
        faces = (real[card]["properties"] for card in self._faces)
        claims = {zone: claims_on(blank, zone) for zone in room}
        return Claims(claims, room, known, list(zip(faces, self._allowed, strict=True)))

    def _sharing(self, rng: Random) -> Sharing:
        # A hint that no deal can satisfy is the author's slip, and is set aside.
        if self._claims and (sharing := self._claims.share_out(rng)):
            return sharing
        attempts = (self._allowed, self._seen_going, self._anywhere)
        shares = ((allowed, share_out(allowed, self._room, rng)) for allowed in attempts)
        return next((allowed, share) for allowed, share in shares if share is not None)

    def referee(self, rng: Random, *, likely: bool = False) -> Referee:
        """With `likely`, deals that fit the others' bids and play come up more often."""
        allowed, zones = self._sharing(rng)
        ids = rng.sample(self._ids, len(self._ids))
        if likely and hints.can_infer(self._referee):
            inference = Inference(self._shared(ids, zones, rng), self._played)
            zones = inference.rearranged(ids, zones, allowed, rng)
        return self._shared(ids, zones, rng)

    @cached_property
    def _played(self) -> dict[int, tuple[Map, ...]]:
        """For each other seat with unknown cards, those that were seen to come from its zones."""
        furniture = self._referee.board.furniture
        alike = sorted(furniture.cards, key=furniture.description)
        properties = {furniture.face(card): furniture.cards[card]["properties"] for card in alike}
        owners = {zone.tag.name: zone.owner for zone in furniture.zones}
        holders = [furniture.zones[zone].owner for zone, room in self._room.items() if room]
        return {
            seat: tuple(
                {"id": 0, "properties": properties[face]}
                for zone, face in self._knowledge.played
                if owners[zone] == seat
            )
            for seat in self._referee.seats
            if seat != self._seat and seat in holders
        }

    def _shared(self, ids: list[int], zones: list[int], rng: Random) -> Referee:
        """Each unknown face gets one of these ids, in one of these zones."""
        dealt: dict[int, list[int]] = {zone: [] for zone in self._room}
        for card, zone in zip(ids, zones, strict=True):
            dealt[zone].append(card)
        cards = self._referee.board.furniture.cards
        faces = {new: cards[real]["properties"] for new, real in zip(ids, self._faces, strict=True)}
        return self._dealt(dealt, faces, rng)

    def _dealt(
        self, dealt: Mapping[int, list[int]], faces: Mapping[int, Map], rng: Random
    ) -> Referee:
        twin = self._referee.fork(quiet=True)
        board = twin.board
        renamed: dict[int, int] = {}
        for zone, places in self._places.items():
            loose = dealt[zone] + self._settled[zone]
            rng.shuffle(loose)
            pile = list(board.piles[zone])
            for index in places:
                renamed[pile[index]] = new = self._pinned.get((zone, index)) or loose.pop()
                pile[index] = new
            board.piles[zone] = tuple(pile)
        old = board.furniture
        cards = old.cards | {card: {"id": card, "properties": face} for card, face in faces.items()}
        board.furniture = Furniture(old.zones, cards, old.player_layout, old.teams)
        board.facing = {renamed.get(card, card): up for card, up in board.facing.items()}
        board.origins = {renamed.get(card, card): seat for card, seat in board.origins.items()}
        board.sorts = {
            zone: tuple(card for card in order if card not in renamed)
            for zone, order in board.sorts.items()
        }
        self._rename_offers(twin, renamed)
        twin.machine.stream.state = seeded(rng.getrandbits(64))
        twin.display = replace(Display(), saved=("",) * len(twin.display.saved))
        twin.metrics, twin.stacking, twin.rejection = (), {}, ""
        if twin.last_actor != self._seat:
            twin.last_action = ""
        return twin

    def _rename_offers(self, twin: Referee, renamed: Mapping[int, int]) -> None:
        for offer in list(twin.offers.entries.values()):
            if not isinstance(offer, Action):
                continue
            if offer.player is None or twin.board.controllers[offer.player] == self._seat:
                if offer.demand.named_cards() is not None:
                    offer.demand = offer.demand.renamed(renamed)
            elif offer.spec.demand != "source" or offer.demand.named_cards() is not None:
                # The cards, values and buttons that another seat is offered say what it holds.
                twin.offers.remove(offer.ref)
        twin.open = twin.offers.selectable(twin.board)
        if unasked := set(to_act(self._referee)) - {self._seat, *to_act(twin)}:
            self._ask_alike(twin, sorted(unasked))

    def _ask_alike(self, twin: Referee, seats: list[int]) -> None:
        """Seats that are seen to be deciding along with this one get its values and buttons."""
        asked = [o for o in twin.open if o.now and o.player == self._seat]
        for seat in seats:
            if any(offer.player == seat for offer in twin.offers.entries.values()):
                continue
            groups: dict[int | None, int | None] = {None: None}
            for offer in asked:
                if offer.spec.demand not in (None, "values"):
                    continue
                if len(twin.offers.entries) + 2 > MAX_OFFERS:
                    break
                if offer.group is not None and offer.group not in groups:
                    group = twin.offers.entries[offer.group].copy()
                    group.player = seat
                    twin.offers.add(group)
                    groups[offer.group] = group.ref
                alike = offer.copy()
                alike.player, alike.group = seat, groups[offer.group]
                twin.offers.add(alike)
        twin.open = twin.offers.selectable(twin.board)
