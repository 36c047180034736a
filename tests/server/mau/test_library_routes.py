from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from urllib.parse import quote

import httpx
import pytest
from sqlalchemy import delete

import cardwright
from cardwright import catalog
from cardwright.engines.mau.rule import MAX_RULE_BYTES
from cardwright.room.bucket import Rate
from cardwright.server import app
from cardwright.server.clients import Limits
from cardwright.store import Store, library, tables, throttle
from tests.conftest import serving
from tests.server.client import PATIENCE, http, open_room, seated

pytestmark = pytest.mark.usefixtures("quick_hashing")

PASSWORD = "a long enough one"
FIRST_SEAT_WINS = "addcards[0] = -othercount[0];"


class Reader(httpx.Client):
    def __init__(self, base):
        rules = f"{base}/api/mau/rules/"
        super().__init__(base_url=rules, timeout=PATIENCE, trust_env=False, verify=False)
        self.base = base

    def enter(self, name, way="sign-up"):
        given = {"name": name, "password": PASSWORD}
        return self.post(f"{self.base}/api/account/{way}", json=given)

    def publish(self, name="Skip", description="Skips a seat.", text="currplayerid;"):
        return self.post("library", json={"name": name, "description": description, "text": text})

    def names(self, shelf, **params):
        return [each["name"] for each in self.get(shelf, params=params).json()["rules"]]


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    return tmp_path_factory.mktemp("Scripts")


@pytest.fixture(scope="module")
def hosted(tmp_path_factory, scripts):
    (scripts / "At start.js").write_text("// Early.\n")
    database = str(tmp_path_factory.mktemp("library") / "cardwright.db")
    games = {"mau": cardwright.load("mau", rules=[FIRST_SEAT_WINS])}
    with (
        serving(games, database=database, scripts=scripts) as base,
        closing(Store(database)) as store,
    ):
        yield base, store


@pytest.fixture
def visit(hosted):
    """`visit(name)` is someone with a new account, and `visit()` a guest."""
    base, store = hosted
    with store.transaction() as connection:
        for table in (tables.accounts, tables.attempts):
            connection.execute(delete(table))

    def arrive(name=None, moderator=False):
        reader = readers.enter_context(Reader(base))
        if name:
            reader.enter(name).raise_for_status()
            store.accounts.set_moderator(store.accounts.find(name).account.id, moderator)
        return reader

    with ExitStack() as readers:
        yield arrive


def test_the_whole_pack_is_listed_and_can_be_read(visit):
    guest, pack = visit(), catalog.house_rules()
    listed = guest.get("bundled").json()["rules"]
    texts = [guest.get(quote(each["reference"])).json()["text"] for each in listed]
    assert texts == [rule.text for rule in pack.values()] != []
    for odd in ("pack:nothing", "local:nothing", "library:0", "library:x", "nothing"):
        answer = guest.get(quote(odd))
        assert answer.status_code == 404 and "no such rule" in answer.json()["error"]


def test_the_folder_is_read_at_start_on_sign_in_and_on_reload(visit, scripts):
    ann, odd = visit("Ann"), "50% é#?"
    (scripts / f"{odd}.js").write_text("// Odd.\n(")
    assert ann.names("local") == ["At start"]
    assert ann.enter("Ann", "sign-in").is_success
    assert ann.names("local") == [odd, "At start"]
    read = ann.get(quote(f"local:{odd}"))
    assert (read.json()["text"], read.json()["problem"]["line"]) == ("// Odd.\n(", 2)
    assert str(scripts) not in read.text
    (scripts / f"{odd}.js").unlink()
    assert [each["name"] for each in visit().post("local/reload").json()["rules"]] == ["At start"]


def test_a_guest_finds_and_reads_what_only_an_account_can_publish(visit, monkeypatch):
    monkeypatch.setattr(library, "PAGE", 1)
    ann, guest = visit("Ann"), visit()
    assert guest.publish().status_code == guest.get("mine").status_code == 401
    published = ann.publish(" <b>Skip</b>\u202e ", "Skips\na seat.", "\ufeff// One.\r\n2;")
    assert published.status_code == 201 and published.json()["mine"]
    ann.publish("Other")
    first = guest.get("library", params={"q": "skip"}).json()
    last = guest.get("library", params={"q": "skip", "after": first["more"]}).json()
    assert [each["name"] for each in first["rules"] + last["rules"]] == ["<b>Skip</b>", "Other"]
    assert last["more"] is None
    rule = guest.get(quote(first["rules"][0]["reference"])).json()
    told = [rule[field] for field in ("description", "author", "text", "mine")]
    assert told == ["Skips a seat.", "Ann", "// One.\n2;", False]
    for params in ({"after": "7"}, {"q": "x" * 201}):
        assert guest.get("library", params=params).status_code == 400


