"""Where a table's moves come from: people and bots, a lesson, a record."""
