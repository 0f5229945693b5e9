"""Phones as controllers: a small web server, its messages, and who may come in.

`phones.Phones` is the one class that the rest of the game uses. docs/phones.md has the overview.
"""
