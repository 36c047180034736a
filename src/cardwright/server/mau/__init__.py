"""The routes for Mau's house rules: the library, and the editor."""
