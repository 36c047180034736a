"""A recursive-descent parser that goes on after an error, to report as many as it can."""

from cardwright.ges.parser.passages import parse

__all__ = ["parse"]
