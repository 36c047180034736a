"""Sees to it that the tests have a PostgreSQL to start. `make test` runs this first."""

import sys

from tests.install_chromium import from_debian
from tests.postgres import MISSING, programs

if __name__ == "__main__" and not (programs() or (from_debian("postgresql") and programs())):
    sys.exit(MISSING)
