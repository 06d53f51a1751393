"""The troops that allies and vassals lend."""
