"""The free tabletop, for games whose rules the players keep."""
