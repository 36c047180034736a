"""What shows only when a game is started."""

from dataclasses import dataclass, replace

from cardwright.engines.cards.game import CardGame
from cardwright.engines.cards.hooks import BEGIN_TURN
from cardwright.errors import Diagnostic, RulesError
from cardwright.ges.runtime.program import TOP

# Fixed, so that a file which passes today passes tomorrow.
_SEED = 0


@dataclass(frozen=True, slots=True)
class Rehearsal:
    faults: list[Diagnostic]
    warnings: list[Diagnostic]


def rehearse(game: CardGame) -> Rehearsal:
    """Start the game with each number of players, and ask `suggest` once, at the usual number."""
    faults: dict[Diagnostic, list[int]] = {}
    warnings: dict[Diagnostic, list[int]] = {}
    advice: list[Diagnostic] = []
    for players in game.about.players:
        try:
            match = game.start(players, _SEED)
        except RulesError as error:
            faults.setdefault(error.diagnostics[0], []).append(players)
            continue
        for message in match.referee.machine.reported.values():
            warnings.setdefault(Diagnostic(*TOP, "lint.limitReported", message), []).append(players)
        if not match.to_act and not match.over:
            warnings.setdefault(_stalled(game), []).append(players)
        elif match.to_act and players == game.about.default_players:
            try:
                match.suggest(match.to_act[0])
            except RulesError as error:
                advice.append(error.diagnostics[0])
    return Rehearsal([*_counted(faults, game), *advice], _counted(warnings, game))


def _stalled(game: CardGame) -> Diagnostic:
    handlers = game.program.route(BEGIN_TURN).untagged
    message = "the game stalls at once: nobody has a move; offer an Action that can be consumed"
    return Diagnostic(*(handlers[0].place if handlers else TOP), "lint.stalled", message)


def _counted(found: dict[Diagnostic, list[int]], game: CardGame) -> list[Diagnostic]:
    return [
        each if len(players) == len(game.about.players) else _only_with(players, each)
        for each, players in found.items()
    ]


def _only_with(players: list[int], found: Diagnostic) -> Diagnostic:
    who = "1 player" if players == [1] else f"{' or '.join(map(str, players))} players"
    return replace(found, message=f"{found.message} (with {who})")
