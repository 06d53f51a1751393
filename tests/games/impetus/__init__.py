"""The Basic Impetus campaign, checked against its rules chapter by chapter."""
