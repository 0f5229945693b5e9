"""Fits the forecast of who will win to games between bots, and checks how honest it is."""
