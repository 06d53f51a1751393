"""The screens of a Mordheim map campaign."""
