"""The small screens: the main menu, and what opens from it or from a paused table."""
