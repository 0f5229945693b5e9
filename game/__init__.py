"""Shliff Shloff without a screen: rules, bots, matches and storage."""

__version__ = "2.0.0"
