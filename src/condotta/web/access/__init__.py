"""Who may see what. There are no accounts: a link is exchanged for a cookie."""
