"""Steps, questions, dice, events and the game that runs them. Knows no rule set."""
