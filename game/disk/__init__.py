"""Careful use of the disk: atomic writes, locks, the one writing thread, the log and places."""
