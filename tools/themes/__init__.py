"""Paints the built-in themes and writes them as Tiled maps: `python -m tools.themes [NAME...]`."""
