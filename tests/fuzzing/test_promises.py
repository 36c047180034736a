"""A little of what scripts/fuzz.py does, from fixed seeds; and what it has found."""

from random import Random

import pytest

import cardwright
from cardwright.errors import RecordError
from tests.fuzzing.targets import TARGETS
from tests.room.sandbox import sandbox


# tests/ges/test_properties.py asks more of the rules.
@pytest.mark.parametrize("name", [name for name in TARGETS if name != "rules"])
def test_damaged_input_is_read_or_refused(name):
    target, rng = TARGETS[name](), Random(1)
    assert target.examine(target.seeds[0])
    for _ in range(6 if name.endswith(("record", "socket")) else 60):
        target.examine(target.damage(rng.choice(target.seeds[:2]), rng))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"options": {"9" * 5000: []}}, "option 9+…9+ must be text"),
        ({"commands": [{"seat": 0, "action": "\ud800"}]}, r"command 1 \(\? by seat 0\)"),
    ],
)
def test_a_records_error_is_short_unicode_whatever_it_quotes(damage, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        cardwright.replay(sandbox().start(seed=1).record() | damage)
    assert len(str(caught.value).encode()) < 500
