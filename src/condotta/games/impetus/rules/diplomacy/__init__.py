"""Wars, alliances, deals and vassals."""
