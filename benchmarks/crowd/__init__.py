"""The parts of `benchmarks/load.py`: servers, a crowd to play on them, and an audit afterwards."""
