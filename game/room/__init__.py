"""The room knows who is here. It outlives every screen, and every screen reads it."""
