"""Saying text aloud: `speech` queues it, `link` passes it on, and `speaker` is the other end."""
