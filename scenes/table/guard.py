"""One press is one move."""

DOUBLE_PRESS = 0.35  # real seconds, whatever the speed


class Guard:
    """Keeps the second half of a double press from answering a question not yet seen."""

    def __init__(self, now: float) -> None:
        self._closed = now
        self._pressed: dict[str, float] = {}

    def close(self, now: float) -> None:
        """For every device, as after a change of scene."""
        self._closed = now

    def note(self, device: str, now: float) -> None:
        self._pressed[device] = now

    def is_open(self, device: str, now: float, same_question: bool) -> bool:
        latest = (
            self._closed
            if same_question
            else max(self._closed, self._pressed.get(device, self._closed))
        )
        return now >= latest + DOUBLE_PRESS
