"""`cardwright admin`: an operator's care of the accounts."""

import secrets
import sys
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.cli.admin import DatabaseOption, opened
from cardwright.cli.loading import AsJson
from cardwright.cli.problems import Problem
from cardwright.cli.terminal import complain, report, report_json
from cardwright.errors import did_you_mean

if TYPE_CHECKING:
    from cardwright.store import Credentials, Store

# None of these is easily taken for another when read out or copied by hand.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_LONGEST_LINE = 4096

Name = Annotated[str, typer.Argument(metavar="NAME", help="The account's name, in any case.")]


def accounts(database: DatabaseOption = None, as_json: AsJson = False) -> None:
    """List the accounts, the oldest first."""
    with opened(database) as store:
        found = store.accounts.all()
    dated = [(each, datetime.fromtimestamp(int(each.created), UTC)) for each in found]
    if as_json:
        report_json(
            [
                {"name": each.name, "moderator": each.moderator, "created": created.isoformat()}
                for each, created in dated
            ]
        )
        return
    for each, created in dated:
        report(f"{created.date()}  {'moderator' if each.moderator else 'player':9}  {each.name}")
    if not found:
        report(f"{store.describe()}: no accounts")


def moderator(
    name: Name,
    revoke: Annotated[bool, typer.Option("--revoke", help="Take the rank away.")] = False,
    database: DatabaseOption = None,
) -> None:
    """Give an account the rank of moderator."""
    with opened(database) as store:
        account = _named(store, name).account
        store.accounts.set_moderator(account.id, not revoke)
    report(f"{account.name} is {'not ' if revoke else ''}a moderator")


def reset_password(
    name: Name,
    generate: Annotated[
        bool, typer.Option("--generate", help="Make up a password, and print it.")
    ] = False,
    database: DatabaseOption = None,
) -> None:
    """Set an account's password, from a prompt or standard input, and end its sessions."""
    # Imported here so that the other commands do not wait for Argon2 to load.
    from cardwright.server import passwords

    with opened(database) as store:
        found = _named(store, name)
        password = _made_up() if generate else _asked_for()
        try:
            passwords.check(password)
        except passwords.Unfit as unfit:
            raise Problem(f"{unfit} Nothing was changed; --generate makes one up.") from None
        if not store.accounts.change_password(found, passwords.hashed(password)):
            raise Problem(f"{found.account.name} was changed or deleted meanwhile; try again")
        if generate:
            report(password)
        store.throttle.clear(name)
    complain(f"{found.account.name} has a new password, and is signed out everywhere")


def _named(store: "Store", name: str) -> "Credentials":
    if (found := store.accounts.find(name)) is None:
        hint = did_you_mean(name, [each.name for each in store.accounts.all()])
        raise Problem(f"{store.describe()}: there is no account called {name}{hint}")
    return found


def _made_up() -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(4))


def _asked_for() -> str:
    if sys.stdin.isatty():
        typed = str(typer.prompt("New password", hide_input=True, confirmation_prompt=True))
    else:
        typed = sys.stdin.readline(_LONGEST_LINE).removeprefix("\ufeff").rstrip("\r\n")
    if "\ufffd" in typed or "\0" in typed:
        raise Problem("the password is not UTF-8 text, so nobody could type it")
    return typed
