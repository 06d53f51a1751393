"""A battle on the online board."""
