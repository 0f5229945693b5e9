"""The results of a round or a match."""
