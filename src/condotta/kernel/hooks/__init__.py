"""The types of a rule set's optional hooks."""
