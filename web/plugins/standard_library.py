"""Runs under Pyodide when that is first copied, and repacks its standard library.

Compiling the modules that every start imports is much of that start, so it is done here, by the
very Python that will load them. What no game could want is left out.
"""

import importlib
import py_compile
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

ALSO_IMPORTED = (
    "csv", "dataclasses", "decimal", "difflib", "encodings.cp1252", "encodings.cp437", "fractions",
    "hashlib", "json", "secrets", "statistics", "subprocess", "urllib.parse",
    "xml.etree.ElementTree", "xml.parsers.expat", "zipfile",
)  # fmt: skip
LEFT_OUT = (
    "_pydatetime.py", "_pyio.py", "_pyrepl/", "argparse.py", "ctypes/", "dbm/", "doctest.py",
    "email/", "encodings/cp", "encodings/iso", "encodings/koi8", "encodings/mac_", "ftplib.py",
    "http/", "imaplib.py", "mailbox.py", "multiprocessing/", "optparse.py", "pdb.py",
    "pickletools.py", "poplib.py", "pydoc.py", "pydoc_data/", "smtplib.py", "sqlite3/",
    "tarfile.py", "unittest/", "wsgiref/", "xml/dom/", "xmlrpc/",
)  # fmt: skip


def bytecode(name: str, source: bytes) -> bytes:
    Path("module.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    # Docstrings are much of the size, and only Pyodide's own modules read theirs.
    optimise = 0 if "pyodide" in name else 2
    py_compile.compile("module.py", "module.pyc", name, True, optimise, unchecked)
    return Path("module.pyc").read_bytes()


def repacked() -> bytes:
    for name in ALSO_IMPORTED:
        importlib.import_module(name)
    library = next(path for path in sys.path if path.endswith(".zip"))
    imported = [getattr(module, "__file__", None) for module in sys.modules.values()]
    with ZipFile(library) as theirs, ZipFile("repacked.zip", "w") as ours:
        for entry in theirs.infolist():
            name, content = entry.filename, theirs.read(entry)
            if f"{library}/{name}" in imported:
                entry.filename, content = f"{name}c", bytecode(name, content)
            elif name.startswith(LEFT_OUT):
                continue
            ours.writestr(entry, content, ZIP_DEFLATED)
    return Path("repacked.zip").read_bytes()
