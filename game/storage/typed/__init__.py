"""Reads a record's moves as people type them. docs/records.md lists the spellings.

`words` cuts the YAML into words, in which `vocabulary` and `names` find their own kind.
`phrases` puts those together as moves. `transcript` plays the moves and checks whose they are,
and takes its messages from `advice`.
"""
