"""Write the tables of docs/environment.md from the reference: python scripts/generate_manual.py."""

import re
from pathlib import Path

from cardwright.lab.reference import Entry, reference

TARGET = Path(__file__).resolve().parents[1] / "docs/environment.md"
TABLE = re.compile(r"^(<!-- generated: (.+?) -->\n).*?^(<!-- end -->)", re.DOTALL | re.MULTILINE)
HEADINGS = {
    "event": "| Event | When |",
    "hook": "| Function | What it is for |",
    "function": "| Function | What it does or gives |",
    "message": "| Message | What it does |",
    "field": "| Field | Meaning |",
}


def row(entry: Entry) -> str:
    written = entry.name if entry.kind == "field" else entry.signature
    summary = entry.summary.replace("|", r"\|")
    return f"| `{written}` | {summary} |"


def table(section: str) -> str:
    entries = [entry for entry in reference().entries if entry.section == section]
    if not entries:
        raise SystemExit(f"{TARGET.name}: the reference has no section {section!r}")
    return "\n".join([HEADINGS[entries[0].kind], "| --- | --- |", *map(row, entries)])


def manual() -> str:
    page = TARGET.read_text("utf-8")
    return TABLE.sub(lambda found: f"{found[1]}\n{table(found[2])}\n\n{found[3]}", page)


if __name__ == "__main__":
    TARGET.write_text(manual(), encoding="utf-8", newline="\n")
