"""`cardwright replay` for a tabletop's record: the turns, the cards that moved, and who won."""

from collections.abc import Iterable, Iterator

from cardwright.cli.problems import Problem
from cardwright.cli.terminal import report, report_json
from cardwright.engines import tabletop
from cardwright.engines.tabletop import Onlooker, events
from cardwright.room.tabletop.screening import players_of
from cardwright.table.wording import counted

_ZONES = {
    "deck": "library",
    "sb": "sideboard",
    "hand": "hand",
    "table": "table",
    "stack": "stack",
    "grave": "graveyard",
    "rfg": "exile",
}


def replay_tabletop(record: object, seat: int | None, *, all_hands: bool, as_json: bool) -> None:
    """`seat` is a `player_id`. Raises `RecordError`."""
    session = tabletop.replay(record)
    players = players_of(session)
    if seat is not None and seat not in players:
        seats = ", ".join(map(str, players)) or "none"
        raise Problem(f"there is no seat {seat}; this game's seats are {seats}")
    sight = Onlooker.OMNISCIENT if all_hands else Onlooker.ORDINARY if seat is None else seat
    batches, over = session.events(sight), bool(players) and not session.started
    winners = [] if session.winner is None or not over else [session.winner]
    if as_json:
        cast = [{"player_id": player, "name": name} for player, name in players.items()]
        told = [batch.to_json() for batch in batches]
        report_json({"players": cast, "over": over, "winners": winners, "batches": told})
        return
    for line in _Narrator().tell(event for batch in batches for event in batch.event_list):
        report(line)
    if winners:
        report(f"{players[winners[0]]} wins.")
    else:
        report("The game is over." if over else "The record ends before the game does.")


class _Narrator:
    def __init__(self) -> None:
        self._names: dict[int, str] = {}
        self._counters: dict[tuple[int, int], str] = {}

    def tell(self, witnessed: Iterable[events.Event]) -> Iterator[str]:
        for event in witnessed:
            self._learn(event)
            if isinstance(event, events.SetActivePlayer):
                yield f"\n{self._names[event.active_player_id]}'s turn"
            elif deed := self._deed(event):
                yield " ".join(f"{self._names[event.player_id]}{deed}".splitlines())

    def _learn(self, event: events.Event) -> None:
        match event:
            case events.GameStateChanged():
                for player in event.player_list:
                    who = player.properties.player_id
                    self._names[who] = player.properties.user_info.name
                    self._counters |= {(who, each.id): each.name for each in player.counter_list}
            case events.Join():
                self._names[event.player_id] = event.player_properties.user_info.name
            case events.CreateCounter():
                self._counters[event.player_id, event.counter_info.id] = event.counter_info.name

    def _deed(self, event: events.Event) -> str | None:
        """What follows the name of whoever did it."""
        match event:
            case events.GameSay():
                return f": {event.message}"
            case events.DrawCards():
                drawn = counted(event.number, "card")
                return f" draws {', '.join(card.name for card in event.cards or ()) or drawn}."
            case events.MoveCard() if event.target_zone not in (None, event.start_zone):
                way = f"from {_ZONES[event.start_zone]} to {_ZONES[event.target_zone]}"
                return f" moves {event.card_name or 'a card'} {way}."
            case events.CreateToken():
                return f" creates {event.card_name or 'a face-down token'}."
            case events.FlipCard() if event.card_name:
                return f" turns {event.card_name} face up."
            case events.RevealCards() if event.cards:
                return f" reveals {', '.join(card.name for card in event.cards)}."
            case events.Shuffle():
                return " shuffles."
            case events.SetCounter():
                return f" has {event.value} {self._counters[event.player_id, event.counter_id]}."
            case events.RollDie():
                return f" rolls {', '.join(map(str, event.values))} on a d{event.sides}."
            case events.PlayerPropertiesChanged() if event.player_properties.conceded is not None:
                return " concedes." if event.player_properties.conceded else " plays on."
            case events.Leave():
                return " leaves."
        return None
