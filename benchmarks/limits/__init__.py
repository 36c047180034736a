"""Goes just past the limits of docs/limits.md, on real servers whose memory is capped."""
