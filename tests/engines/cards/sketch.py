"""Small games for the engine's tests, and a table that knows only a seat's events."""

import cardwright
from cardwright import Choice

ZONES = """
    [id: #stock, label: 'Stock', visibility: #hidden, cards: deck()[:shuffle]],
    [id: #open, label: 'Open'], [id: #heap, label: 'Heap', visibility: #top],
    [id: #box, label: 'Box', visibility: #hidden]"""
OFFER = "emit Action(spec: [action: #go, label: 'Go', area: player, handler: Go(action, player)"


def source(prepare="", turn=None, go="", more="", zones=ZONES):
    """Twelve cards, a hand for each seat, and a Go button that ends the turn."""
    return f"""
function deck() be [:cartesian ['clubs', 'hearts'], ['2', '3', '4', '5', '6', '10']
    :select suit, rank => [suit: suit, rank: rank]]
function hand(_ seat) be ('hand' + seat) as :Tag
function ids(_ zone) be :board.cards(zone: zone)[:select each => each.id]
function deal(_ zone, _ count) be :board.take(source: #stock, destination: zone, count: count)
function shift(_ source, _ zone) be
    :board.movecards(source: source, destination: zone, cards: ids(source)[:shuffle])
function mix(_ zone) be :board.setorder(zone: zone, cards: ids(zone)[:shuffle])
on PrepareGame(players) {{
    :board.create(setup: [table: [{zones}], players: players[:select p =>
        [id: p, zones: [[id: hand(p), label: 'Hand', layout: #spread]]]]])
    {prepare}
}}
on BeginTurn(player) {{
    {OFFER + ", finishTurn: true])" if turn is None else turn}
}}
on Go(action, player) {{
    emit Complete(action: action)
    {go}
}}
on EndTurn(player) {{}}
on EndGame(players) {{ emit Finish(winners: [0]) }}
{more}
"""


def start(*, players=2, seed=1, quiet=False, **parts):
    return cardwright.load_source(source(**parts)).start(players, seed, quiet=quiet)


def go(match):
    match.play(match.current, Choice("go"))
    return match


def faces(events):
    cards = (card for event in events for card in getattr(event, "cards", ()))
    return [str(card.face) for card in cards if card.face is not None]


class Picture:
    """Follows the events as a table does. A zone is a list of (key, face), or None if face down."""

    def __init__(self):
        self.zones = {}

    def follow(self, events):
        for event in events:
            if event.kind == "began":
                self.zones = {zone: [None] * count for zone, count in event.counts}
            elif event.kind == "arranged":
                assert len(event.cards) == len(self.zones[event.zone])
                self.zones[event.zone] = shown(event.cards)
            elif event.kind == "moved":
                for flight in event.cards:
                    self._fly(flight, self.zones[event.source], self.zones[event.destination])
        return self

    def _fly(self, flight, source, destination):
        card = (flight.key, flight.face)
        leaving = card if card in source else None
        del source[len(source) - 1 - source[::-1].index(leaving)]
        destination.append(card if flight.lands_up else None)

    def matches(self, view):
        return self.zones == {zone.id: shown(zone.cards) for zone in view.zones}


def shown(cards):
    return [None if card.face is None else (card.key, card.face) for card in cards]
