"""Naming a seat with a pad: pick a name used before, or spell a new one."""

from collections.abc import Callable, Iterable, Sequence

from pygame import Rect

from game.room.seating import is_called_after
from game.text.characters import LONGEST_NAME, letters_of

from ..input.intents import DIRECTIONS, Action, Intent
from ..kit.colours import INK, PAPER, Rgb
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import inset, rows
from ..kit.style import BODY, HEADING, SMALL
from ..kit.text.fonts import Face, drawable
from ..kit.text.words import local_name, say, shown_name
from ..kit.widgets.wheel import Wheel, name_letters

NEW_NAME = ""  # the last entry of the list, which opens the letter wheel


def names_to_offer(context: Context, taken: Iterable[str]) -> list[str]:
    """Return the names used before that nobody has now, the latest first."""
    people = context.room.people
    own_names = [each.name for each in people if not is_called_after(each.name, each.look)]
    offered, seen = [], {NEW_NAME, *(name.casefold() for name in taken)}
    for name in (*context.used_names.latest_first, *own_names):
        if name.casefold() not in seen:
            seen.add(name.casefold())
            offered.append(name)
    return offered


class NameEntry:
    """A list of names in a seat's own place, so that everyone can use one at the same time."""

    def __init__(self, name: str, offered: Sequence[str], key: Callable[[Action], str]) -> None:
        self._yes, self._no = key(Action.DRAW), key(Action.LAST)  # what the device calls them
        self._old_name, self._names, self._place = name, [*offered, NEW_NAME], 0
        self._wheel = None if offered else self._new_wheel()

    def steer(self, intent: Intent) -> bool:
        """Move through the list or turn the wheel. Return whether the intent did that."""
        if self._wheel:
            return self._wheel.handle(intent, Rect())
        if intent.action in DIRECTIONS:
            self._place = (self._place + sum(DIRECTIONS[intent.action])) % len(self._names)
        return intent.action in DIRECTIONS

    def confirm(self) -> str | None:
        """Return the name that is picked or spelled, or None if this has opened the wheel."""
        if self._wheel:
            name = " ".join(self._wheel.text.split())
            return self._old_name if name == local_name(self._old_name) else name.title()
        if self._names[self._place] != NEW_NAME:
            return self._names[self._place]
        self._wheel = self._new_wheel()
        return None

    def erase(self) -> bool:
        """Erase from the chosen letter on. Return whether there was anything to erase."""
        return bool(self._wheel and self._wheel.clear())

    def spoken(self) -> tuple[str, ...]:
        """Return the name or letter that is chosen, and which buttons to press."""
        if self._wheel:
            return self._wheel.spoken, self._wheel.text, self._how()
        return self._entry(0), self._how()

    def draw(self, pen: Pen, box: Rect, colour: Rgb) -> None:
        pen.plate(box, INK, colour, bold=True)
        body, how = rows(inset(box, pen.px(0.7)), (3, 1))
        pen.text(self._how(), how, SMALL)
        if self._wheel:
            name, letters = rows(body, (1, 3))
            pen.text(drawable(self._wheel.text.strip()), name, BODY, colour, face=Face.HEAVY)
            self._wheel.draw(pen, letters, HEADING, colour, window=4)
        else:
            above, middle, below = rows(body, 3)
            pen.plate(middle, colour, PAPER)
            if len(self._names) > 2:  # or else it is the same as the one below
                pen.text(self._entry(-1), above, SMALL, pen.style.quiet)
            pen.text(self._entry(0), inset(middle, pen.px(0.6), 0), BODY, INK, face=Face.HEAVY)
            pen.text(self._entry(1), below, SMALL, pen.style.quiet)

    def _entry(self, offset: int) -> str:
        name = self._names[(self._place + offset) % len(self._names)]
        return say("lobby.new_name") if name == NEW_NAME else shown_name(name)

    def _how(self) -> str:
        if self._wheel:
            return say("lobby.spelling", keep=self._yes, rub=self._no)
        return say("lobby.picking", key=self._yes)

    def _new_wheel(self) -> Wheel:
        letters = letters_of(local_name(self._old_name) + " " * LONGEST_NAME)
        return Wheel(letters[:LONGEST_NAME], name_letters())
