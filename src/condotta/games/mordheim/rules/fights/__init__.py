"""Setting up a fight, and reporting its result."""
