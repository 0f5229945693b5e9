"""The Tour: its map, the stars after a game, and the wardrobe."""
