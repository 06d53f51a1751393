"""The base game's post-battle sequence, a file for each of its stages."""
