import gzip
import html
import json
import re
from contextlib import ExitStack

import httpx
import pytest

import cardwright
from cardwright import catalog
from cardwright.pages import bundle
from cardwright.pages.rules_page import render_rules
from tests.server.client import PATIENCE

UNPLAYABLE = "on PrepareGame(players) { :board.draw(source: #here, destination: #there) }"


@pytest.fixture
def serve(live_server):
    with ExitStack() as clients:
        yield lambda games=None: clients.enter_context(
            httpx.Client(base_url=live_server(games), timeout=PATIENCE, trust_env=False)
        )


@pytest.fixture
def client(serve):
    return serve()


def test_the_gallery_links_to_every_game_and_shows_cards_that_it_dealt(client):
    page = client.get("/").text
    for name in catalog.showcase():
        assert f'href="/games/{name}"' in page
    hands = [json.loads(faces) for faces in re.findall(r"data-faces='(.*?)'", page)]
    assert len(hands) == len(catalog.showcase())
    assert all(any(hand) for hand in hands)


@pytest.mark.parametrize("name", catalog.showcase())
def test_a_game_page_holds_its_rules_as_html(client, name):
    page = client.get(f"/games/{name}").text
    assert f"<title>{cardwright.load(name).about.name} · Cardwright</title>" in html.unescape(page)
    assert render_rules(catalog.rules_page(name)).html in page
    for anchor in ("how-to-play", "scoring", "faq"):
        assert page.count(f'id="{anchor}"') == page.count(f'href="#{anchor}"') == 1


def test_headings_alike_or_named_like_the_pages_own_parts_get_anchors_of_their_own():
    page = render_rules("# Snap\n## Table\n## Tricks & *trumps*\n### Tricks, trumps\n## ♠").html
    assert re.findall(r'id="(.*?)"', page) == [
        "table-2",
        "tricks-trumps",
        "tricks-trumps-2",
        "part",
    ]


def test_the_gallery_opens_with_the_trick_games(client):
    names = re.findall(r'href="/games/([\w-]+)"', client.get("/").text)
    assert names[:4] == ["hearts", "spades", "euchre", "bridge"]


@pytest.mark.parametrize("path", ["/", "/games/skat", "/lab", "/lobby", "/replay"])
def test_a_page_loads_only_files_from_this_server_and_has_no_inline_script(client, path):
    page = client.get(path).text
    assert not re.search(r"<script(?![^>]* src=)|<style| style=| on\w+=", page)
    addresses = re.findall(r'<(?:script|link)[^>]* (?:src|href)="(.*?)"', page)
    assert addresses
    for address in addresses:
        assert address.startswith("/static/")
        assert client.get(address).status_code == 200


def test_the_table_script_is_under_100_kb_gzipped(client):
    scripts = re.findall(r'<script[^>]* src="(.*?)"', client.get("/games/skat").text)
    assert 0 < sum(len(gzip.compress(client.get(script).content)) for script in scripts) < 100_000


@pytest.mark.parametrize("path", ["/", "/games/skat", "/lab", "/lobby", "/replay"])
def test_only_the_lab_loads_the_editor_and_every_other_page_links_to_it(client, path):
    page = client.get(path).text
    scripts = re.findall(r'<script[^>]* src="(.*?)"', page)
    assert any("cm-content" in client.get(script).text for script in scripts) == (path == "/lab")
    assert ('href="/lab"' in page) == (path != "/lab")


def test_a_users_file_gets_a_tile_and_a_table_even_if_it_faults_or_takes_a_bundled_name(serve):
    client = serve({"skat": cardwright.load_source(UNPLAYABLE)})
    assert 'href="/games/skat"' in client.get("/").text
    page = client.get("/games/skat").text
    assert 'id="table"' in page
    assert 'id="rules"' not in page


def test_raw_html_and_script_links_in_a_rules_page_stay_text():
    page = render_rules("# Title\n\n<script>alert(1)</script> [go](javascript:alert(1))").html
    assert "<h2>Title</h2>" in page
    assert "<script" not in page
    assert "<a" not in page


@pytest.mark.parametrize("path", ["/games/snap", "/nowhere"])
def test_an_unknown_address_leads_back_to_the_gallery(client, path):
    response = client.get(path)
    assert response.status_code == 404
    assert "See all games" in response.text


def test_an_unknown_api_address_is_answered_in_json(client):
    response = client.get("/api/nowhere")
    assert (response.status_code, response.headers["content-type"]) == (404, "application/json")


def test_without_a_bundle_the_page_says_how_to_build_it(serve, monkeypatch, tmp_path):
    monkeypatch.setattr(bundle, "STATIC", tmp_path / "static")
    client = serve()
    response = client.get("/")
    assert response.status_code == 503
    assert "python hatch_build.py" in response.text
    assert client.get("/static/manifest.json").status_code == 404


def test_a_tables_link_previews_its_game_and_people_as_text(client):
    order = {"game": "hearts", "opponents": "friends", "name": '"><b>Ada'}
    room = client.post("/api/rooms", json=order).json()["room"]
    page = client.get(f"/tables/{room}").text
    assert "<title>Hearts · Cardwright</title>" in page
    preview = re.search(r'"og:description" content="(.*?)">', page)[1]
    assert html.unescape(preview).startswith('Play Hearts with "><b>Ada.')
    assert "<b>" not in page
    assert 'id="rules"' in page


def test_a_link_to_no_table_says_so(client):
    response = client.get("/tables/nowhere")
    assert response.status_code == 404
    assert "There is no table at this address" in response.text
