"""Shliff Shloff without a screen: rules, bots, matches and storage."""

__version__ = "3.0.0"
