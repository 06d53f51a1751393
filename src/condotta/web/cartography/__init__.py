"""The drawing tools that every rule set's map shares."""
