"""What brings one player back: the Tour, the daily deal, achievements and the review."""
