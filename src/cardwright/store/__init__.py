"""What outlives the server's process, on SQLite or PostgreSQL. Every call blocks, on any thread."""

from cardwright.store.database import StoreError
from cardwright.store.location import default_url
from cardwright.store.nodes import Holder
from cardwright.store.rooms import Append, RoomRow, SavedRoom
from cardwright.store.store import Store

__all__ = ["Append", "Holder", "RoomRow", "SavedRoom", "Store", "StoreError", "default_url"]
