"""The rows, by their section of docs/limits.md. Each module has `ROWS`, and a server of its own."""
