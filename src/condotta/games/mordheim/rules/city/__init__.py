"""The areas: drafting, holding and reaching them, and their points."""
