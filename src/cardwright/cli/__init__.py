"""The `cardwright` command."""

from cardwright.cli.app import main

__all__ = ["main"]
