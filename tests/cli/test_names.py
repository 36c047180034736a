import pytest

from cardwright.cli.names import with_names


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Pot of 20 to {seat0}.", "Pot of 20 to you."),
        ("{seat0} gave {seat1} a card. {seat0} won.", "You gave Wren a card. You won."),
        ("{seat0}'s turn, then {seat1}'s", "Your turn, then Wren's"),
        ("It is {seat0}'s lead", "It is your lead"),
        ("Trick to {seat7}'s side", "Trick to {seat7}'s side"),
    ],
)
def test_the_viewers_name_fits_its_sentence(written, read):
    assert with_names(written, ["You", "Wren"]) == read
