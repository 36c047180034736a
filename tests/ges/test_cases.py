"""Model-written programs, each with what it sends or the line of its error."""

import json

import pytest

from cardwright import ges
from tests.ges.language import CASES, diagnostics


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_program(case):
    if "error" in case:
        assert case["error"]["line"] in [found.line for found in diagnostics(case["source"])]
    else:
        out = ges.run(case["source"], seed=case.get("seed", 0))
        # As text, because Python takes True for 1 and 2.0 for 2.
        assert json.dumps(out, sort_keys=True) == json.dumps(case["out"], sort_keys=True)
