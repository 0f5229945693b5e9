"""Taking seats."""
