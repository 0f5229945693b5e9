"""The review screen: who was going to win, and how much of it was luck."""
