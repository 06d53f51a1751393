"""Games to try: each visitor has his own, with bots in the other seats."""
