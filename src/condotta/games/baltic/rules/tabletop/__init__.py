"""A battle fought with miniatures."""
