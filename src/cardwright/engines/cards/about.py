"""Reads a game's `about()`."""

from math import inf

from cardwright.engines.cards import arguments, demands
from cardwright.engines.cards.arguments import invalid
from cardwright.engines.cards.help import Field, flag
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.sheets.kit import Decks
from cardwright.errors import Diagnostic, RulesError, did_you_mean
from cardwright.ges.export import natural_data
from cardwright.ges.runtime.budget import Budget, Fault
from cardwright.ges.runtime.program import Program
from cardwright.ges.runtime.stream import seeded
from cardwright.ges.runtime.values import SCALARS, Map, Range, Value, fields, kind_name
from cardwright.table import About, Level, Option
from cardwright.table.about import LEVELS

MAX_PLAYERS = 9
ABOUT = "about()"
ABOUT_FIELDS = {
    "name": Field("'${My game}'", "The game's name, shown in the gallery and above the table."),
    "summary": Field("'${One line}'", "One line about the game, shown in the gallery."),
    "players": Field(
        "[${counts}]",
        "The allowed player counts, from 1 to 9, such as `[3, 4]`. Without it, 1 to 4.",
    ),
    "defaultPlayers": Field(
        "${count}",
        "The count that a new game starts with. Without it, 2 if that is allowed, or else the "
        "fewest.",
    ),
    "options": Field(
        "[[key: #${key}, label: '${Caption}', values: [${values}]]]",
        "The constants that players can change in the setup form.",
    ),
    "lowWins": flag("True if a low score is good."),
    "binding": Field(
        "[#${action}]",
        "The actions in which bots must follow `suggest`, such as Bridge calls.",
    ),
    "levels": Field(
        "[#normal]",
        "The bots' levels to offer, of `#easy`, `#normal` and `#hard`. Without it, all three. "
        "`#normal` must be one.",
    ),
    "slips": Field(
        "[#${action}]",
        "The actions that an Easy bot now and then takes whatever `suggest` says, even if that is "
        "`binding`, such as a call at poker.",
    ),
}
OPTION_FIELDS = {
    "key": Field(
        "#${key}",
        "The constant that the option sets, as a Tag: `#target` for `$target`. The constant's own"
        " value is the default.",
    ),
    "label": Field("'${Caption}'", "The option's caption in the setup form."),
    "values": Field(
        "[${values}]",
        "The values to choose from, each plain or as `[value: 100, label: 'A long game']`. A "
        "Boolean needs none.",
    ),
}
OPTION_VALUE_FIELDS = {name: demands.VALUE_FIELDS[name] for name in ("value", "label")}

_USUAL_PLAYERS = (1, 2, 3, 4)


def read_about(program: Program, decks: Decks, fallback_name: str) -> About:
    """Raises `RulesError`. An option's default is its constant's value in this program."""
    given = None
    referee = Referee(program, decks, 1, seeded(0), quiet=True)
    if ABOUT in program.functions:
        given = referee.ask(ABOUT)
    try:
        # A game may have a function of this name for its own ends, such as a Rules text.
        about = arguments.entries(fields(given) or {}, ABOUT_FIELDS, ABOUT)
        return _about(referee.machine, about, program, fallback_name)
    except Fault as fault:
        place = program.functions[ABOUT]
        raise RulesError([Diagnostic(*place, fault.code, fault.message)]) from None


def _listed(rt: Budget, value: Value, what: str) -> tuple[Value, ...]:
    return rt.terms(value) if type(value) is Range else arguments.items(value, what)


def _about(rt: Budget, given: Map, program: Program, fallback_name: str) -> About:
    counts = given.get("players", _USUAL_PLAYERS)
    counts = (counts,) if type(counts) is int else _listed(rt, counts, "players")
    if not counts or any(type(n) is not int or not 1 <= n <= MAX_PLAYERS for n in counts):
        raise invalid(f"players must list the allowed player counts, from 1 to {MAX_PLAYERS}")
    default = given.get("defaultPlayers", 2 if 2 in counts else min(counts))
    if arguments.integer(default, "defaultPlayers") not in counts:
        raise invalid(f"defaultPlayers is {default}, which is not among players")
    options = arguments.items(given.get("options", ()), "options")
    return About(
        name=arguments.text(given.get("name", fallback_name), "name"),
        summary=arguments.text(given.get("summary", ""), "summary"),
        players=tuple(sorted(set(counts))),
        default_players=default,
        options=tuple(_option(rt, option, program) for option in options),
        low_wins=arguments.boolean(given.get("lowWins", False), "lowWins"),
        binding=_names(given.get("binding", ()), "binding", "each binding action"),
        levels=_levels(given["levels"]) if "levels" in given else LEVELS,
        slips=_names(given.get("slips", ()), "slips", "each slip"),
    )


def _names(value: Value, field: str, each: str) -> tuple[str, ...]:
    return tuple(arguments.tag(item, each).name for item in arguments.items(value, field))


def _levels(value: Value) -> tuple[Level, ...]:
    names = _names(value, "levels", "each level")
    if "normal" not in names or any(name not in LEVELS for name in names):
        raise invalid("levels must list #normal, and can also list #easy and #hard")
    return tuple(level for level in LEVELS if level in names)


def _option(rt: Budget, value: Value, program: Program) -> Option:
    given = arguments.entries(value, OPTION_FIELDS, "an option")
    key = arguments.tag(given.get("key"), "an option's key").name
    if key not in program.constants:
        hint = did_you_mean(f"${key}", (f"${name}" for name in program.constants))
        raise invalid(f"the option #{key} needs a constant ${key}{hint}")
    default = program.constants[key]
    listed = given.get("values", (False, True) if type(default) is bool else None)
    captioned = [_captioned(rt, each) for each in _listed(rt, listed, f"the values of #{key}")]
    if any(each in (inf, -inf) for each in (default, *(each for each, _ in captioned))):
        raise invalid(f"the option #{key} cannot be infinite")
    for each, _ in captioned:
        if type(each) not in SCALARS or (
            default is not None and kind_name(each) != kind_name(default)
        ):
            raise arguments.wrong(f"each value of #{key}", kind_name(default), each)
    if default not in [each for each, _ in captioned] and type(default) in (bool, int, float, str):
        captioned.insert(0, _captioned(rt, default))
    return Option(
        key=key,
        label=arguments.text(given.get("label", key), "an option's label"),
        default=natural_data(rt, default),
        values=tuple(natural_data(rt, each) for each, _ in captioned),
        labels=tuple(caption for _, caption in captioned),
    )


def _captioned(rt: Budget, entry: Value) -> tuple[Value, str]:
    """A value with its caption, from the value alone or from `[value: v, label: Text]`."""
    if fields(entry) is None:
        return entry, demands.caption(rt, entry)
    given = arguments.entries(entry, OPTION_VALUE_FIELDS, "a labelled value")
    return given.get("value"), arguments.text(given.get("label"), "a value's label")
