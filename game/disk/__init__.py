"""Careful use of the disk: atomic writes, the one writing thread, the log and places."""
