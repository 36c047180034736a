"""A kitchen table: a match of Mau with stacked cards, played by naming them."""

import cardwright
from cardwright import Choice

COLORS = "RYBG"


def code(card):
    return f"{COLORS[card.properties['color']]}{card.properties['number']}"


class Table:
    def __init__(self, *rules, hands=(), top="R5", draw="", players=None, seed=1, **options):
        """`hands` are by seat, as "R1 B2 G3". `draw` is from the top down."""
        deal = {f"hand{seat}": cards.split() for seat, cards in enumerate(hands)}
        deal |= {"stack0": [top], "draw": draw.split()[::-1]}
        game = cardwright.load("mau", rules=list(rules), **options)
        self.match = game.start(players or max(len(hands), 2), seed, deal=deal)

    def cards(self, zone):
        return [code(card) for card in self.match.cards(zone)]

    def hand(self, seat):
        return self.cards(f"hand{seat}")

    @property
    def counts(self):
        return [len(self.hand(seat)) for seat in range(self.match.players)]

    def moves(self, seat=None):
        """Like {"R1", "B2>1", "take"}; ">1" is the second stack."""
        seat = self.match.current if seat is None else seat
        held = {card.id: code(card) for card in self.match.cards(f"hand{seat}")}
        return {
            held[each.cards[0]] + ">1" * each.value if each.action == "play" else each.action
            for each in self.match.choices(seat)
        }

    def play(self, moves, seat=None):
        """Each is made by whoever's turn it then is."""
        for move in moves.split():
            actor = self.match.current if seat is None else seat
            name, _, stack = move.partition(">")
            held = {code(card): card.id for card in self.match.cards(f"hand{actor}")}
            plain = move in ("take", "next")
            choice = Choice(move) if plain else Choice("play", (held[name],), int(stack or 0))
            self.match.play(actor, choice)
        return self

    def adopt(self, value):
        self.match.play(self.match.to_act[0], Choice("adopt", (), value))
        return self

    @property
    def status(self):
        return self.match.view(None).status

    def told(self, seat, kind):
        return [event.text for event in self.match.events(seat) if event.kind == kind]

    @property
    def failures(self):
        return [tally.suspension for tally in self.match.tallies if tally.suspension]


def said(script, *earlier, **table):
    """What an expression comes to at the first turn, by way of the rule's output."""
    *statements, expression = script.strip().split("\n")
    rule = "\n".join([*statements, f"println('=' + ({expression}))"])
    table = Table(*earlier, rule, **{"hands": ["R1 B2 G3", "Y4 Y6 Y7"], **table})
    assert table.failures == []
    return next(line[1:] for line in table.told(0, "log") if line.startswith("="))


def win_round(match):
    """Bots play until a winner has a rule to choose, or the match is over."""
    while not match.over and (choice := match.suggest(match.to_act[0])).action != "adopt":
        match.play(match.to_act[0], choice)
    return match
