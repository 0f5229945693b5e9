"""The review screen: how well each player chose, and who was going to win."""
