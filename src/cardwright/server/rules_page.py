"""A game's rules.md as HTML, with an anchor for each heading."""

import re
from dataclasses import dataclass
from itertools import count, pairwise

from markdown_it import MarkdownIt
from markupsafe import Markup

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_PAGES_OWN_IDS = ("table", "rules")


@dataclass(frozen=True, slots=True)
class RulesPage:
    html: Markup
    sections: tuple[tuple[str, str], ...]
    """The anchor and the title of each main section."""


def render_rules(markdown: str) -> RulesPage:
    """Each heading goes one level down, because the table holds the page's title."""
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
    html = Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
    return RulesPage(html, tuple(sections))


def _anchor(heading: str, taken: set[str]) -> str:
    slug = "-".join(re.findall(r"\w+", heading.lower())) or "part"
    candidates = (slug if number == 1 else f"{slug}-{number}" for number in count(1))
    return next(anchor for anchor in candidates if anchor not in taken)
