"""Real servers get SIGKILL under play, and the database is held to what the players were told."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.crowd.audit import Faults, audit
from benchmarks.crowd.figures import figures
from benchmarks.crowd.player import Attempt
from benchmarks.crowd.trial import Findings, Outage, Plan, run
from cardwright.store import Store
from cardwright.table import Move

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "load.py"
# Faster than a server can answer, so that a kill finds moves on their way.
BRISK = Plan(
    tables=4, seconds=0.6, kills=2, interval=0.001, options={"deals": 1}, hearts_alone=True
)


def assert_survived(plan, found):
    assert found.faults == Faults()
    assert len(found.outages) == plan.kills
    assert all(attempt.acknowledged for attempt in found.attempts)
    assert any(attempt.sendings > 1 for attempt in found.attempts)


@pytest.fixture(scope="module")
def sqlite_run(tmp_path_factory):
    database = str(tmp_path_factory.mktemp("kills") / "cardwright.db")
    return database, run(BRISK, database)


@pytest.fixture
def evidence(sqlite_run):
    """The log and the testimony of the first table, which plays a match and begins a rematch."""
    database, found = sqlite_run
    with closing(Store(database)) as store:
        return store.rooms.load(found.testimonies[0].room), found.testimonies[0]


def test_kills_lose_and_double_no_move_on_sqlite(sqlite_run):
    _, found = sqlite_run
    assert_survived(BRISK, found)
    assert found.rematches


def test_kills_lose_and_double_no_move_on_postgresql(postgres_url):
    plan = replace(BRISK, lead_in=8)
    assert_survived(plan, run(plan, postgres_url))


def test_a_table_on_two_nodes_plays_on_when_its_lease_holder_is_killed(postgres_url):
    plan = replace(BRISK, nodes=2, kills=1, seconds=0.3, lead_in=8, lease_seconds=2)
    found = run(plan, postgres_url)
    assert_survived(plan, found)
    assert found.outages[0].taken_over == plan.tables


def test_the_benchmark_fails_on_a_database_that_loses_one_move_and_doubles_another(tmp_path):
    database = tmp_path / "faithless.db"
    Store(str(database)).close()
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript("""
            CREATE TRIGGER lose BEFORE INSERT ON entries
            WHEN CAST(new.entry AS TEXT) LIKE '%"move-1"%'
            BEGIN SELECT RAISE(IGNORE); END;
            CREATE TRIGGER double AFTER INSERT ON entries
            WHEN CAST(new.entry AS TEXT) LIKE '%"move-0"%'
            BEGIN INSERT INTO entries VALUES (new.room, 100000, new.entry); END;
        """)
    flags = ["--tables=1", "--seconds=1", "--interval=0.1", "--lead-in=8", "--json"]
    done = subprocess.run(
        [sys.executable, SCRIPT, f"--database={database}", *flags], capture_output=True, text=True
    )
    assert done.returncode == 1, done.stderr
    # Once at the table that warms the server up, and once at the one that is timed.
    results = json.loads(done.stdout)
    assert (results["lost"], results["doubled"], results["diverged"]) == (2, 2, 2)


def test_the_audit_catches_a_last_move_that_is_lost_or_doubled(evidence):
    saved, testimony = evidence
    *earlier, last = saved.entries
    assert audit(saved, testimony) == Faults()
    assert audit(replace(saved, entries=earlier), testimony) == Faults(lost=1, diverged=1)
    doubled = replace(saved, entries=[*earlier, last, last])
    assert audit(doubled, testimony) == Faults(doubled=1, diverged=1)
    assert audit(None, testimony).lost == len(testimony.attempts)


def test_the_audit_catches_moves_out_of_order_even_if_they_lead_to_the_same_views(evidence):
    saved, testimony = evidence
    passes = [n for n, entry in enumerate(saved.entries) if entry["kind"] == "commanded"][:2]
    first, second = (saved.entries[n] for n in passes)
    saved.entries[passes[0]], saved.entries[passes[1]] = second, first
    assert audit(saved, testimony) == Faults(out_of_order=1)


def test_the_audit_catches_a_log_with_other_cards_or_other_views(evidence):
    saved, testimony = evidence
    first, *later = testimony.attempts
    other = replace(first, move=replace(first.move, cards=first.move.cards[:2]))
    assert audit(saved, replace(testimony, attempts=[other, *later])) == Faults(diverged=1)
    assert audit(saved, replace(testimony, views=testimony.views[::-1])) == Faults(diverged=1)


def test_a_move_in_an_outage_is_not_timed_and_a_late_one_is_timed_from_when_it_was_due(evidence):
    def attempt(due, made, answered):
        return Attempt("", 0, 0, Move("play"), made, due, answered)

    prompt, late, cut_off = attempt(0, 0, 0.01), attempt(1, 1.5, 1.52), attempt(2, 2, 9)
    found = Findings(
        testimonies=[replace(evidence[1], attempts=[prompt, late, cut_off])],
        outages=[Outage(began=2.001, ended=9.5, in_flight=1, taken_over=0)],
        never_made=2,
        seconds=2,
        commit=0.001,
    )
    results = figures(BRISK, found)
    assert (results["acknowledged"], results["moves_in_outages"]) == (3, 1)
    assert (results["p50_ms"], results["max_ms"], results["p99_from_due_ms"]) == (10, 20, 520)
    assert results["behind_schedule"] == 3
