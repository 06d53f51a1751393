"""A Mordheim map campaign: up to eight warbands contend for a ruined city."""
