"""The files that Vite built, and which of them a page needs."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

STATIC = Path(__file__).parent / "static"

_SITE_SHEET = "src/styles/site.css"
_BOOT = "src/preferences/boot.ts"
_ICON = "src/styles/icon.svg"


@dataclass(frozen=True, slots=True)
class Assets:
    icon: str
    boot: str
    """A script that must run before the first paint."""
    sheets: tuple[str, ...]
    scripts: tuple[str, ...]


def script_of(page: str) -> str:
    return f"src/pages/{page}.tsx"


def assets(*entries: str, base: str = "/static/") -> Assets | None:
    """What a page that runs these scripts must link to, or None if nothing has been built.

    The manifest is read each time, so a rebuild shows without restarting the server.
    """
    try:
        manifest = json.loads((STATIC / "manifest.json").read_text(encoding="utf-8"))
    except FileNotFoundError:
        return None
    needed = (name for entry in entries for name in _needed(manifest, entry))
    chunks = [manifest[name] for name in dict.fromkeys(needed)]
    sheets = [manifest[_SITE_SHEET]["file"], *(css for c in chunks for css in c.get("css", ()))]
    return Assets(
        icon=f"{base}{manifest[_ICON]['file']}",
        boot=f"{base}{manifest[_BOOT]['file']}",
        sheets=tuple(f"{base}{sheet}" for sheet in sheets),
        scripts=tuple(f"{base}{chunk['file']}" for chunk in chunks),
    )


def _needed(manifest: Mapping[str, Any], name: str) -> Iterator[str]:
    """A chunk, after all that it imports."""
    for imported in manifest[name].get("imports", ()):
        yield from _needed(manifest, imported)
    yield name
