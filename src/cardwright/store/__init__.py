"""What outlives the server's process, on SQLite or PostgreSQL. Every call blocks, on any thread."""

from cardwright.store.accounts import Account, Credentials
from cardwright.store.database import StoreError
from cardwright.store.location import default_url
from cardwright.store.nodes import Holder
from cardwright.store.rooms import Append, RoomRow, SavedRoom
from cardwright.store.store import Store
from cardwright.store.throttle import Throttled

__all__ = [
    "Account",
    "Append",
    "Credentials",
    "Holder",
    "RoomRow",
    "SavedRoom",
    "Store",
    "StoreError",
    "Throttled",
    "default_url",
]
