"""Which parts of the rules run.

The compiler merges lines and remembers results, so its code cannot tell. A game's moves are played
again under a copy of the rules in which every body and branch, a *region*, first calls a probe.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from copy import copy
from dataclasses import dataclass, field, replace
from functools import lru_cache

from cardwright.engines.cards import sight
from cardwright.engines.cards.game import CardGame
from cardwright.engines.cards.host import HOST
from cardwright.engines.cards.match import CardMatch
from cardwright.errors import Diagnostic, Refused, RulesError
from cardwright.ges import nodes
from cardwright.ges.checker import check
from cardwright.ges.codegen import Generator
from cardwright.ges.host import Extension
from cardwright.ges.parser import parse
from cardwright.ges.runtime.program import Program
from cardwright.ges.symbols import Symbols
from cardwright.table import Choice, Json

_PROBE = "playtest.visit"
_visited: ContextVar[set[int]] = ContextVar("visited")


def _visit(_: object, region: int) -> bool:
    _visited.get().add(region)
    return False


_HOST = replace(
    HOST,
    extensions={**HOST.extensions, f"{_PROBE}(region)": Extension(_visit)},
    # Probes cost steps too.
    limits=replace(HOST.limits, steps=HOST.limits.steps * 4),
)


@dataclass(slots=True, eq=False)
class Region:
    number: int
    declaration: nodes.Function | nodes.On
    parent: "Region | None"
    guards: Sequence[nodes.Node]
    """The expressions that decide whether it runs."""
    contents: list[nodes.Node] = field(default_factory=list)
    """Every node in it, but those of the regions within."""
    has_statements: bool = False


class Probed:
    """A rules file's tree, with probes."""

    def __init__(self, source: str) -> None:
        self.regions: list[Region] = []
        shared, noticed = parse(source)
        declarations = [each.moved(0) for each in shared]
        for each in declarations:
            if isinstance(each, nodes.Function | nodes.On):
                region = self._region(each, None, ())
                region.contents.append(each)
                if isinstance(each, nodes.On):
                    each.body = self._block(each.body, region)
                else:
                    each.body = self._expression(each.body, region)
        self.symbols: Symbols = check(declarations, noticed, _HOST)[0]

    def _region(
        self,
        declaration: nodes.Function | nodes.On,
        parent: Region | None,
        guards: Sequence[nodes.Node],
    ) -> Region:
        self.regions.append(Region(len(self.regions), declaration, parent, guards))
        return self.regions[-1]

    def _block(self, statements: list[nodes.Statement], region: Region) -> list[nodes.Statement]:
        region.has_statements = True
        for statement in statements:
            self._enter(statement, region)
        return [_probe(region), *statements]

    def _expression(self, node: nodes.Expr, region: Region) -> nodes.Expr:
        self._enter(node, region)
        never = nodes.Arm(node.place, _probe(region), nodes.Literal(node.place, None))
        return nodes.Conditional(node.place, [never], node)

    def _enter(self, node: nodes.Node, region: Region) -> None:
        def within(guards: Sequence[nodes.Node]) -> Region:
            return self._region(region.declaration, region, guards)

        region.contents.append(node)
        match node:
            case nodes.If():
                for each in node.checks:
                    self._enter(each, region)
                node.then = node.then and self._block(node.then, within(node.checks))
                node.otherwise = node.otherwise and self._block(node.otherwise, within(node.checks))
            case nodes.For():
                self._enter(node.source, region)
                node.body = node.body and self._block(node.body, within([node.source]))
            case nodes.Conditional():
                conditions = [arm.condition for arm in node.arms]
                for count, arm in enumerate(node.arms, 1):
                    self._enter(arm.condition, region)
                    arm.result = self._expression(arm.result, within(conditions[:count]))
                node.otherwise = self._expression(node.otherwise, within(conditions))
            case _:
                for child in node.children():
                    self._enter(child, region)


def _probe(region: Region) -> nodes.Expr:
    place = region.declaration.place
    number = nodes.Argument(place, "region", nodes.Literal(place, region.number))
    return nodes.ExtensionCall(place, _PROBE, [number])


@lru_cache(maxsize=4)
def probed(source: str) -> Probed:
    return Probed(source)


@lru_cache(maxsize=16)
def _program(source: str, plain: Program) -> Program:
    symbols = probed(source).symbols
    values = plain.constants
    constants = {name: replace(old, value=values[name]) for name, old in symbols.constants.items()}
    return Generator(lambda: symbols, _HOST, constants).program


@contextmanager
def _noting(visited: set[int]) -> Iterator[None]:
    token = _visited.set(visited)
    try:
        yield
    finally:
        _visited.reset(token)


def trace(
    game: CardGame,
    players: int,
    seed: int,
    commands: Sequence[tuple[int, Choice]],
    visited: set[int],
) -> tuple[Diagnostic, Json] | None:
    """Play a game again, adding to `visited`.

    Bots never press buttons like Rules, so those are tried on forks, at the first, middle and last
    move. If one faults, the fault and its record are returned.
    """
    twin, found = copy(game), None
    twin.program = _program(game.source, game.program)
    with _noting(visited), suppress(RulesError):
        match = twin.start(players, seed)
        for number, (seat, choice) in enumerate(commands):
            if number in (0, len(commands) // 2, len(commands) - 1):
                found = found or _press_buttons(match, seat)
            with suppress(Refused):
                match.play(seat, choice)
    return found


def _press_buttons(match: CardMatch, seat: int) -> tuple[Diagnostic, Json] | None:
    for offer in filter(sight.is_reusable, sight.offered_to(match.referee, seat)):
        for choice in offer.demand.choices(offer.spec, match.referee.board)[:1]:
            trial = match.fork()
            try:
                trial.play(seat, choice)
            except Refused:
                continue
            except RulesError as error:
                return error.diagnostics[0], trial.record()
    return None
