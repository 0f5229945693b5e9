"""Shliff Shloff without a screen: rules, bots, matches and storage."""

__version__ = "1.0.0"
