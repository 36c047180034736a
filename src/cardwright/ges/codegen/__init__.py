"""Checked declarations to a Python syntax tree, and that to a `Program`."""

from cardwright.ges.codegen.declarations import generate

__all__ = ["generate"]
