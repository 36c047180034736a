from dataclasses import replace

import pytest

from cardwright.engines.mau.rule import Rule
from cardwright.store import Throttled, library, tables, throttle
from cardwright.store.library import Declined, Standing
from tests.store.saved import at_once, count


@pytest.fixture
def ann(store):
    return store.accounts.create("Ann", "hash").account


@pytest.fixture
def bob(store):
    return store.accounts.create("Bob", "hash").account


def publish(store, author, name, text="1", description="Does a thing."):
    return store.library.publish(author, Rule(name, description, text)).about


def found(store, query=""):
    return [each.name for each in store.library.search(query).found]


def test_a_name_published_again_is_a_new_version_and_the_old_one_stays(store, ann, bob):
    first = publish(store, ann, "Skip", "first")
    assert publish(store, ann, "Skip", "first") == first, "a repeated request makes nothing new"
    second, bobs = publish(store, ann, "SKIP", "//#Start\nsecond"), publish(store, bob, "Skip")
    assert [(each.version, each.starts) for each in (first, second, bobs)] == [
        (1, False),
        (2, True),
        (1, False),
    ]
    old = store.library.read(first.number)
    assert old.rule == Rule("Skip", "Does a thing.", "first", "Ann")
    assert old.about == replace(first, newest=second.number)
    assert store.library.search("").found == [bobs, second]
    assert store.library.of_account(ann.id) == [second]
    assert store.library.read(bobs.number + 1) is store.library.read(2**63) is None


def test_versions_published_at_once_are_numbered_in_turn(store, ann):
    made = at_once(lambda text: publish(store, ann, "Skip", text), "abcd")
    assert sorted(each.version for each in made) == [1, 2, 3, 4]
    assert [each.version for each in store.library.search("").found] == [4]


def test_search_wants_every_word_and_takes_each_as_plain_text(store, ann, bob):
    publish(store, ann, "Déjà vu", description="A seven costs 100% more.")
    publish(store, bob, "七で逆回り", description="Sevens <b>reverse</b>; '; DROP TABLE x --")
    publish(store, bob, "Straße", description="snake_case \\ \0 \ud800")
    assert found(store, " DEJA  ann ") == found(store, "%") == ["Déjà vu"]
    assert found(store, "seven") == ["七で逆回り", "Déjà vu"]
    assert found(store, "逆回") == found(store, "'; drop") == ["七で逆回り"]
    for query in ("strasse", "_", "\\", "\0", "\ud800"):
        assert found(store, query) == ["Straße"]
    assert found(store, "deja bob") == found(store, "s_ven") == []


def test_pages_give_each_match_once_and_names_first_while_rules_arrive(store, ann, monkeypatch):
    monkeypatch.setattr(library, "PAGE", 2)
    for name in ("Red 1", "a", "Red 2", "b", "Red 3", "c"):
        publish(store, ann, name, description="About red cards.")
    pages = [store.library.search("red")]
    publish(store, ann, "Red 4")
    while pages[-1].more:
        pages.append(store.library.search("red", pages[-1].more))
    names = [[each.name for each in page.found] for page in pages]
    assert names == [["Red 3", "Red 2"], ["Red 1", "c"], ["b", "a"]]


def test_random_falls_evenly_on_what_is_listed(store, ann):
    assert store.library.pick(7) is None
    for name, text in (("a", "old"), ("b", "b"), ("a", "new"), ("c", "c"), ("d", "d")):
        last = publish(store, ann, name, text)
    store.library.withdraw(last)
    picked = [store.library.pick(ticket).text for ticket in range(2**64, 2**64 + 6)]
    assert sorted(picked) == ["b", "b", "c", "c", "new", "new"]


def test_withdrawing_takes_every_version_and_publishing_again_only_adds_one(store, ann, bob):
    first, second = publish(store, ann, "Skip", "1"), publish(store, ann, "Skip", "2")
    bobs = publish(store, bob, "Skip")
    store.library.withdraw(first)
    assert store.library.search("skip").found == [bobs]
    third = publish(store, ann, "Skip", "2")
    standings = [store.library.read(each.number).about.standing for each in (first, second, third)]
    assert (standings, third.version) == (["withdrawn", "withdrawn", "published"], 3)


def test_an_author_can_neither_hide_a_removal_nor_publish_that_script_again(store, ann):
    rule = publish(store, ann, "Rude", "rude")
    store.library.remove(rule, "It insults people.")
    store.library.withdraw(rule)
    (own,) = store.library.of_account(ann.id)
    assert (own.standing, own.reason) == (Standing.REMOVED, "It insults people.")
    assert found(store) == [] and store.library.pick(0) is None
    with pytest.raises(Declined, match="It insults people"):
        publish(store, ann, "Polite", "rude")
    assert publish(store, ann, "Rude", "mended").standing is Standing.PUBLISHED


def test_quotas_refuse_without_loss_and_withdrawing_makes_room(store, ann, bob, monkeypatch):
    monkeypatch.setattr(library, "MAX_RULES", 2)
    monkeypatch.setattr(library, "MAX_VERSIONS", 3)
    first, _ = publish(store, ann, "a"), publish(store, ann, "b")
    with pytest.raises(Declined, match="You have 2 rules"):
        publish(store, ann, "c")
    publish(store, ann, "b", "2")
    with pytest.raises(Declined, match="3 versions"):
        publish(store, ann, "b", "3")
    publish(store, bob, "c")
    assert found(store) == ["c", "b", "a"]
    store.library.withdraw(first)
    assert publish(store, ann, "b", "3").version == 3
    assert store.library.read(first.number) is None


def test_rules_go_with_their_account_and_their_numbers_are_not_used_again(store, ann):
    gone = publish(store, ann, "Skip")
    store.accounts.delete(store.accounts.find("Ann"))
    assert count(store, tables.library_rules) == count(store, tables.library_listing) == 0
    with pytest.raises(Declined, match="deleted"):
        publish(store, ann, "Late")
    heir = publish(store, store.accounts.create("Ann", "hash").account, "Skip")
    assert heir.number > gone.number and heir.version == 1


def test_publishing_is_throttled_by_account_and_by_address(store, monkeypatch):
    monkeypatch.setattr(throttle, "PUBLISHING", replace(throttle.PUBLISHING, burst=1))
    monkeypatch.setattr(throttle, "PUBLISHING_AT_ADDRESS", replace(throttle.PUBLISHING, burst=2))
    store.throttle.publish(1, "here")
    store.throttle.publish(2, "here")
    for account, address in ((1, "there"), (3, "here")):
        with pytest.raises(Throttled):
            store.throttle.publish(account, address)
    store.throttle.publish(3, "there")
