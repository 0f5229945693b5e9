"""Everything that needs pygame."""
