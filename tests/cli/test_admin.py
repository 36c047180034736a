import json
import subprocess
import sys
from contextlib import closing

import pytest

from cardwright.store import Store, default_url
from tests.store.saved import age, create


@pytest.fixture
def store():
    """The default database, still open, with rooms last touched one and three days ago."""
    with closing(Store(default_url())) as store:
        for room, days in (("recent", 1), ("old", 3)):
            create(store, room)
            age(store, room, days * 86_400)
        yield store


def test_prune_counts_and_then_deletes(cli, store):
    result = cli("admin", "prune", "--days", 0.5, "--dry-run", "--json")
    assert json.loads(result.out) == {"database": store.describe(), "rooms": 2, "dry_run": True}
    assert cli("admin", "prune", "--days", 2) == (0, f"{store.describe()}: deleted 1 room\n", "")
    assert store.rooms.find("recent") and not store.rooms.find("old")


@pytest.mark.parametrize("days", ["-1", "nan", "inf", "week"])
def test_prune_needs_a_real_number_of_days(cli, days):
    assert cli("admin", "prune", "--days", days).code == 2


def test_a_mistyped_database_is_not_made(cli, tmp_path):
    result = cli("admin", "backup", "copy.db", "--database", "typo.db")
    assert result == (1, "", f"{tmp_path / 'typo.db'}: there is no such database\n")
    assert not list(tmp_path.glob("*.db"))


def test_a_backup_of_a_database_in_use_is_one_whole_private_file(cli, store, tmp_path):
    assert cli("admin", "backup", "copy.db").code == 0
    assert {path.name for path in tmp_path.iterdir()} == {"copy.db", "sandbox.ges"}
    assert (tmp_path / "copy.db").stat().st_mode & 0o777 == 0o600
    with closing(Store("copy.db")) as copy:
        assert copy.rooms.load("old") == store.rooms.load("old")


def test_a_backup_replaces_nothing_and_needs_its_folder(cli, store):
    for file, reason in {store.describe(): "already exists", "no/copy.db": "No such file"}.items():
        result = cli("admin", "backup", file)
        assert result.code == 1
        assert reason in result.err
    assert store.rooms.find("old")


def test_a_backup_of_postgresql_points_to_pg_dump(cli, postgres, postgres_url):
    result = cli("admin", "backup", "copy.db", "--database", postgres_url)
    assert result.code == 1
    assert "pg_dump" in result.err
    assert postgres.password not in result.err


def test_other_commands_do_not_load_sqlalchemy():
    probe = "import sys, cardwright.cli; sys.exit('sqlalchemy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], check=False).returncode == 0
