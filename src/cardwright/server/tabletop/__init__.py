"""The routes for the free tabletop: its tables, and stored decks."""
