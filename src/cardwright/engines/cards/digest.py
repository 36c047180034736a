"""The digest in a record. What goes into it is part of the record format: do not change it."""

import hashlib
import json

from cardwright.engines.cards.arguments import ROOMY
from cardwright.engines.cards.referee import Referee
from cardwright.ges.runtime.budget import Budget
from cardwright.ges.runtime.printing import literal


def digest(referee: Referee) -> str:
    # How far a runaway got before its limit is no part of the game.
    facts = "stopped" if referee.fault else _facts(referee)
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()


def same_state(one: Referee, other: Referee) -> bool:
    twin = other.fork(quiet=True)
    twin.last_action = one.last_action
    return digest(one) == digest(twin) and _pending(one) == _pending(twin)


def _pending(referee: Referee) -> object:
    """What the digest leaves out, because it shows only in later moves."""
    flags = referee.finish, referee.skip, referee.next_round
    return flags, referee.display, list(referee.offers.entries), referee.board.sorts


def _facts(referee: Referee) -> object:
    budget, board = Budget(ROOMY), referee.board
    return [
        [
            [board.name(zone), [[card, board.furniture.description(card)] for card in pile]]
            for zone, pile in enumerate(board.piles)
        ],
        [
            sorted([key.name, literal(budget, value)] for key, value in entries.items())
            for entries in referee.state.values()
        ],
        [[action.tag.name, action.player, action.demand.named_cards()] for action in referee.open],
        [referee.current, referee.round, referee.direction, referee.progress, referee.last_action],
        [referee.over, referee.winners, referee.scores, referee.active, board.controllers],
        referee.machine.stream.state,
    ]
