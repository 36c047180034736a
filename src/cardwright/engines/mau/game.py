"""Mau with its options set, and with the rules that it starts with."""

import json
from collections.abc import Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Final, Self

from cardwright.engines.mau.adoption import Shelves
from cardwright.engines.mau.cards import stacked_cards
from cardwright.engines.mau.house import MAX_RULES, MAX_TEXT_LENGTH, House
from cardwright.engines.mau.match import MauMatch
from cardwright.engines.mau.narration import Narrator
from cardwright.engines.mau.outside import Outside, rule_from_json
from cardwright.engines.mau.referee import Referee
from cardwright.engines.mau.rule import Rule, Rulebook
from cardwright.engines.mau.scripting import Runner
from cardwright.errors import did_you_mean
from cardwright.ges.runtime.stream import Stream, seeded
from cardwright.table import About, Game, Json, Option, Scalar
from cardwright.table.record import Record
from cardwright.table.starting import checked_deal, checked_seed

ENGINE: Final = "mau"
MAX_ROUNDS = 10_000

_ROUNDS = (1, 3, 5, 10, 20, 0)
ABOUT = About(
    name="Mau",
    summary="Shed your cards. Whoever wins a round adds a secret house rule.",
    players=(2, 3, 4, 5, 6),
    default_players=4,
    options=(
        Option("rounds", "Rounds", 10, _ROUNDS, (*map(str, _ROUNDS[:-1]), "Until ended")),
        Option("open", "House rules", False, (False, True), ("Secret", "Open")),
    ),
    low_wins=False,
    binding=(),
    # Its bots know no more of the secret rules than anybody, so they have nothing to search.
    levels=("normal",),
    slips=(),
)
_DEFAULTS = {option.key: option.default for option in ABOUT.options}


class MauGame(Game):
    engine = name = ENGINE
    about = ABOUT
    advises = True
    # The rules are secret, so a playout would either know too much or be another game.
    searchable = False

    def __init__(
        self, rules: Sequence[Rule], options: Mapping[str, Scalar], runner: Runner, shelves: Shelves
    ) -> None:
        """Raises `ValueError`."""
        if len(rules) > MAX_RULES or sum(len(rule.text) for rule in rules) > MAX_TEXT_LENGTH:
            raise ValueError(
                f"Mau takes up to {MAX_RULES} rules, of {MAX_TEXT_LENGTH // 2**10} KiB in all"
            )
        _check_options(options)
        self.rules, self._runner, self._shelves = tuple(rules), runner, shelves
        self.source = json.dumps([rule.to_json() for rule in rules])
        self.options = MappingProxyType(dict(options))
        self.changes = {key: value for key, value in options.items() if value != _DEFAULTS[key]}

    def __repr__(self) -> str:
        options = "".join(f", {key}={value!r}" for key, value in self.options.items())
        return f"<Game mau{options}>"

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        """The rulebook stays behind, with its database."""
        shelves = Shelves(dict(self._shelves.pack), None)
        return type(self), (self.rules, dict(self.options), self._runner, shelves)

    def with_options(self, /, **options: Scalar) -> Self:
        return type(self)(self.rules, {**self.options, **options}, self._runner, self._shelves)

    def with_rulebook(self, rulebook: Rulebook) -> Self:
        shelves = Shelves(self._shelves.pack, rulebook)
        return type(self)(self.rules, self.options, self._runner, shelves)

    def check_ends(self) -> None:
        if self.options.get("rounds") == 0:
            raise ValueError("with rounds=0 a match of Mau never ends; give a number of rounds")

    def start(
        self,
        players: int | None = None,
        seed: int | None = None,
        *,
        deal: Mapping[str, Sequence[str]] | None = None,
        quiet: bool = False,
    ) -> MauMatch:
        players = ABOUT.default_players if players is None else players
        return self._start(players, checked_seed(seed), deal, None, quiet=quiet)

    def restart(
        self,
        players: int,
        seed: int,
        outside: Json | None,
        deal: Mapping[str, Sequence[str]] | None = None,
    ) -> MauMatch:
        return self._start(players, checked_seed(seed), deal, Outside.from_json(outside))

    def _start(
        self,
        players: int,
        seed: int,
        deal: Mapping[str, Sequence[str]] | None,
        earlier: Outside | None,
        *,
        quiet: bool = False,
    ) -> MauMatch:
        ABOUT.check_players(players)
        deal, settings = checked_deal(deal), {**_DEFAULTS, **self.options}
        house = House(self._runner, str(seed))
        for rule in self.rules:
            house.adopt(rule, None)
        house.begin(earlier)
        narrator = Narrator(quiet=quiet, open_rules=bool(settings["open"]))
        rounds = int(settings["rounds"] or 0)
        referee = Referee(players, rounds, Stream(seeded(seed)), house, narrator)
        referee.start(stacked_cards(deal, players))
        outside = house.outside.to_json()
        opening = Record(
            ENGINE, self.name, self.source, self.options, players, seed, deal, (), "", outside
        )
        restart = partial(self.restart, players, seed, outside, deal)
        return MauMatch(referee, self._shelves, opening, restart)


def stored_rules(source: str) -> list[Rule]:
    """The opposite of `MauGame.source`. Raises `ValueError`."""
    try:
        return list(map(rule_from_json, json.loads(source)))
    except (TypeError, RecursionError, json.JSONDecodeError):
        raise ValueError("its rules are not a list of Mau's") from None


def _check_options(options: Mapping[str, Scalar]) -> None:
    for key, value in options.items():
        if key not in _DEFAULTS:
            raise ValueError(f"Mau has no option {key[:40]}{did_you_mean(key, _DEFAULTS)}")
        if key == "open" and type(value) is not bool:
            raise ValueError(f"open must be true or false, not {value!r}")
        if key == "rounds" and (type(value) is not int or not 0 <= value <= MAX_ROUNDS):
            limit = f"from 1 to {MAX_ROUNDS:,}, or 0 for no limit"
            raise ValueError(f"rounds must be a whole number {limit}, not {value!r}")
