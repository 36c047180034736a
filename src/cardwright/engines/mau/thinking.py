"""What a bot has to go on: a table as its seat could imagine it, and a rule of thumb."""

from dataclasses import replace
from random import Random

from cardwright.engines.mau.cards import DRAW, STACKS, TAKE, Card
from cardwright.engines.mau.referee import EMPTY_MEMORY, Referee
from cardwright.engines.mau.rule import Rule
from cardwright.engines.mau.sight import RANDOM, knows
from cardwright.ges.runtime.stream import seeded
from cardwright.table import Choice

_UNKNOWN = Rule("", "", "")


def suggestion(referee: Referee, seat: int) -> Choice | None:
    """Play whenever possible, and keep the hand that has most colours and numbers in it."""
    if referee.adopter == seat:
        return Choice("adopt", (), RANDOM)
    held = referee.piles.held(seat)

    def likeness(play: tuple[Card, int]) -> int:
        card, _ = play
        return sum(2 * (each.color == card.color) + (each.number == card.number) for each in held)

    if plays := referee.plays(seat):
        card, stack = max(plays, key=likeness)
        if stack and referee.may_end_turn(seat) and _would_unblock(referee, seat, card):
            return Choice("next")
        return Choice("play", (card.id,), stack)
    if not referee.allows(seat, TAKE):
        return None
    return Choice("next" if referee.may_end_turn(seat) else "take")


def _would_unblock(referee: Referee, seat: int, card: Card) -> bool:
    """If everyone parts with such a card on the second stack, the first never changes."""
    held, tops = referee.piles.held(seat), referee.piles.zones[STACKS[0]][-1:]
    fitting = [c for c in held for top in tops if c.color == top.color or c.number == top.number]
    return fitting == [card] and len(held) > 1


def imagined(referee: Referee, seat: int, rng: Random) -> Referee:
    """Rules that are secret from the seat do nothing there, and nothing is remembered."""
    twin = referee.fork()
    twin.narrator.quiet, twin.narrator.happenings, twin.narrator.forgotten = True, [], 0
    piles, house = twin.piles, twin.house
    hidden = {zone: owner for owner, zone in enumerate(piles.hands) if owner != seat}
    unseen = [card.bare() for zone in (*hidden, DRAW) for card in piles.zones[zone]]
    unseen.sort(key=lambda card: (card.color, card.number, card.id))
    rng.shuffle(unseen)
    for zone, owner in hidden.items():
        piles.zones[zone] = tuple(
            unseen.pop()._replace(holder=owner, holders_key=f"i{owner}-{place}")
            for place in range(len(piles.zones[zone]))
        )
    piles.zones[DRAW] = tuple(unseen)
    piles.stream.state, house.secret = seeded(rng.getrandbits(64)), str(rng.getrandbits(64))
    house.rules = tuple(
        each if knows(referee, seat, each) else replace(each, rule=_UNKNOWN, starts=False)
        for each in house.rules
    )
    house.repealed, twin.memory = (), EMPTY_MEMORY
    if twin.possible:
        own = (entry._replace(player=seat) for entry in twin.possible if entry.is_for(seat))
        twin.possible = (*own, *(twin.standard() if seat != twin.current else ()))
        twin.done &= {seat}
        if not twin.deciding():
            twin.decline(twin.current)
    return twin
