"""Ways of running GES in the language's tests."""

import json
from pathlib import Path

import pytest

from cardwright import RulesError, ges

LINES = Path(__file__).with_name("cases.jsonl").read_text("utf-8").split("\n")
CASES = [json.loads(line) for line in LINES if line]


def value(expression, declarations="", seed=0):
    (out,) = ges.run(f"{declarations}\non Start {{ emit Out(a: {expression}) }}", seed)
    return out["args"]["a"]


def printed(expression, declarations="", seed=0):
    return value(f"({expression}) as :Text", declarations, seed)


def diagnostics(source):
    with pytest.raises(RulesError) as caught:
        ges.run(source)
    return caught.value.diagnostics
