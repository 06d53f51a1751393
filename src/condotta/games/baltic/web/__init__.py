"""The pages of a Croisades Baltes battle."""
