"""The decks that accounts keep."""

import pytest

from cardwright.store import decks
from cardwright.store.decks import NoRoom
from tests.store.saved import at_once


@pytest.fixture
def ann(store):
    return store.accounts.create("Ann", "hash").account.id


def test_a_deck_is_kept_exactly_and_only_for_its_owner(store, ann):
    bo = store.accounts.create("Bo", "hash").account.id
    first = store.decks.save(ann, "'; 霧", "<one/>")
    second = store.decks.save(ann, "", "<two/>")
    assert store.decks.listed(ann) == [second, first]
    assert first.name == "'; 霧"

    assert store.decks.listed(bo) == []
    assert store.decks.read(bo, first.id) is None
    assert store.decks.save(bo, "Mine", "<mine/>", first.id) is None
    assert not store.decks.delete(bo, first.id)
    assert store.decks.read(ann, first.id) == "<one/>"
    assert store.decks.read(ann, 2**70) is None

    assert store.decks.save(ann, "Again", "<three/>", first.id).id == first.id
    assert store.decks.read(ann, first.id) == "<three/>"
    assert store.decks.delete(ann, second.id)
    assert [deck.name for deck in store.decks.listed(ann)] == ["Again"]


def test_decks_go_with_their_account(store, ann):
    deck = store.decks.save(ann, "Foxes", "<one/>")
    assert store.accounts.delete(store.accounts.find("Ann"))
    assert store.decks.read(ann, deck.id) is None
    assert store.decks.save(ann, "Late", "<two/>") is None


def test_a_save_past_the_accounts_size_leaves_the_old_deck(store, ann, monkeypatch):
    monkeypatch.setattr(decks, "MAX_ACCOUNT_BYTES", 10)
    deck = store.decks.save(ann, "Foxes", "é" * 5)
    with pytest.raises(NoRoom, match="MiB of decks"):
        store.decks.save(ann, "Foxes", "é" * 6, deck.id)
    assert store.decks.read(ann, deck.id) == "é" * 5


def test_saves_at_once_cannot_pass_the_limit(store, ann, monkeypatch):
    monkeypatch.setattr(decks, "MAX_DECKS", 2)

    def save(name):
        try:
            return store.decks.save(ann, name, "<one/>") is not None
        except NoRoom:
            return False

    assert sum(at_once(save, "abcd")) == len(store.decks.listed(ann)) == 2
