"""Keeps the Descent: `store.py` is what the scenes use, and `file.py` is `descent.json`."""
