"""What the club, the pages and rehearsals ask of the rules."""
