"""What the worker loads: Pyodide, and the Python that it runs.

Ours goes as source: bytecode would have to come from Pyodide's Python, and this is another.
"""

import io
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

RUNTIME = Path(__file__).with_name("runtime")

_PACKAGE = Path(__file__).parents[1]
_NOT_IN_A_BROWSER = (
    "__main__.py", "cli/", "export/", "server/", "store/", "games/", "adapters/pettingzoo/",
    "adapters/sandbox/", "lab/mau/", "room/tabletop/", "engines/tabletop/handlers/",
    "playtest/cluster.py", "playtest/processes.py",
    "pages/rendering.py", "pages/rules_page.py", "pages/tiles.py",
)  # fmt: skip
_FOR_A_REPORT = ("playtest/templates/*", "pages/static/assets/f*-latin-wght-normal*.woff2")
_LIBRARIES = ("jinja2", "markupsafe")
"""For a playtest's report. Both work with their Python files alone."""


def pyodide() -> Path | None:
    """Its folder, which is named for its version. None if it has not been built."""
    return next(RUNTIME.glob("pyodide-*"), None)


def packages() -> bytes:
    """A zip file, which is the same for the same sources."""
    archive = io.BytesIO()
    with ZipFile(archive, "w") as zipped:
        for root, path in sorted(_sources()):
            entry = ZipInfo(path.relative_to(root.parent).as_posix())
            zipped.writestr(entry, path.read_bytes(), ZIP_DEFLATED)
    return archive.getvalue()


def licenses() -> str:
    sections = [_license_of(name) for name in ("cardwright", *_LIBRARIES)]
    return "\n\n".join([*sections, (RUNTIME / "licenses.md").read_text("utf-8")])


def _sources() -> Iterator[tuple[Path, Path]]:
    """Each file, after its package's folder."""
    for path in _PACKAGE.rglob("*.py"):
        if not path.relative_to(_PACKAGE).as_posix().startswith(_NOT_IN_A_BROWSER):
            yield _PACKAGE, path
    for pattern in _FOR_A_REPORT:
        yield from ((_PACKAGE, path) for path in _PACKAGE.glob(pattern))
    for name in _LIBRARIES:
        spec = find_spec(name)
        assert spec is not None and spec.origin is not None
        root = Path(spec.origin).parent
        yield from ((root, path) for path in root.rglob("*.py"))


def _license_of(name: str) -> str:
    """A system's package may have taken the file away, and then only its name is left."""
    files = [file for file in metadata.files(name) or () if file.name.startswith("LICENSE")]
    texts = [Path(str(file.locate())).read_text("utf-8").strip() for file in files]
    described = metadata.metadata(name)
    text = "\n\n".join(texts) or described["License-Expression"] or described["License"]
    return f"# {described['Name']}\n\n```text\n{text}\n```"
