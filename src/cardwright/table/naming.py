"""Words for cards that have titles, where there is no picture to show."""

import re
from collections.abc import Iterable

from cardwright.table.view import Face

_UNSAID = ("title", "name", "text", "image")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def distinct_names(faces: Iterable[Face]) -> dict[Face, str]:
    """Cards that share a title are told apart by what differs: `Gull (cost 2)`, `Gull (cost 3)`."""
    names = {face: str(face) for face in faces}
    namesakes: dict[str, list[Face]] = {}
    for face, name in names.items():
        if face.title:
            namesakes.setdefault(name, []).append(face)
    for name, alike in namesakes.items():
        keys = sorted({key for face in alike for key in face})
        differing = [key for key in keys if len({face.get(key) for face in alike}) > 1]
        brief = [key for key in differing if key not in _UNSAID]
        enough = len({tuple(map(face.get, brief)) for face in alike}) == len(alike)
        for face in alike:
            if details := _details(face, brief if enough else differing):
                names[face] = f"{name} ({details})"
    return names


def small_print(face: Face) -> str:
    """All that a titled card says beside its title. As on its face, `{cost}` is filled in."""
    text = face.get("text", "")
    quoted = _PLACEHOLDER.findall(text)
    details = _details(face, (key for key in face if key not in _UNSAID and key not in quoted))
    text = _PLACEHOLDER.sub(lambda found: face.get(found[1], found[0]), text)
    return " ".join(f"{details}{'. ' * bool(details and text)}{text}".split())


def _details(face: Face, keys: Iterable[str]) -> str:
    return ", ".join(" ".join([key, *face[key].split()]) for key in keys if key in face)
