from contextlib import closing

import pytest

from cardwright.engines.mau.rule import Rule
from cardwright.server.mau.rulebook import ServerRulebook
from cardwright.store import Store

SKIP = Rule("Skip", "Skips.", "1", "Ann")


@pytest.fixture
def rulebook(tmp_path):
    """With `SKIP` as library:1."""
    (tmp_path / "Sound.js").write_text("// Fine.\n")
    (tmp_path / "Slip.js").write_text("\n)")
    with closing(Store(str(tmp_path / "cardwright.db"))) as store:
        store.library.publish(store.accounts.create("Ann", "hash").account, SKIP)
        yield ServerRulebook(store, tmp_path)


def refusal(rulebook, reference):
    with pytest.raises(LookupError) as raised:
        rulebook.find(reference)
    return str(raised.value)


def test_only_a_sound_rule_that_still_stands_can_be_adopted(rulebook):
    assert rulebook.find("library:1") == rulebook.pick(5) == SKIP
    assert rulebook.find("local:Sound") == Rule("Sound", "Fine.", "// Fine.\n")
    assert refusal(rulebook, "local:Slip").startswith("Slip.js cannot be used: line 2: ")
    for odd in (
        "local:./Sound",
        "library:2",
        "library:-1",
        "library:\u0661",
        "library:" + "9" * 50,
    ):
        assert "no such rule" in refusal(rulebook, odd)
    library = rulebook.store.library
    library.withdraw(library.read(1).about)
    assert "withdrawn" in refusal(rulebook, "library:1")
    library.remove(library.read(1).about, "For the author alone.")
    assert refusal(rulebook, "library:1") == "A moderator has removed that rule."
    assert rulebook.pick(5) is None


def test_a_failed_database_costs_only_the_library(rulebook):
    rulebook.store.close()
    assert refusal(rulebook, "library:1").startswith("The library cannot be reached just now.")
    assert rulebook.pick(0) is None
    assert rulebook.find("local:Sound").name == "Sound"
