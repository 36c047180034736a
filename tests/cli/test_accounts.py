import io
import json
from contextlib import closing

import pytest

from cardwright.server import passwords
from cardwright.store import Store, default_url


@pytest.fixture
def store(quick_hashing):
    with closing(Store(default_url())) as store:
        store.accounts.create("Ann", passwords.hashed("the old one"))
        yield store


def opens(store, password):
    return passwords.matches(store.accounts.find("Ann").password_hash, password)


def test_a_reset_reads_a_line_ends_the_sessions_and_lifts_the_wait(cli, store):
    token = store.accounts.open_session(store.accounts.find("Ann"), "home")
    for _ in range(5):
        store.throttle.guess("Ann", "home")
    result = cli("admin", "reset-password", "ANN", typed="\ufeff the new one \r\n")
    assert result == (0, "", "Ann has a new password, and is signed out everywhere\n")
    assert opens(store, " the new one ") and store.accounts.identify(token) is None
    assert store.throttle.guess("Ann", "home")


def test_a_reset_prompts_twice_at_a_terminal(cli, store, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    typed = iter(["a slip of the hand", "the new one", "the new one", "the new one"])
    monkeypatch.setattr("getpass.getpass", lambda prompt: next(typed))
    assert cli("admin", "reset-password", "Ann", typed=Terminal()).code == 0
    assert opens(store, "the new one")


def test_a_generated_password_is_all_that_is_printed(cli, store):
    assert opens(store, cli("admin", "reset-password", "Ann", "--generate").out.removesuffix("\n"))


@pytest.mark.parametrize(
    ("arguments", "typed", "words"),
    [
        (["Ann"], "", "at least 8 characters"),
        (["Ann"], "caf\ufffd au lait", "not UTF-8"),
        (["Anne"], "the new one", "no account called Anne; did you mean Ann?"),
        (["Ann", "the new one"], "", "extra argument"),
    ],
)
def test_a_refused_reset_changes_nothing(cli, store, arguments, typed, words):
    result = cli("admin", "reset-password", *arguments, typed=typed)
    assert result.code and words in result.err and opens(store, "the old one")


def test_the_rank_of_moderator_is_given_listed_and_taken_away(cli, store):
    token = store.accounts.open_session(store.accounts.create("Bob", "hash"), "home")
    assert cli("admin", "moderator", "bob").out == "Bob is a moderator\n"
    assert store.accounts.identify(token).moderator
    listed = json.loads(cli("admin", "accounts", "--json").out)
    assert [(each["name"], each["moderator"]) for each in listed] == [("Ann", False), ("Bob", True)]
    assert cli("admin", "moderator", "Bob", "--revoke").out == "Bob is not a moderator\n"
    assert cli("admin", "accounts").out.split()[1::3] == ["player", "player"]
