"""The campaign turn, from the declarations to the final count."""
