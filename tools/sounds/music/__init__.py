"""The tunes, one to a module. Each has 32 bars in four sections, and uses only white keys."""
