"""The game of guessing how a turn will end, for those who are waiting."""
