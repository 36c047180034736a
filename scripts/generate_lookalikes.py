"""Writes store/lookalikes.txt from the confusables of Unicode (UTS #39) in this machine's ICU.

Accounts keep the shapes that the table gave their names, so a new table needs a migration that
works them out again.
"""

import ctypes
import ctypes.util
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

TABLE = Path(__file__).parents[1] / "src" / "cardwright" / "store" / "lookalikes.txt"


def icu_skeleton() -> tuple[Callable[[str], str], str]:
    """ICU's function, and the version of Unicode that it follows."""
    if (name := ctypes.util.find_library("icui18n")) is None:
        sys.exit("This needs ICU's libicui18n.")
    icu, suffix, status = ctypes.CDLL(name), name.rpartition(".")[2], ctypes.c_int()
    opening = icu[f"uspoof_open_{suffix}"]
    opening.restype = ctypes.c_void_p
    checker = ctypes.c_void_p(opening(ctypes.byref(status)))
    version = (ctypes.c_uint8 * 4)()
    icu[f"u_getUnicodeVersion_{suffix}"](version)
    convert, out = icu[f"uspoof_getSkeletonUTF8_{suffix}"], ctypes.create_string_buffer(256)

    def skeleton(text: str) -> str:
        length = convert(checker, 0, text.encode(), -1, out, len(out), ctypes.byref(status))
        return out.raw[:length].decode()

    return skeleton, f"{version[0]}.{version[1]}"


def main() -> None:
    skeleton, version = icu_skeleton()
    alike = defaultdict(list)
    for letter in map(chr, range(0x80, sys.maxunicode + 1)):
        # Names are normalised before they are looked up.
        usable = unicodedata.category(letter)[0] in "LMNPS"
        if usable and unicodedata.is_normalized("NFKD", letter) and skeleton(letter) != letter:
            alike[skeleton(letter)].append(letter)
    notice = [line for line in TABLE.read_text("utf-8").splitlines() if line.startswith("#")]
    rows = [f"{spelt(model)}; {spelt(''.join(alike[model]))}" for model in sorted(alike)]
    TABLE.write_text("\n".join([f"# Unicode {version}", *notice[1:], *rows, ""]), "utf-8")


def spelt(text: str) -> str:
    return " ".join(f"{ord(letter):04X}" for letter in text)


if __name__ == "__main__":
    main()
