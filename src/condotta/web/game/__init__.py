"""A game's page, for any rule set."""
