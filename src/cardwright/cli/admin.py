"""`cardwright admin`: an operator's care of the server's database."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.cli.helping import Command
from cardwright.cli.loading import AsJson
from cardwright.cli.problems import Problem
from cardwright.cli.terminal import report, report_json
from cardwright.table.wording import counted

if TYPE_CHECKING:
    from cardwright.store import Store

_SECONDS_A_DAY = 24 * 60 * 60

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        help="A SQLite file or a postgresql:// address. By default $CARDWRIGHT_DATABASE, "
        "or else the file in your data folder.",
    ),
]

admin = typer.Typer(help="Look after the server's database.", no_args_is_help=True)


@contextmanager
def opened(database: str | None) -> Iterator["Store"]:
    """The store, which must exist already: a mistyped path is not an empty database."""
    # Imported here so that the other commands do not wait for SQLAlchemy to load.
    from cardwright.store import Store, StoreError, default_url

    try:
        with closing(Store(default_url() if database is None else database, create=False)) as store:
            yield store
    except StoreError as error:
        raise Problem(str(error)) from error


@admin.command(cls=Command)
def prune(
    days: Annotated[
        float, typer.Option(metavar="N", help="Delete rooms untouched for this many days.")
    ],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
    database: DatabaseOption = None,
    as_json: AsJson = False,
) -> None:
    """Delete old rooms. Those that a running server has open are kept."""
    if not 0 <= days < math.inf:
        raise typer.BadParameter("give a number of days, 0 or more", param_hint="--days")
    with opened(database) as store:
        count = store.rooms.prune(days * _SECONDS_A_DAY, dry_run)
    if as_json:
        report_json({"database": store.describe(), "rooms": count, "dry_run": dry_run})
    else:
        verb = "would delete" if dry_run else "deleted"
        report(f"{store.describe()}: {verb} {counted(count, 'room')}")


@admin.command(cls=Command)
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new file to write.")],
    database: DatabaseOption = None,
) -> None:
    """Copy a SQLite database to a new file, even while the server runs."""
    with opened(database) as store:
        store.backup(file)
    report(f"{store.describe()}: copied to {file}")
