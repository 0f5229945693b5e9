"""Saying text aloud: `speech` queues it, `link` passes it on, and `speaker` is the other end.

The speaker talks through `dispatcher` on Linux, and otherwise through `prism_voice`.
"""
