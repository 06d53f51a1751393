"""The set-up wizard: from a picture of the map to inviting the players."""
