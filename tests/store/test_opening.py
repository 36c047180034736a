import os
import socket
import subprocess
import sys
import traceback

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import insert, inspect, text

from cardwright.store import Store, StoreError, default_url, schema, tables
from tests.store.saved import at_once, count, create, register


def refusal(url):
    """The message, and all that a log of the error would show."""
    with pytest.raises(StoreError) as raised:
        Store(str(url))
    return str(raised.value), "".join(traceback.format_exception(raised.value))


def test_the_default_is_in_the_data_folder_unless_the_environment_names_another(monkeypatch):
    folder = user_data_path("cardwright", appauthor=False)
    assert default_url() == os.environ["CARDWRIGHT_DATABASE"]
    assert str(folder) not in default_url(), "tests must keep off the user's own database"
    monkeypatch.delenv("CARDWRIGHT_DATABASE")
    assert default_url() == f"sqlite:///{folder / 'cardwright.db'}"


def test_a_new_file_is_private_and_durable_whatever_its_name(open_store, tmp_path):
    file = tmp_path / "new" / "100% é?#.db"
    store = open_store(file)
    assert store.describe() == str(file)
    assert {path.stat().st_mode & 0o777 for path in file.parent.iterdir()} == {0o600}
    with store.reading() as connection:
        assert connection.scalar(text("PRAGMA journal_mode")) == "wal"
        assert connection.scalar(text("PRAGMA synchronous")) == 2
    create(store, "r")
    assert open_store(f"sqlite:///{file}").rooms.find("r")


def test_the_migrations_make_exactly_the_tables(store):
    with store.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
        for table in tables.metadata.sorted_tables:
            key = inspect(connection).get_pk_constraint(table.name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()


def test_migrations_are_one_line_named_for_their_revisions():
    line = ScriptDirectory(str(schema.MIGRATIONS)).walk_revisions()
    assert [script.revision for script in line][::-1] == schema.revisions()


def test_a_current_database_opens_without_alembic(migrated, open_store, monkeypatch):
    monkeypatch.setitem(sys.modules, "alembic", None)
    open_store(migrated[0]).ping()


STARTER = """
import sys, alembic.command
from cardwright.store import Store
if sys.argv[1].startswith("postgres"):
    import psycopg
print(flush=True)
sys.stdin.read()
Store(sys.argv[1]).nodes.register("process", "machine", "there", "", 60)
"""


def test_nodes_may_all_start_at_once_on_an_empty_database(database_url, open_store):
    def start(node):
        process.stdin.close()
        register(open_store(database_url), node)

    command = [sys.executable, "-c", STARTER, database_url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        at_once(start, "abc")
    assert process.returncode == 0
    assert count(open_store(database_url), tables.nodes) == 4


def test_a_schema_from_a_newer_release_is_refused(database_url, open_store):
    with open_store(database_url).transaction() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    assert "version 9999, from a newer release" in refusal(database_url)[0]


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    file = tmp_path / "snap.ges"
    file.write_text("on Start()\n" * 20)
    assert refusal(file)[0] == f"{file}: file is not a database"
    assert file.read_text() == "on Start()\n" * 20
    assert refusal(tmp_path)[0] == f"{tmp_path}: this is not a file"
    assert "cannot make the database" in refusal(file / "below" / "it.db")[0]


@pytest.mark.parametrize(
    "url",
    [
        "",
        "sqlite://",
        "sqlite:///:memory:",
        "a\0b",
        "mysql://ann:hunter2@127.0.0.1/games",
        "postgresql:/ann:hunter2@127.0.0.1/games",
        "host=127.0.0.1 password=hunter2",
        "postgresql://ann:hunter2/games",
        "postgresql://ann:my@hunter2@127.0.0.1/games",
        "postgresql://127.0.0.1:1/games?password=my@hunter2",
    ],
)
def test_a_malformed_address_is_refused_unquoted_and_makes_no_file(url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    message, logged = refusal(url)
    assert "postgresql://USER:PASSWORD@HOST:PORT/NAME" in message
    assert "hunter2" not in logged
    assert not list(tmp_path.iterdir())


def test_a_missing_driver_names_the_extra(postgres, monkeypatch):
    monkeypatch.delitem(sys.modules, "cardwright.store.postgresql", raising=False)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "pip install '.[postgres]'" in refusal(postgres.url())[0]


def test_a_failure_to_connect_says_why_but_never_the_password(postgres):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{deaf.getsockname()[1]}/games"
        for url, reason in {
            f"postgres://ann:{postgres.password}@{place}": "Connection refused",
            f"postgresql://ann@{place}?password={postgres.password}": "Connection refused",
            postgres.url().replace("@", "wrong@"): "password authentication failed",
            postgres.url("absent"): '"absent" does not exist',
            postgres.url() + "?colour=red": 'invalid connection option "colour"',
        }.items():
            message, logged = refusal(url)
            assert reason in message
            assert "127.0.0.1" in message
            assert postgres.password not in logged


def test_a_failed_transaction_rolls_back_and_quotes_no_row(store):
    row = {"node": "c", "machine": "m", "address": "a", "secret": "hunter2", "expires": 0}
    with pytest.raises(StoreError) as raised, store.transaction() as connection:
        connection.execute(insert(tables.nodes), row)
        connection.execute(insert(tables.nodes), row | {"node": "d", "expires": None})
    assert "hunter2" not in str(raised.value)
    with pytest.raises(KeyError), store.transaction() as connection:
        connection.execute(insert(tables.nodes), row)
        raise KeyError
    assert count(store, tables.nodes) == 2


def test_a_closed_store_refuses(other):
    other.close()
    with pytest.raises(StoreError, match="has been closed"):
        other.ping()
