"""The screens of a Basic Impetus campaign."""
