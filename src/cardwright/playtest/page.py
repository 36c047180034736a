"""A report as one HTML page, which runs no script and asks for nothing."""

from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardwright.pages.bundle import STATIC
from cardwright.playtest import charts, words
from cardwright.playtest.inference import FALSE_ALARMS
from cardwright.playtest.report import Report
from cardwright.playtest.skill_sample import SKILL_BOT
from cardwright.table.wording import counted

if TYPE_CHECKING:
    from jinja2 import Environment

_TEMPLATES = Path(__file__).parent / "templates"


@cache
def _templates() -> "Environment":
    # Workers import this module, and have no use for Jinja.
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    templates = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"words": words, "charts": charts, "skill_bot": SKILL_BOT}
    templates.globals |= {"counted": counted, "false_alarms": f"{FALSE_ALARMS:.0%}"}
    templates.filters["base64"] = lambda text: b64encode(text.encode()).decode()
    return templates


def styles() -> str:
    """For `body`. Every rule is under `.playtest`."""
    return (_TEMPLATES / "report.css").read_text("utf-8")


def body(report: Report, *, downloads: bool = True) -> str:
    """Without `downloads`, each record is a button whose `data-record` is its file's name."""
    template = _templates().get_template("report.html")
    return template.render(report=report, evidence=report.evidence, downloads=downloads)


def render_html(report: Report, *, downloads: bool = True) -> str:
    template = _templates().get_template("page.html")
    content = body(report, downloads=downloads)
    return template.render(report=report, fonts=_fonts(), styles=styles(), body=content)


def _fonts() -> dict[str, str]:
    """The site's own. If it has not been built, the page makes do with the system's."""
    return {
        family: b64encode(path.read_bytes()).decode()
        for family in ("Figtree", "Fraunces")
        for path in (STATIC / "assets").glob(f"{family.lower()}-latin-wght-normal*.woff2")
    }
