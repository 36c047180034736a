"""The commands, gathered, and the one place where a failure becomes a message and an exit code."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from cardwright.cli.accounts import accounts, moderator, reset_password
from cardwright.cli.admin import admin
from cardwright.cli.cards import cards
from cardwright.cli.check import check
from cardwright.cli.export import export
from cardwright.cli.fmt import fmt
from cardwright.cli.helping import Command, Group
from cardwright.cli.new import new
from cardwright.cli.play import play
from cardwright.cli.playtest import playtest
from cardwright.cli.problems import Problem
from cardwright.cli.replay import replay
from cardwright.cli.serve import serve
from cardwright.cli.terminal import complain

app = typer.Typer(
    cls=Group,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, new, play, check, cards, fmt, playtest, replay, export):
    app.command(cls=Command)(command)
for chore in (accounts, moderator, reset_password):
    admin.command(cls=Command)(chore)
app.add_typer(admin, name="admin", cls=Group)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"cardwright {version('cardwright')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Write a card game's rules in one file, and play it. With no command, runs serve."""


def _with_default_command(arguments: list[str]) -> list[str]:
    first = arguments[0] if arguments else "-"
    if first in ("-h", "--help", "--version"):
        return arguments
    return ["serve", *arguments] if first.startswith("-") or first.endswith(".ges") else arguments


def main() -> None:
    # Suit signs must not crash a terminal that cannot show them, nor stray bytes one that is read.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(_with_default_command(sys.argv[1:]), prog_name="cardwright")
    except Problem as problem:
        complain(str(problem))
        sys.exit(1)
