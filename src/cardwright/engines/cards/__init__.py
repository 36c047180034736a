"""The card environment: a board, turns and offers, for games written in GES.

`referee` runs the lifecycle and holds the truth; the modules that `host` gathers are what the
rules can do to it. Only `sight` and `witness` turn it into what a seat may be shown.
"""

from cardwright.engines.cards.game import CardGame

__all__ = ["CardGame"]
