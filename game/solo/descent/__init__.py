"""The Descent: a run of nine duels, in which the rows that you earn score and charms add to them.

`run.py` has the steps of a run, and `sheet.py` keeps the score at one of its tables. Scoring only
reads the engine's events, so each table is an ordinary game. `game.storage.descent` keeps a run.
"""
