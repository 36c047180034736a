import pytest

from cardwright.cli.problems import Problem
from cardwright.cli.serve import serve
from tests.cli.test_serve import running
from tests.server.client import http


def test_the_bare_command_reads_the_scripts_folder_where_it_is_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Scripts").mkdir()
    (tmp_path / "Scripts" / "Skip.JS").write_text("// Skips.\n")
    with running("--port", 0, "--no-browser") as (_, address):
        rule = http.get(f"{address}api/mau/rules/local:Skip").json()
    assert (rule["description"], rule["problem"]) == ("Skips.", None)


def test_a_scripts_folder_that_is_named_must_be_there(tmp_path):
    with pytest.raises(Problem, match=r"--scripts takes a folder .*absent: No such file"):
        serve(scripts=tmp_path / "absent")
