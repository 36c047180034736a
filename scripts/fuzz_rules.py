"""Fuzz everything that reads rules, guided by coverage. Needs `pip install -e '.[fuzz]'`.

    python -m scripts.fuzz_rules --minutes 30

`tests/ges/promises.py` says what must hold. An input that breaks it is saved, once for each place
that raised, and the run goes on. A hang is saved too, and ends the run. Exits with 1 after a find.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

import atheris

ROOT = Path(__file__).parent.parent
MAX_INPUT_BYTES = 2048
HANG_SECONDS = 20
PIECE = re.compile(r"'[^'\n]*'|[:#$]?\w+|\s+|.", re.DOTALL)
ODD_TOKENS = [
    *"×÷−≤≥≠∧∨⊕¬!∈∉→↦√∛∞πτ²³°%@`'\"’\ufeff\xa0\u2028\0\t\r\n;",
    *("\r\n", "//", "/*", "==", "->", "=>", "<>", "[:]", "0x", "1_0", "0.5", "2n", "2d6", "250ms"),
    *("'a\nb'", "9223372036854775808", "9" * 400, "`if`", "x_1"),
]


def seeds() -> list[str]:
    """The conformance cases, and the bundled games cut at their blank lines."""
    cases = (ROOT / "tests/ges/cases.jsonl").read_text("utf-8").split("\n")
    found = [json.loads(case)["source"] for case in cases if case]
    for game in sorted(ROOT.glob("src/cardwright/games/*/*.ges")):
        found += re.split(r"\n\n(?=\S)", game.read_text("utf-8"))
    return [source for source in found if len(source.encode()) <= MAX_INPUT_BYTES]


def vocabulary() -> list[str]:
    pieces = {piece for source in seeds() for piece in PIECE.findall(source)}
    return sorted({piece for piece in pieces if len(piece) < 24} | set(ODD_TOKENS))


class Splicer:
    """Edits whole tokens. Most edits of single bytes would get no further than the parser."""

    def __init__(self) -> None:
        self.programs = [PIECE.findall(source) for source in seeds()]
        self.words = vocabulary()

    def __call__(self, data: bytes, max_size: int, seed: int) -> bytes:
        rng = random.Random(seed)
        pieces = PIECE.findall(data.decode(errors="replace"))
        if not pieces or rng.random() < 0.25:
            return atheris.Mutate(data, max_size)
        at = rng.randrange(len(pieces))
        match rng.randrange(5):
            case 0:
                pieces[at : at + rng.randint(0, 1)] = [rng.choice(self.words)]
            case 1:
                pieces[at] = rng.choice(pieces)
            case 2:
                pieces[at:at] = pieces[at : at + rng.randint(1, 8)] * rng.choice((1, 2, 31, 70))
            case _:
                pieces[at : at + rng.randint(0, 8)] = self._excerpt(rng, pieces[at])
        return "".join(pieces).encode()[:max_size]

    def _excerpt(self, rng: random.Random, first: str) -> list[str]:
        """A run from another program, starting with the same token if it has one."""
        other = rng.choice(self.programs)
        starts = [at for at, piece in enumerate(other) if piece == first] or range(len(other) + 1)
        start = rng.choice(starts)
        return other[start : start + rng.randint(0, 12)]


def prepare(folder: Path) -> None:
    for name in ("corpus", "finds"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for number, source in enumerate(seeds()):
        (folder / "corpus" / f"seed-{number}").write_bytes(source.encode())
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()[:64]) for word in vocabulary())
    (folder / "tokens.dict").write_text("".join(f'"{word}"\n' for word in escaped))


def fuzz(folder: Path, minutes: float) -> None:
    """Never returns: libFuzzer ends the process."""
    with atheris.instrument_imports(include=["cardwright"], enable_loader_override=False):
        from tests.ges.promises import examine

    def attempt(data: bytes) -> None:
        source = data.decode(errors="replace")
        try:
            examine(source)
        except Exception as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            name = f"{type(error).__name__}-{Path(last.filename).stem}-{last.lineno}.ges"
            saved = folder / "finds" / name
            if not saved.exists():
                traceback.print_exc()
            if not saved.exists() or len(source.encode()) < saved.stat().st_size:
                saved.write_bytes(source.encode())

    flags = {
        "max_total_time": max(1, round(minutes * 60)),
        "timeout": HANG_SECONDS,
        "max_len": MAX_INPUT_BYTES,
        "dict": folder / "tokens.dict",
        "artifact_prefix": f"{folder / 'finds'}/",
        "print_final_stats": 1,
    }
    arguments = [f"-{flag}={value}" for flag, value in flags.items()]
    atheris.Setup([__name__, *arguments, str(folder / "corpus")], attempt, custom_mutator=Splicer())
    atheris.Fuzz()


def main() -> int:
    parser = argparse.ArgumentParser(description="Fuzz everything that reads rules.")
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--folder", type=Path, help="for corpus and finds; reuse it to carry on")
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    folder = (options.folder or Path(tempfile.mkdtemp(prefix="cardwright-fuzz-"))).resolve()
    if options.child:
        fuzz(folder, options.minutes)
    prepare(folder)
    again = ["--child", f"--folder={folder}", f"--minutes={options.minutes}"]
    child = subprocess.run([sys.executable, "-m", "scripts.fuzz_rules", *again], cwd=ROOT)
    finds = sorted((folder / "finds").iterdir())
    print(f"Finds: {len(finds)}. The corpus is in {folder}.", *finds, sep="\n")
    return 1 if finds or child.returncode else 0


if __name__ == "__main__":
    sys.exit(main())
