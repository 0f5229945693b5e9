"""Phones take turns to be served, so that a frame costs the same with twelve as with two.

A press is heard within a few frames. A change at the table reaches every page in about a third of
a second.
"""

from collections.abc import Collection

PHONES_A_SECOND = 60
HEAD_START = 0.3  # seconds, in the queue, for a phone that has said something
LONGEST_HOLD = 0.15  # seconds for which a busy table keeps the silent phones waiting
REST = 0.04  # seconds after a look at a page that had not changed, as the others will not have


class Turns:
    """The queue of phones, by device."""

    def __init__(self) -> None:
        self._time = 0.0  # seconds; even the shortest frame counts as one turn
        self._rest_until = self._hold_until = 0.0
        self._served_at: dict[str, float] = {}

    def take(
        self, dt: float, phones: Collection[str], speaking: Collection[str], is_busy: bool
    ) -> list[str]:
        """Return the phones that have waited longest, as many as a frame of this length serves.

        A busy frame serves only those that are `speaking`. If the table stays busy, it also serves
        those that have waited as long as a head start.
        """
        self._time += max(dt, 1 / PHONES_A_SECOND)
        self._served_at = {phone: self._served_at.get(phone, 0) for phone in phones}
        if not is_busy:
            self._hold_until = self._time + LONGEST_HOLD
        is_held = self._time < self._rest_until or (is_busy and self._time < self._hold_until)
        waited = {
            phone: self._time - self._served_at[phone] + (HEAD_START if phone in speaking else 0)
            for phone in (speaking if is_held else phones)
        }
        queue = [phone for phone in waited if not is_busy or waited[phone] >= HEAD_START]
        queue.sort(key=lambda phone: -waited[phone])
        served = queue[: max(1, round(dt * PHONES_A_SECOND))]
        self._served_at |= dict.fromkeys(served, self._time)
        return served

    def rest(self) -> None:
        """Serve only phones that speak, for a moment."""
        self._rest_until = self._time + REST
