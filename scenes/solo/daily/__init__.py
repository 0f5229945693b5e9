"""The daily deal: its calendar, and getting from there to the table."""
