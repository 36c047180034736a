"""Fuzz everything that reads rules, guided by coverage. Needs `pip install -e '.[fuzz]'`.

    python -m scripts.fuzz_rules --minutes 30

`tests/ges/promises.py` says what must hold. An input that breaks it is saved, once for each place
that raised, and the run goes on. A hang is saved too, and ends the run. Exits with 1 after a find.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

import atheris

from tests.ges.splicing import MAX_BYTES, ROOT, SEEDS, WORDS, spliced

HANG_SECONDS = 20


def mutate(data: bytes, max_size: int, seed: int) -> bytes:
    rng = random.Random(seed)
    if rng.random() < 0.25:
        return atheris.Mutate(data, max_size)
    return spliced(data.decode(errors="replace"), rng).encode()[:max_size]


def prepare(folder: Path) -> None:
    for name in ("corpus", "finds"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for number, source in enumerate(SEEDS):
        (folder / "corpus" / f"seed-{number}").write_bytes(source.encode())
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()[:64]) for word in WORDS)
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
        "max_len": MAX_BYTES,
        "dict": folder / "tokens.dict",
        "artifact_prefix": f"{folder / 'finds'}/",
        "print_final_stats": 1,
    }
    arguments = [f"-{flag}={value}" for flag, value in flags.items()]
    atheris.Setup([__name__, *arguments, str(folder / "corpus")], attempt, custom_mutator=mutate)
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