@pytest.mark.parametrize(
    ("given", "status", "field", "words"),
    [
        ({"name": "\u200b\ufe0f"}, 400, "name", "1 to 60"),
        ({"name": "x" * 61}, 400, "name", "1 to 60"),
        ({"description": " "}, 400, "description", "1 to 200"),
        ({"text": "\n"}, 400, "text", "empty"),
        ({"text": "é" * MAX_RULE_BYTES}, 400, "text", "12 KiB"),
        ({"text": "x" * 10**5}, 413, None, "larger than"),
        ({"text": "1;\n2;\nif (;"}, 422, "text", "Mend line 3 first"),
        ({"text": 7}, 400, None, "text"),
    ],
)
def test_a_refused_rule_is_told_why(visit, given, status, field, words):
    ann = visit("Ann")
    answer = ann.publish(**given)
    assert (answer.status_code, answer.json().get("field")) == (status, field)
    assert words in answer.json()["error"] and ann.names("mine") == []


def test_only_the_author_withdraws_and_can_still_read_it(visit):
    ann, bob, guest = visit("Ann"), visit("Bob", moderator=True), visit()
    rule = quote(ann.publish().json()["reference"])
    assert [each.post(f"{rule}/withdraw").status_code for each in (guest, bob)] == [401, 403]
    assert ann.post(f"{rule}/withdraw").json()["standing"] == "withdrawn"
    assert [each.get(rule).status_code for each in (guest, ann)] == [410, 200]
    assert (guest.names("library"), ann.names("mine")) == ([], ["Skip"])


def test_only_a_moderator_removes_and_strangers_never_see_the_reason(visit):
    ann, bob, cy = visit("Ann"), visit("Bob"), visit("Cy", moderator=True)
    rule, why = quote(ann.publish().json()["reference"]), {"reason": "Nobody can win."}
    answers = [each.post(f"{rule}/remove", json=why) for each in (visit(), ann, bob)]
    assert [each.status_code for each in answers] == [401, 403, 403]
    assert cy.post(f"{rule}/remove", json={"reason": ""}).json()["field"] == "reason"
    assert cy.post(f"{rule}/remove", json=why).json()["standing"] == "removed"
    assert ann.get("mine").json()["rules"][0]["reason"] == why["reason"]
    assert bob.get(rule).json() == {"error": "A moderator has removed that rule."}
    assert bob.names("library") == [] and ann.publish().status_code == 409


def test_a_table_refuses_a_withdrawn_rule_and_keeps_a_random_one_whose_author_leaves(visit):
    ann = visit("Ann")
    gone = ann.publish("Gone").json()["reference"]
    ann.post(f"{quote(gone)}/withdraw")
    ann.publish("Kept")
    table = open_room(ann.base, "mau", options={"open": True})
    with seated(ann.base, table["room"], table["token"]) as winner:
        assert winner.play("adopt", value=gone)["reason"] == "Its author has withdrawn that rule."
        assert winner.play("adopt", value="Random")["type"] == "accepted"
    assert ann.post(f"{ann.base}/api/account/delete", json={"password": PASSWORD}).is_success
    assert ann.names("library") == []
    with seated(ann.base, table["room"], table["token"]) as winner:
        adopted = winner.update["view"]["house_rules"][-1]
    assert (adopted["name"], adopted["author"]) == ("Kept", "Ann")


def test_only_what_is_published_counts_towards_the_limit(visit, monkeypatch):
    monkeypatch.setattr(throttle, "PUBLISHING", replace(throttle.PUBLISHING, burst=2))
    monkeypatch.setattr(library, "MAX_RULES", 1)
    ann = visit("Ann")
    tries = [("a", "("), ("a", "1"), ("b", "1"), ("a", "2"), ("a", "3")]
    answers = [ann.publish(name, text=text) for name, text in tries]
    assert [each.status_code for each in answers] == [422, 201, 409, 201, 429]
    assert 0 < int(answers[-1].headers["retry-after"]) <= 180


def test_searches_and_reloads_are_limited(live_server, monkeypatch):
    monkeypatch.setattr(app, "Limits", partial(Limits, searches=Rate(2, 1e-6)))
    rules = f"{live_server({})}/api/mau/rules"
    asked = [("GET", "library"), ("POST", "local/reload")] * 2
    answers = [http.request(method, f"{rules}/{path}").status_code for method, path in asked]
    assert answers == [200, 200, 429, 429]


def test_a_name_that_could_pass_for_an_author_is_refused_at_sign_up(visit):
    visit("coco")
    answers = [visit().enter(name) for name in ("c\u043eco", "\u0441\u043e\u0441\u043e", "Юля")]
    told = [(each.status_code, each.json().get("field")) for each in answers]
    assert told == [(400, "name"), (409, "name"), (201, None)]
