"""The organiser’s desk, and all that stands in for an absent player."""
