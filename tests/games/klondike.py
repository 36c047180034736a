"""Klondike in plain Python, written from the rules and sharing nothing with the game's file."""

from dataclasses import dataclass, replace
from functools import lru_cache

from tests.games.tricks import code, held

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
HOMES = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}
COLUMNS = [f"column{n}" for n in range(1, 8)]
ZONES = ["stock", "waste", *HOMES.values(), *COLUMNS]


def rank(card):
    return RANKS.index(card[:-1]) + 1


def goes_on(card, column):
    if not column:
        return rank(card) == 13
    return rank(column[-1]) - rank(card) == 1 and (card[-1] in "HD") != (column[-1][-1] in "HD")


@dataclass(frozen=True)
class Layout:
    piles: dict[str, tuple[str, ...]]
    hidden: frozenset[str]
    """The face-down cards of the columns."""
    draw: int
    recycles: float

    @classmethod
    def dealt(cls, match, draw=1, passes=0):
        piles = {zone: tuple(held(match, zone)) for zone in ZONES}
        hidden = frozenset(card for zone in COLUMNS for card in piles[zone][:-1])
        return cls(piles, hidden, draw, passes - 1 if passes else float("inf"))

    def moves(self):
        """Each as (action, cards, destination)."""
        found = {("resign", (), None)}
        if self.piles["stock"]:
            found.add(("draw", (), None))
        elif self.piles["waste"] and self.recycles:
            found.add(("recycle", (), None))
        for zone in ZONES[1:]:
            pile = self.piles[zone]
            for at, card in enumerate(pile):
                run, home = pile[at:], HOMES[card[-1]]
                if card in self.hidden or (len(run) > 1 and zone not in COLUMNS):
                    continue
                if len(run) == 1 and len(self.piles[home]) == rank(card) - 1:
                    found.add(("move", run, home))
                found |= {("move", run, to) for to in COLUMNS if goes_on(card, self.piles[to])}
        return found

    def after(self, move):
        (action, cards, destination), piles = move, dict(self.piles)
        stock, waste = piles["stock"], piles["waste"]
        if action == "draw":
            piles |= {"stock": stock[: -self.draw], "waste": waste + stock[::-1][: self.draw]}
        elif action == "recycle":
            piles |= {"stock": waste[::-1], "waste": ()}
        elif action == "move":
            source = next(zone for zone, pile in piles.items() if cards[0] in pile)
            piles[source] = piles[source][: -len(cards)]
            piles[destination] += cards
        hidden = self.hidden - {piles[zone][-1] for zone in COLUMNS if piles[zone]}
        recycles = self.recycles - (action == "recycle")
        return replace(self, piles=piles, hidden=hidden, recycles=recycles)

    def unsolved(self):
        """What no move can increase: the cards that are face down, or in the stock or waste."""
        return len(self.hidden) + len(self.piles["stock"]) + len(self.piles["waste"])

    def has_way_forward(self):
        """Whether any run of moves turns up a card or takes one from the waste."""
        pending, visited = [self], set()
        while pending:
            layout = pending.pop()
            # Turning the stock changes nothing else, so its top cards can be tried all at once.
            columns = frozenset(layout.piles[zone] for zone in COLUMNS)
            if columns in visited:
                continue
            visited.add(columns)
            for card in self._turning_up():
                home = len(layout.piles[HOMES[card[-1]]]) == rank(card) - 1
                if home or any(goes_on(card, column) for column in columns):
                    return True
            following = [layout.after(move) for move in layout.moves() if move[0] == "move"]
            if any(each.unsolved() < self.unsolved() for each in following):
                return True
            pending += following
        return False

    def _turning_up(self):
        """The cards that drawing alone brings to the top of the waste."""
        stock, waste = self.piles["stock"][::-1], self.piles["waste"]
        rounds = [stock, waste + stock] if self.recycles else [stock]
        tops = (cards[self.draw - 1 :: self.draw] + cards[-1:] for cards in rounds)
        return {card for cards in tops for card in cards}


@lru_cache(maxsize=1)
def _names(match):
    return {card.id: code(card) for zone in ZONES for card in match.cards(zone)}


def as_moves(match):
    """The match's choices, by the model's names for them."""
    names = _names(match)
    return {
        (each.action, tuple(names[card] for card in each.cards), each.value): each
        for each in match.choices(0)
    }


def advised_game(match, layout):
    """Follows `suggest` to the end, yielding each layout and the move advised there."""
    while not match.over:
        choice = match.suggest(0)
        move = next(move for move, each in as_moves(match).items() if each == choice)
        yield layout, move
        match.play(0, choice)
        layout = layout.after(move)
