"""Mau, where the winner of each round adds a house rule in JavaScript."""
