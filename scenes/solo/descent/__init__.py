"""The screens of the Descent, before, between and after its tables."""
