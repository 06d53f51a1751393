"""What keeps a game going while a player is away."""
