"""A GES rules file, compiled and ready to start."""

import secrets
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Self

from cardwright.engines.cards import deal as dealing
from cardwright.engines.cards.about import read_about
from cardwright.engines.cards.hints import SUGGEST
from cardwright.engines.cards.host import HOST
from cardwright.engines.cards.match import CardMatch, naming
from cardwright.engines.cards.referee import Referee
from cardwright.ges.compiler import analyse, compile_rules
from cardwright.ges.runtime.stream import seeded
from cardwright.ges.runtime.values import INT_MAX, INT_MIN
from cardwright.table import Game, Scalar
from cardwright.table.record import Record

ENGINE = "ges"
# Too many to try them all, and still exact as a number in JavaScript.
_RANDOM_SEED_BITS = 53


class CardGame(Game):
    engine = ENGINE

    def __init__(
        self, source: str, name: str, filename: str, options: Mapping[str, Scalar]
    ) -> None:
        self.source, self.name, self.filename = source, name, filename
        self.options = MappingProxyType(dict(options))
        with naming(self.filename):
            self.program = compile_rules(source, HOST, options)
            self.about = read_about(self.program, name)
        usual, actual = analyse(source, HOST).constants, self.program.constants
        self.changes = {key: options[key] for key in options if actual[key] != usual[key].value}
        self.advises = SUGGEST in self.program.functions

    def __repr__(self) -> str:
        options = "".join(f", {key}={value!r}" for key, value in self.options.items())
        return f"<Game {self.name}{options}>"

    def __reduce__(self) -> tuple[type[Self], tuple[str, str, str, dict[str, Scalar]]]:
        """Another process compiles it for itself."""
        return type(self), (self.source, self.name, self.filename, dict(self.options))

    def with_options(self, /, **options: Scalar) -> Self:
        return type(self)(self.source, self.name, self.filename, {**self.options, **options})

    def start(
        self,
        players: int | None = None,
        seed: int | None = None,
        *,
        deal: Mapping[str, Sequence[str]] | None = None,
        quiet: bool = False,
    ) -> CardMatch:
        players = self.about.default_players if players is None else players
        seed = secrets.randbits(_RANDOM_SEED_BITS) if seed is None else seed
        self.about.check_players(players)
        if type(seed) is not int or not INT_MIN <= seed <= INT_MAX:
            raise ValueError("a seed is a whole number from -2^63 to 2^63 - 1")
        stacked = dealing.read_deal(deal)
        referee = Referee(self.program, players, seeded(seed), quiet)
        with naming(self.filename):
            if stacked:
                referee.stacking = self._stacking(players, seed, stacked)
            referee.start()
        opening = Record(
            ENGINE, self.name, self.source, self.options, players, seed, stacked, (), ""
        )
        return CardMatch(referee, opening, self.filename)

    def _stacking(self, players: int, seed: int, deal: dealing.Deal) -> Mapping[int, int]:
        plain, stacked = (Referee(self.program, players, seeded(seed), True) for _ in range(2))
        plain.prepare()
        stacked.stacking = dealing.stacking(plain.board, deal)
        stacked.prepare()
        dealing.confirm(stacked.board, deal)
        return stacked.stacking
