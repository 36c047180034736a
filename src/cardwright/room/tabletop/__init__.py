"""People round a free tabletop, as a state machine with no I/O."""
