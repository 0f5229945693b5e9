"""Settings, records, saves and statistics: the only code that reads YAML or writes files."""


class Refusal(Exception):
    """Unusable arguments, settings or files. `str()` is the one plain message: where, what, and the mend."""
