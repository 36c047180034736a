"""Runs tests of the core under Pyodide, in Node: `python -m scripts.under_pyodide [ARGUMENT]...`.

That Python is another version, with 32-bit words, another `hash()` and a small stack. The arguments
are pytest's. With none, it runs the stored records, each game's seed and the language's tests.
"""

import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
USUAL = [
    "tests/test_records.py",
    *(f"tests/ges/test_{name}.py" for name in ("cases", "limits", "random", "values")),
]
STACK_KB = 450
"""A little less than Chromium gives a worker."""

_PROGRAM = """
import { loadPyodide } from "pyodide";
const [mounts, options] = JSON.parse(process.argv[1]);
const python = await loadPyodide({ env: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" } });
for (const [place, root] of Object.entries(mounts)) python.mountNodeFS(place, root);
process.exitCode = python.runPython(`
import os, sys
sys.dont_write_bytecode = True
sys.path += ["/project/src", "/libraries"]
os.chdir("/project")
import pytest
lambda options: int(pytest.main(options.to_py()))
`)(options);
"""


def main(arguments: list[str]) -> int:
    mounts = {"/project": str(ROOT), "/libraries": str(Path(pytest.__file__).parents[1])}
    plain = ["-q", "--noconftest", "--capture=sys", "-pno:cacheprovider", "-pno:faulthandler"]
    order = json.dumps([mounts, [*plain, *(arguments or USUAL)]])
    node = ["node", f"--stack-size={STACK_KB}", "--input-type=module", "--eval", _PROGRAM, order]
    return subprocess.run(node, cwd=ROOT / "web").returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
