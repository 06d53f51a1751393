"""Years and seasons: the turn order, placement, winter and the score."""
