"""Croisades Baltes: hex battles, on an online board or at the table."""
