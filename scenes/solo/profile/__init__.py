"""One player's page of the statistics."""
