"""Draws what is shown. Nothing here changes anything."""
