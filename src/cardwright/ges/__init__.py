"""Game Event Script. It knows no cards.

In pipeline order: `lexer`, `parser`, `nodes`, `checker`, `codegen`, `runtime`.
"""

from cardwright.ges.standalone import run

__all__ = ["run"]
