"""Plays imagined matches on, to see what a move leads to."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from cardwright.bots.budget import Spending
from cardwright.bots.outcome import Appraiser, Outcome
from cardwright.bots.tree import Tree
from cardwright.engines.cards.match import CardMatch
from cardwright.engines.cards.stakes import Stakes, luck_of
from cardwright.errors import Refused, RulesError
from cardwright.table import Choice, Move

SCORED_HORIZON = 60
"""Moves after which any change of the scores will do, though no new deal has followed it."""
MAX_MOVES = 300
MAX_WORK = 50_000_000
"""Steps of the rules, over one playout."""
_WORK_A_MOVE = 1_000
"""The engine's own, which the rules are not charged for."""
_MAX_REFUSALS = 30
_MOST_RANKED = 60
_GOLDEN_RATIO = 0.6180339887498949


class World:
    """One imagined deal, and the whims of its players. Every move is tried against the same."""

    def __init__(self, match: CardMatch, rng: Random) -> None:
        self.match = match
        self.seed = rng.getrandbits(64)
        self._rng = Random(rng.getrandbits(64))
        self._urges: dict[int, float] = {}

    def urge(self, card: int) -> float:
        """How keen a player with no better idea is to play this card."""
        if card not in self._urges:
            self._urges[card] = self._rng.random()
        return self._urges[card]


class Playouts:
    def __init__(self, first: CardMatch, seat: int, stakes: Stakes, spending: Spending) -> None:
        self._seat, self._spending, self._scores = seat, spending, first.scores
        self.appraiser = Appraiser(stakes, first)
        self._tree = Tree(self.appraiser)

    def after(self, move: Move, world: World) -> Outcome | None:
        """None if the move is refused there, or the rules then fault or stall."""
        self._spending.playouts += 1
        match, outcomes = world.match.fork(), None
        self._tree.enter()
        with suppress(Refused, RulesError):
            choice = match.resolve(self._seat, move)
            match.play(self._seat, choice)
            self._tree.follow(self._seat, choice)
            if self._play_on(match, world):
                outcomes = self.appraiser.outcomes(match)
        self._tree.learn(outcomes)
        return outcomes[self._seat] if outcomes else None

    def _play_on(self, match: CardMatch, world: World) -> bool:
        """Play to the horizon; False if the game gets stuck before it.

        Stopping at the first points would be greedy where each trick scores, so the horizon is the
        shuffle that follows them.
        """
        players = _Players(match, world, self._tree)
        luck, work = luck_of(world.match), 0
        for moves in range(MAX_MOVES):
            if match.over or work > MAX_WORK or self._spending.late:
                break
            if match.scores == self._scores:
                luck = luck_of(match)
            elif moves >= SCORED_HORIZON or luck_of(match) != luck:
                break
            if (spent := players.move()) is None:
                return False
            work += spent
            self._spending.work += spent
        return True


class _Players:
    """All the seats of one playout. They follow the advice, or else the tree, or else a whim."""

    def __init__(self, match: CardMatch, world: World, tree: Tree) -> None:
        self._match, self._world, self._tree = match, world, tree
        self._rng = Random(world.seed)
        self._plays: dict[int, int] = {}
        self._advised = True

    def move(self) -> int | None:
        """Returns the work that it took, or None if no move can be made."""
        match, work = self._match, 0
        for refusals in range(_MAX_REFUSALS):
            if work > MAX_WORK or not (to_act := match.to_act):
                break
            seat = to_act[0] if len(to_act) == 1 else self._rng.choice(to_act)
            choices = match.choices(seat)
            if len(choices) == 1:
                choice = choices[0]
            elif refusals:
                choice = self._rng.choice(choices)
            else:
                choice = self._advice(seat) or self._unadvised(seat, choices)
                work += match.work
            try:
                match.play(seat, choice)
            except Refused:
                work += match.work
            else:
                self._tree.follow(seat, choice)
                return work + match.work + _WORK_A_MOVE
        return None

    def _advice(self, seat: int) -> Choice | None:
        try:
            return self._match.suggest(seat) if self._advised else None
        except RulesError:
            self._advised = False
            return None

    def _unadvised(self, seat: int, choices: Sequence[Choice]) -> Choice:
        if learnt := self._tree.choose(self._match, seat, len(choices), self._rng):
            return learnt
        choice = choices[int(self._rng.random() * len(choices))]
        if len(choice.cards) != 1 or choice.value is not None or len(choices) > _MOST_RANKED:
            return choice
        # Ranking the cards, and not drawing afresh, keeps two playouts of one world alike.
        alike = (c for c in choices if c.action == choice.action and len(c.cards) == 1)
        choice = max(alike, key=self._urge)
        self._plays[choice.cards[0]] = self._plays.get(choice.cards[0], 0) + 1
        return choice

    def _urge(self, choice: Choice) -> float:
        """A card that comes back has another, or it would be played for ever."""
        card = choice.cards[0]
        return (self._world.urge(card) + _GOLDEN_RATIO * self._plays.get(card, 0)) % 1
