"""Bots that know the campaign. They read a seat's view, and never the campaign itself."""
