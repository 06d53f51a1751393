"""Who holds each seat, by which link and on which devices."""
