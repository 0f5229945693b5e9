"""Synthesises assets/sounds/. Run `python -m tools.sounds`."""
