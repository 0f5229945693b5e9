"""A table of the Descent: the usual table, with a target, charms and a count of each row."""
