"""A GES rules file, compiled and ready to start."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType
from typing import Final, Self

from cardwright.engines.cards import deal as dealing
from cardwright.engines.cards.about import read_about
from cardwright.engines.cards.hints import SUGGEST
from cardwright.engines.cards.host import HOST
from cardwright.engines.cards.match import CardMatch, naming
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.sheets.kit import Given, Kit, gather
from cardwright.errors import RulesError
from cardwright.ges.compiler import analyse, compile_rules
from cardwright.ges.runtime.stream import seeded
from cardwright.table import Game, Scalar
from cardwright.table.record import Record
from cardwright.table.starting import checked_deal, checked_seed

ENGINE: Final = "ges"


class CardGame(Game):
    engine = ENGINE
    searchable = True

    def __init__(
        self,
        source: str,
        name: str,
        filename: str,
        options: Mapping[str, Scalar],
        files: Mapping[str, str | bytes] = MappingProxyType({}),
    ) -> None:
        """Of the `files` it keeps only those that the rules and their sheets name."""
        self.source, self.name, self.filename = source, name, filename
        self.options = MappingProxyType(dict(options))
        with naming(self.filename):
            self.program = compile_rules(source, HOST, options)
            kit = _kit(source, tuple(files.items()))
            if kit.problems:
                raise RulesError(kit.problems)
            self.files, self.pictures = MappingProxyType(kit.files), MappingProxyType(kit.pictures)
            self.sheets, self.decks = tuple(kit.sheets.values()), kit.decks()
            self.about = read_about(self.program, self.decks, name)
        usual, actual = analyse(source, HOST).constants, self.program.constants
        self.changes = {key: options[key] for key in options if actual[key] != usual[key].value}
        self.advises = SUGGEST in self.program.functions

    def __repr__(self) -> str:
        options = "".join(f", {key}={value!r}" for key, value in self.options.items())
        return f"<Game {self.name}{options}>"

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        """Another process compiles it for itself."""
        options, files = dict(self.options), dict(self.files)
        return type(self), (self.source, self.name, self.filename, options, files)

    def with_options(self, /, **options: Scalar) -> Self:
        options = {**self.options, **options}
        return type(self)(self.source, self.name, self.filename, options, self.files)

    def unadvised(self) -> Self:
        twin, functions = copy(self), dict(self.program.functions)
        functions.pop(SUGGEST, None)
        twin.program, twin.advises = replace(self.program, functions=functions), False
        return twin

    def _opening(self, players: int, seed: int, deal: dealing.Deal) -> Record:
        """The record of a match before any command."""
        rules = ENGINE, self.name, self.source, self.options
        return Record(*rules, players, seed, deal, (), "", None, self.files)

    def start(
        self,
        players: int | None = None,
        seed: int | None = None,
        *,
        deal: Mapping[str, Sequence[str]] | None = None,
        quiet: bool = False,
    ) -> CardMatch:
        players = self.about.default_players if players is None else players
        self.about.check_players(players)
        seed, stacked = checked_seed(seed), checked_deal(deal)
        referee = Referee(self.program, self.decks, players, seeded(seed), quiet)
        try:
            if stacked:
                referee.stacking = self._stacking(players, seed, stacked)
            referee.start()
        except RulesError as error:
            raise RulesError(error.diagnostics, self.filename) from error.__cause__
        return CardMatch(referee, self._opening(players, seed, stacked), self.filename)

    def _stacking(self, players: int, seed: int, deal: dealing.Deal) -> Mapping[int, int]:
        plain, stacked = (
            Referee(self.program, self.decks, players, seeded(seed), True) for _ in range(2)
        )
        plain.prepare()
        stacked.stacking = dealing.stacking(plain.board, deal)
        stacked.prepare()
        dealing.confirm(stacked.board, deal)
        return stacked.stacking


# A game is made again for each change of options, and in each process that a table reaches.
@lru_cache(maxsize=4)
def _kit(source: str, files: tuple[tuple[str, str | bytes], ...]) -> Kit:
    return gather(analyse(source, HOST), Given(dict(files)))
