"""The Mordheim map campaign, checked against its rules chapter by chapter."""
