"""Rosters as players keep them: pasted text, spreadsheets, and army builders' files."""
