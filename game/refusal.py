"""The one error for input that the game cannot use."""


class Refusal(Exception):
    """Raised for arguments, settings or files that cannot be used.

    Its text is the whole message for the user: where the mistake is, and how to fix it.

    >>> str(Refusal("game.yaml, line 2: players: list 2 to 12 names"))
    'game.yaml, line 2: players: list 2 to 12 names'
    """
