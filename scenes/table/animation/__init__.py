"""What the players have seen so far, and the beats that change it."""
