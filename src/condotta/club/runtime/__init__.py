"""Background threads, locks and messages between processes."""
