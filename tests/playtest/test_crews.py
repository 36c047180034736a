import json
import os
import pickle
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from cardwright.playtest import CrewError, Job, Plan, play_batch, python_bot, render_html, run
from cardwright.playtest.cluster import Cluster
from cardwright.playtest.processes import Processes
from tests.playtest.duel import PATH, SOURCE, duel

# It ends its worker once, when the fuse is there to be taken.
FRAGILE = """
import os

def play(observation, rng):
    if rng.random() < 0.05:
        try:
            os.remove({fuse!r})
        except FileNotFoundError:
            pass
        else:
            os._exit(1)
    return rng.choice(observation.moves)
"""


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    """A plan, the fuse of its bot, and the report that one process gives."""
    folder = tmp_path_factory.mktemp("bot")
    (folder / "fragile.py").write_text(FRAGILE.format(fuse=str(folder / "fuse")))
    name = f"{folder / 'fragile.py'}:play"
    game = duel(SOURCE.replace("value: shown(0)", "value: shown(0) / 7"), faultOn=12, stallOn=3)
    plan = Plan(
        game,
        bots=[name, "random"],
        python_bots={name: python_bot(name)},
        vary="headStart",
        values=[0, 2],
        games=100,
        traced_games=20,
    )
    return plan, folder / "fuse", written(run(plan))


def written(report):
    return json.dumps(report.to_json()), render_html(report)


def test_three_processes_of_which_one_dies_give_the_same_bytes_as_one(job):
    plan, fuse, alone = job
    fuse.touch()
    with Processes(3) as crew:
        assert written(run(plan, crew)) == alone
    assert not fuse.exists()
    assert json.loads(alone[0])["failures"]


def test_a_cluster_that_loses_a_worker_gives_the_same_bytes(job):
    from distributed import LocalCluster

    plan, fuse, alone = job
    fuse.touch()
    quiet = {"dashboard_address": None, "worker_dashboard_address": None}
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=2, host="127.0.0.1", scheduler_kwargs=scheduler, **quiet
        ) as cluster,
        Cluster(cluster.scheduler_address) as crew,
    ):
        assert written(run(plan, crew)) == alone
    assert not fuse.exists()


def test_a_bot_that_always_kills_its_worker_ends_the_playtest(tmp_path, monkeypatch):
    monkeypatch.setattr("cardwright.playtest.processes.ATTEMPTS", 2)
    (tmp_path / "deadly.py").write_text("import os\ndef play(*_): os._exit(1)\n")
    name = f"{tmp_path / 'deadly.py'}:play"
    plan = Plan(duel(), bots=[name], python_bots={name: python_bot(name)})
    with Processes(1) as crew, pytest.raises(CrewError, match=r"died in or soon after game 1;"):
        run(plan, crew)


def test_what_is_kept_does_not_grow_with_the_games():
    job, sizes = Job(Plan(duel(strict=True), games=1000, skill_games=0, traced_games=0)), {}
    while batch := job.take():
        job.add(play_batch(batch))
        sizes[job.done] = len(pickle.dumps(job.tally))
    assert sizes[1000] < 1.05 * sizes[min(done for done in sizes if done > 50)]


@pytest.mark.skipif(os.name == "nt", reason="it signals a process group")
def test_ctrl_c_leaves_no_process_behind(tmp_path):
    Path(tmp_path, "slow.py").write_text(
        "import time\ndef play(*_):\n    print('thinking', flush=True)\n    time.sleep(600)\n"
    )
    arguments = ["playtest", PATH, "--bots", "slow.py:play", "--workers", "2", "--json"]
    with subprocess.Popen(
        [sys.executable, "-m", "cardwright", *arguments],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        assert "thinking" in command.stderr.readline()
        children = psutil.Process(command.pid).children(recursive=True)
        workers = [child for child in children if "--multiprocessing-fork" in child.cmdline()]
        os.killpg(command.pid, signal.SIGINT)
        # The pipes close only when every process that holds them has ended.
        out, err = command.communicate(timeout=60)
    assert (command.returncode, out) == (130, "")
    assert "Traceback" not in err
    assert workers and not any(worker.is_running() for worker in workers)
