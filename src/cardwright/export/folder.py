"""Puts a site's files in a folder: all of them or none, and over nothing but an earlier export."""

import json
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

MANIFEST = "cardwright-export.json"
"""Lists the export's files. Any others, such as a CNAME or a repository, are the user's."""
FORMAT = 1

_WORKROOM = ".cardwright-partial"


class ExportError(Exception):
    """The message is complete."""


def write_site(files: Mapping[str, bytes], out: Path) -> dict[str, bytes]:
    """All that was written, by its paths within `out`. Raises `ExportError`."""
    written = {MANIFEST: _manifest(files), **files}
    try:
        earlier = earlier_files(out)
        for name in files:
            _check_place(out, name, earlier)
        created = not out.exists()
        out.mkdir(exist_ok=True)
        try:
            _replace(out, earlier, written)
        except BaseException:
            if created:
                shutil.rmtree(out, ignore_errors=True)
            raise
    except OSError as error:
        raise ExportError(f"{out}: {error.strerror or error}; nothing was changed") from None
    return written


def earlier_files(out: Path) -> set[str]:
    """What an earlier export left there. Raises `ExportError` for a folder of other things."""
    if not out.exists():
        if not out.absolute().parent.is_dir():
            raise ExportError(f"{out}: there is no folder {out.parent}; make it first")
        return set()
    if not out.is_dir():
        raise ExportError(f"{out} is a file; give --out a new or empty folder")
    if (out / MANIFEST).exists():
        return _read_manifest(out)
    if others := sorted(path.name for path in out.iterdir() if not path.name.startswith(".")):
        raise ExportError(
            f"{out} is not an earlier export (it holds {others[0]}), and is left as it is; "
            "give --out a new or empty folder"
        )
    return set()


def _manifest(names: Iterable[str]) -> bytes:
    return json.dumps({"format": FORMAT, "files": sorted(names)}, indent=1).encode()


def _read_manifest(out: Path) -> set[str]:
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        manifest = json.loads((out / MANIFEST).read_bytes())
        if manifest["format"] == FORMAT and all(_is_within(out, n) for n in manifest["files"]):
            return {*manifest["files"]} - {MANIFEST}
    raise ExportError(
        f"{out / MANIFEST} is damaged, or is from a newer Cardwright, so {out} is left as it is; "
        "delete that folder yourself, or give --out another"
    )


def _is_within(out: Path, name: str) -> bool:
    """By its own name, and through no link."""
    path = (out / name).parent
    return path.resolve() == out.resolve().joinpath(*PurePosixPath(name).parts[:-1]) and (
        PurePosixPath(name).name not in ("", "..") and not Path(name).is_absolute()
    )


def _check_place(out: Path, name: str, earlier: set[str]) -> None:
    path = out / name
    taken = path.is_dir() or (name not in earlier and (path.exists() or path.is_symlink()))
    # Where names have no case, hearts.html is the earlier export's Hearts.html.
    renamed = any(name.casefold() == old.casefold() and _same(path, out / old) for old in earlier)
    if (taken and not (renamed and path.is_file())) or not _is_within(out, name):
        raise ExportError(f"{path} is not the export's own, and is in its way; move it first")


def _same(one: Path, other: Path) -> bool:
    return one.exists() and other.exists() and one.samefile(other)


def _replace(out: Path, earlier: set[str], files: Mapping[str, bytes]) -> None:
    """All is written before anything is moved, and moves are taken back if one fails."""
    workroom, moved = out / _WORKROOM, []

    def move(source: Path, target: Path) -> None:
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)
        moved.append((source, target))

    shutil.rmtree(workroom, ignore_errors=True)
    try:
        for name, content in files.items():
            (workroom / "new" / name).parent.mkdir(parents=True, exist_ok=True)
            (workroom / "new" / name).write_bytes(content)
        for name in [*sorted(earlier), MANIFEST]:
            if (out / name).is_file():
                move(out / name, workroom / "old" / name)
        for name in files:
            move(workroom / "new" / name, out / name)
    except BaseException:
        for source, target in reversed(moved):
            target.replace(source)
        _tidy(out, files)
        raise
    _tidy(out, earlier)


def _tidy(out: Path, names: Iterable[str]) -> None:
    """Remove the workroom, and those of these files' folders that are empty."""
    shutil.rmtree(out / _WORKROOM, ignore_errors=True)
    folders = {folder for name in names for folder in PurePosixPath(name).parents[:-1]}
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):
            (out / folder).rmdir()
