import sys
import threading
from pathlib import Path

import pytest

from cardwright.adapters import scripts

STATE = {
    "players": 2, "current": 0, "turn": 0, "wins": [0, 0], "counts": [0, 0], "output": "",
    "startcount": [3, 3], "won": -1,
}  # fmt: skip
UNINTERRUPTIBLE = "new Array(2 ** 32 - 1).sort()"


def run(script, seconds):
    return scripts.run([(script, {"rulenumber": 0, "seed": [1, 2, 3, 4]})], STATE, seconds)[0]


def test_a_check_compiles_and_runs_nothing():
    assert scripts.check("while (true) {}") is None
    problem = scripts.check("let a = 1;\n  let b = ;")
    assert (problem.line, problem.column) == (2, 11)
    assert scripts.check("let é = '🂡' + ;").column == 15


def test_other_scripts_run_while_one_is_stuck_and_the_wall_clock_kills_it(monkeypatch):
    monkeypatch.setattr(scripts, "_pool", pool := scripts._Pool())
    results = []
    # With a minute of processor time, only the watchdog can end it.
    stuck = threading.Thread(target=lambda: results.append(run(UNINTERRUPTIBLE, 60)))
    stuck.start()
    while not any(process.deadline for process in pool._busy.copy()):
        stuck.join(0.01)
    (process,) = pool._busy
    assert run("startcount[1] = 5", 1).changes == {"startcount": [3, 5]}
    assert results == []
    process.deadline -= 120
    stuck.join()
    assert "ran for too long" in results[0].failure.message
    assert not process.alive
    pool.close()


def test_a_process_that_died_while_idle_is_replaced_and_no_rule_is_blamed():
    scripts.check("")
    for process in scripts._pool._idle:
        process.close()
    assert run("", 1).failure is None


def test_a_scripts_time_is_put_down_to_the_thread_that_asked():
    before = scripts.seconds_spent()
    run("for (;;);", 0.02)
    assert scripts.seconds_spent() - before >= 0.02


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_process_has_the_systems_limits_and_none_of_the_servers_secrets(monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_DATABASE", "postgresql://user:secret@localhost/cards")
    process = scripts._Process()
    about = Path("/proc") / str(process._child.pid)
    limits = {
        line[:25].strip(): line[25:].split()[:2]
        for line in (about / "limits").read_text().splitlines()
    }
    environment = (about / "environ").read_bytes()
    process.close()
    assert limits["Max data size"] == [str(512 * 2**20)] * 2
    assert limits["Max file size"] == limits["Max processes"] == ["0", "0"]
    assert b"secret" not in environment
