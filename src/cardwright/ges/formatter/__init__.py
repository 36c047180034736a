"""Rules in one style. Only blanks change: line breaks are grammar, so they stay the author's.

`outline` asks the tree what the tokens alone cannot tell, `spacing` and `indentation` decide, and
`layout` writes the lines.
"""

from cardwright.ges.formatter.layout import format_rules

__all__ = ["format_rules"]
