"""Deadlines, battle dates, notices and the calendar feed."""
