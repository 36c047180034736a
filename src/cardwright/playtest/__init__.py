"""Many simulated games, and what they say about the rules."""
