"""Write the tables of docs/environment.md and docs/mau-rules.md from the lab's references.

Run it from the checkout: `python scripts/generate_manual.py`.
"""

import re
from collections.abc import Callable
from pathlib import Path

from cardwright.lab.mau.reference import script_api
from cardwright.lab.reference import Entry, reference

DOCS = Path(__file__).resolve().parents[1] / "docs"
TARGET, MAU_TARGET = DOCS / "environment.md", DOCS / "mau-rules.md"
TABLE = re.compile(r"^(<!-- generated: (.+?) -->\n).*?^(<!-- end -->)", re.DOTALL | re.MULTILINE)
HEADINGS = {
    "event": "| Event | When |",
    "hook": "| Function | What it is for |",
    "function": "| Function | What it does or gives |",
    "message": "| Message | What it does |",
    "field": "| Field | Meaning |",
}


def row(written: str, summary: str) -> str:
    summary = summary.replace("|", r"\|")
    return f"| `{written}` | {summary} |"


def environment_table(section: str) -> list[str]:
    def written(entry: Entry) -> str:
        return entry.name if entry.kind == "field" else entry.signature

    entries = [entry for entry in reference().entries if entry.section == section]
    rows = [row(written(entry), entry.summary) for entry in entries]
    return rows and [HEADINGS[entries[0].kind], "| --- | --- |", *rows]


def mau_table(section: str) -> list[str]:
    terms = (term for term in script_api().terms if term.section == section)
    rows = [row(term.signature, term.summary) for term in terms]
    return rows and ["| Name | Meaning |", "| --- | --- |", *rows]


def filled(page: Path, table: Callable[[str], list[str]]) -> str:
    def fill(found: re.Match[str]) -> str:
        if not (lines := table(found[2])):
            raise SystemExit(f"{page.name}: the reference has no section {found[2]!r}")
        return "\n".join([found[1], *lines, "", found[3]])

    return TABLE.sub(fill, page.read_text("utf-8"))


def manual() -> str:
    return filled(TARGET, environment_table)


def mau_manual() -> str:
    return filled(MAU_TARGET, mau_table)


if __name__ == "__main__":
    TARGET.write_text(manual(), encoding="utf-8", newline="\n")
    MAU_TARGET.write_text(mau_manual(), encoding="utf-8", newline="\n")
