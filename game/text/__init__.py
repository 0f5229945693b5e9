"""What players read: the catalogue of words, and messages that name a line of it."""
