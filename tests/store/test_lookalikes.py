import pytest

from cardwright.room.speech import Objection
from cardwright.store import lookalikes, tables
from tests.store.saved import at_once, count

CYRILLIC_A, CYRILLIC_O = "\u0410", "\u043e"
GREEK_ANITA = "\u0391\u039d\u0399\u03a4\u0391"

ORDINARY = """
José Zoë Łukasz Nguyễn Işık Þóra O'Neil Hawaiʻi Анна Їжак Ђорђе Зæринæ Әлия Αλέξης Արամ ნინო
דוד محمد علی\u200cرضا अर्जुन সুমন தமிழ் สมชาย ሰላም ᏣᎳᎩ
李明 山田たろう サトー 佐々木 김민준 Tanaka田中 Ali_علي Иван2010 Ivan-Иван Ωmega KoЯn ♠Ace♠ 🂡
"""


def test_ordinary_names_of_many_scripts_are_fit_and_unlike_each_other():
    names = [*ORDINARY.split(), "Ivan Иван", "Jose", "Ian", "Lan", "Ilan", "Lian", "Amie", "Arnie"]
    for name in names:
        lookalikes.check_scripts(name)
    shapes = [shape for name in names for shape in lookalikes.shapes(name)]
    assert len(set(shapes)) == len(shapes)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        (f"{CYRILLIC_A}nn", f"“{CYRILLIC_A}” in that name is Cyrillic, among Latin"),
        (f"The B{CYRILLIC_O}\u200db", "Cyrillic, among Latin"),
        ("\u0399van", "Greek, among Latin"),
        ("\u0418\u0432a\u043d", "“a” in that name is Latin, among Cyrillic"),
        ("J\u0585e", "Armenian, among Latin"),
        ("\u13a0an", "Cherokee, among Latin"),
        ("Zo\u0451", "Cyrillic, among Latin"),
    ],
)
def test_a_word_may_not_hide_one_script_in_another(name, words):
    with pytest.raises(Objection, match=words):
        lookalikes.check_scripts(name)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Anita", GREEK_ANITA),
        ("coco", "\u0441\u043e\u0441\u043e"),
        ("\u0412\u0435\u0440\u0430", "Bepa"),
        ("Bill", "biII"),
        ("Bob", "B0b"),
        ("Dan", "D\u0251n"),
        ("\u30ab\u30ed", "\u529b\u53e3"),
        ("\u0639\u0644\u064a", "\u0639\u0644\u06cc"),
    ],
)
def test_names_that_look_alike_share_a_shape(first, second):
    assert set(lookalikes.shapes(first)) & set(lookalikes.shapes(second))


def test_a_look_alike_is_refused_until_the_first_account_is_deleted(store):
    anita = store.accounts.create("Anita", "hash")
    with pytest.raises(Objection, match="looks just like"):
        store.accounts.create(GREEK_ANITA, "hash")
    assert (count(store, tables.accounts), count(store, tables.name_shapes)) == (1, 2)
    store.accounts.delete(anita)
    assert store.accounts.create(GREEK_ANITA, "hash").account.name == GREEK_ANITA


def test_of_look_alikes_that_sign_up_at_once_one_gets_in(store):
    def sign_up(name):
        try:
            return store.accounts.create(name, "hash")
        except Objection:
            return None

    made = at_once(sign_up, ["Bill", "BiII", "Bi11", "Bil1"])
    assert len([each for each in made if each]) == count(store, tables.accounts) == 1
