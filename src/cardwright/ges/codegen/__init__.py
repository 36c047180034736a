"""Checked declarations to a Python syntax tree, and that to a `Program`."""

from cardwright.ges.codegen.generator import Generator

__all__ = ["Generator"]
