"""Reads the game aloud, for people who cannot see the screen. docs/speech.md says how."""
