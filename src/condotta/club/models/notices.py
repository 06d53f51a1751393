"""Who is told outside the pages, and what is still to send."""
