"""A map campaign for Basic Impetus: three to six realms, with battles fought on a table."""
