"""Watches the top scene, and says what has changed in it."""

from collections import Counter
from collections.abc import Callable, Sequence

from ..kit.context import Context
from ..kit.text.aloud import aloud
from ..stage.canvas import Canvas
from ..stage.reading import Reading, written_by
from ..stage.scene import Scene

LOOK_EVERY = 0.4  # seconds; reading a screen costs as much as drawing it afresh


class Reader:
    """Reads a scene when it opens, after each press, and now and then while nothing is said."""

    def __init__(self, context: Context, draw_notices: Callable[[Canvas], None]) -> None:
        self._speech = context.speech
        self._draw_notices = draw_notices
        self._scene: Scene | None = None
        self._before = Reading()
        self._notices: list[str] = []
        self._since_look = 0.0  # seconds
        self._was_pressed = False
        self._was_attracting = False

    def note_input(self) -> None:
        """Read the scene in this frame, as a press or the mouse may have changed it."""
        self._was_pressed = True

    def read_all(self, scene: Scene) -> None:
        """Say everything on the screen or, at the table, the standings and the odds."""
        self._speech.say(aloud(*scene.read_all()))

    def update(self, dt: float, scene: Scene) -> None:
        """Say what is new. A kiosk that waits for visitors speaks its first page, then rests."""
        is_new, self._since_look = scene is not self._scene, self._since_look + dt
        is_due = self._since_look >= LOOK_EVERY and not self._speech.is_busy
        is_resting = scene.attract and self._was_attracting
        if is_new:
            self._scene, self._before = scene, Reading()
        if not is_resting and (is_new or is_due or self._was_pressed or scene.spoken_at_once):
            self._say_changes(scene.read())
        if is_due and not is_resting:
            notices = [each.text for each in written_by(self._draw_notices)]
            self._speech.say(aloud(*_added(self._notices, notices)))
            self._notices, self._since_look = notices, 0.0
        self._was_pressed, self._was_attracting = False, scene.attract

    def _say_changes(self, now: Reading) -> None:
        before, self._before = self._before, now
        text = _added(before.text, now.text)
        has_moved = (now.focus, now.place) != (before.focus, before.place)
        focus = now.focus if has_moved else ()
        if before.focus and self._was_pressed and now.focus_first:
            self._speech.say(aloud(*focus, *text))
        else:
            self._speech.say(aloud(*text, *focus))


def _added(before: Sequence[str], now: Sequence[str]) -> list[str]:
    """Return the lines that were not there before, in their order."""
    old, added = Counter(before), []
    for line in now:
        old[line] -= 1
        if old[line] < 0:
            added.append(line)
    return added
