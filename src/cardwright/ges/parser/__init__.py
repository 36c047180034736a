"""A recursive-descent parser that goes on after an error, to report as many as it can."""

from cardwright.ges.parser.declarations import parse

__all__ = ["parse"]
