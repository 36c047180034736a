"""Deck files through the public API."""

import pytest

import cardwright


def test_the_content_decides_the_format_not_the_file_name(tmp_path):
    path = tmp_path / "foxes.cod"
    path.write_bytes("\ufeff2 Élan Vale\r\nSB: 1 Tide Warden\r\n".encode())
    deck = cardwright.read_deck(str(path))
    assert (deck.main, deck.side) == ({"Élan Vale": 2}, {"Tide Warden": 1})


def test_a_file_past_the_limit_is_refused_not_cut_short(tmp_path):
    path = tmp_path / "long.txt"
    path.write_text("1 Ember Fox" + " " * 2_097_151)
    with pytest.raises(ValueError, match="larger than 2,097,151 bytes"):
        cardwright.read_deck(path)
