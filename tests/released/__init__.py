"""What earlier releases stored and offered. `python -m tests.released.record` adds what is new."""
