"""The story of a game, and its pictures for the wall and the group chat."""
