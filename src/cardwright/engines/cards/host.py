"""The card environment as a GES host."""

from cardwright.engines.cards import announcing, flow, offering  # noqa: F401 (they fill NATIVES)
from cardwright.engines.cards.functions import FUNCTIONS
from cardwright.engines.cards.natives import NATIVES
from cardwright.ges.host import Host
from cardwright.ges.runtime.budget import Limits

HOST = Host(FUNCTIONS, NATIVES, limits=Limits(steps=8_000_000, text_length=2**18))
