"""The battle rules, clause by clause."""
