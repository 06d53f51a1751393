"""The geometry of a city's map."""
