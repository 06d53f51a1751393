"""Rehearsing a draft from its set-up pages."""
