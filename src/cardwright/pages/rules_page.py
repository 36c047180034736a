"""A game's rules.md as HTML, with an anchor for each heading."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import count, pairwise
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_PAGES_OWN_IDS = ("table", "rules", "unhosted")
_ELSEWHERE = re.compile(r"(?i)https?://|mailto:")


@dataclass(frozen=True, slots=True)
class RulesPage:
    html: Markup
    sections: tuple[tuple[str, str], ...]
    """The anchor and the title of each main section."""


def render_rules(markdown: str, picture: Callable[[str], str] | None = None) -> RulesPage:
    """Each heading goes one level down, because the table holds the page's title.

    Given `picture`, which turns a file's name into a data URL, the page needs nothing beside it.
    """
    tokens = _MARKDOWN.parse(markdown)
    taken, sections = set(_PAGES_OWN_IDS), []
    for opening, words in pairwise(tokens):
        if opening.type == "heading_open" and opening.tag != "h1":
            anchor = _anchor(words.content, taken)
            taken.add(anchor)
            opening.attrSet("id", anchor)
            if opening.tag == "h2":
                sections.append((anchor, words.content))
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(int(token.tag[1]) + 1, 6)}"
        elif token.type == "table_open":
            # A wide one scrolls on a phone, which a keyboard must be able to do too.
            token.attrSet("tabindex", "0")
        elif token.children and picture:
            token.children = _self_contained(token.children, taken, picture)
    html = Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
    return RulesPage(html, tuple(sections))


def _self_contained(
    words: list[Token], anchors: Collection[str], picture: Callable[[str], str]
) -> list[Token]:
    """A link that would lead nowhere is left as its words, and so is a picture from elsewhere."""
    kept, astray = [], False
    for token in words:
        address = unquote(str(token.attrGet("href") or token.attrGet("src") or ""))
        if token.type == "link_open":
            on_the_page = address.startswith("#") and address[1:] in anchors
            astray = not (on_the_page or _ELSEWHERE.match(address))
        elif token.type == "image" and _ELSEWHERE.match(address):
            token = Token("text", "", 0, content=token.content)
        elif token.type == "image" and not address.startswith("data:"):
            token.attrSet("src", picture(address.removeprefix("./")))
        if not (astray and token.type in ("link_open", "link_close")):
            kept.append(token)
    return kept


def _anchor(heading: str, taken: set[str]) -> str:
    slug = "-".join(re.findall(r"\w+", heading.lower())) or "part"
    candidates = (slug if number == 1 else f"{slug}-{number}" for number in count(1))
    return next(anchor for anchor in candidates if anchor not in taken)
