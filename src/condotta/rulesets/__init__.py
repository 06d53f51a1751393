"""The rule sets. They never import each other, and have no clock, I/O or global state."""
