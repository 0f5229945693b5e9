"""Typing a name, on the keyboard or on keys drawn on the screen."""

from functools import partial
from math import ceil

from pygame import Rect

from game.play.seats import name_key
from game.text.characters import LONGEST_NAME, as_spelled, is_attached, letters_of

from ..input.intents import KEYBOARD, Action, DeviceKind, Intent
from ..kit.colours import GOLD, INK, PAPER, SAFE
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import centred, columns, grid, inset, rows
from ..kit.style import BODY, HEADING, TITLE
from ..kit.text import language
from ..kit.text.fonts import Face, can_type, drawable
from ..kit.text.words import local_name, say, shown_name
from ..kit.widgets.buttons import Button
from ..kit.widgets.screen import Screen, stepped
from ..stage.scene import Leave, Pop
from .name_entry import names_to_offer

MOST_OFFERED = 8  # names used before
KEYS = "1234567890QWERTYUIOPASDFGHJKL-ZXCVBNM.'!"
KEYS_IN_A_ROW, MOST_ROWS = 10, 6  # an alphabet that needs more rows gets longer ones


class Naming(Screen):
    """The name box. It closes with the new name, or with None if it is cancelled."""

    overlay = True
    takes_text = True

    def __init__(self, context: Context, name: str, taken: tuple[str, ...]) -> None:
        super().__init__(context)
        self.name, self._taken = name, {name_key(shown_name(other)) for other in taken}
        self._selected = True  # the first letter replaces the old name
        self._note = ""
        self._offered = names_to_offer(context, (name, *taken))[:MOST_OFFERED]
        self._latin = language.current().language.latin  # whether the keys show Latin letters
        self.cursor.key = "done"

    def handle(self, intent: Intent) -> Leave | None:
        """Type, erase or finish. Pads and the pointer work the keys on the screen."""
        on_keys = intent.kind in (DeviceKind.KEYBOARD, DeviceKind.KEYS)
        if intent.action is Action.TYPE and self.age:  # at age 0 it is the press that opened this
            self._type(intent.text)
        elif intent.action is Action.ERASE:
            self._erase()
        elif intent.device == KEYBOARD and intent.action in (Action.UP, Action.DOWN):
            self._browse(1 if intent.action is Action.DOWN else -1)
        elif intent.is_enter:
            return self._done()
        elif not on_keys or (intent.device == KEYBOARD and intent.backs):  # keys type; Esc cancels
            return super().handle(intent)
        return None

    def update(self, dt: float) -> Leave | None:
        """Keep an input method's candidates beside the name."""
        self.context.inputs.show_candidates_at(self._parts()[1])
        return super().update(dt)

    def buttons(self) -> list[Button]:
        gap = self.context.style.px(0.8)
        *_, offers, keyboard = self._parts()
        letters, bottom = rows(keyboard, (4, 1), gap)
        keys, spoken = self._letter_keys(letters, gap), language.current().language
        cancel, *middle, space, erase, done = columns(bottom, 4 if spoken.latin else 5, gap)
        if not spoken.latin:
            other = spoken.letters[0] if self._latin else say("language.latin")
            keys.append(Button("alphabet", middle[0], other, self._change_alphabet))
        boxes = grid(offers, 4, max(1, self._rows), gap)
        used = [
            Button(f"used {name}", box, shown_name(name), partial(Pop, name), size=BODY)
            for name, box in zip(self._offered, boxes, strict=False)
        ]
        return [
            *used,
            *keys,
            Button("cancel", cancel, say("naming.cancel"), self.back),
            Button("space", space, say("naming.space"), partial(self._type, " ")),
            Button("erase", erase, say("naming.erase"), self._erase),
            Button("done", done, say("naming.done"), self._done, colour=SAFE),
        ]

    def paint(self, pen: Pen) -> None:
        title, field, note, *_ = self._parts()
        pen.headline(say("naming.title"), title, TITLE)
        self._paint_name(pen, field)
        note_colour = GOLD if self._note else pen.style.quiet
        how = say("naming.how_or_pick" if self._offered else "naming.how")
        pen.text(self._note or how, note, colour=note_colour)

    def _paint_name(self, pen: Pen, field: Rect) -> None:
        """Draw the name. While an input method is composing, it is gold and underlined."""
        composition, room = self.context.inputs.keys.composition, inset(field, pen.px(2))
        is_selected = self._selected and not composition
        pen.plate(field, PAPER if is_selected else None, pen.palette.glow, bold=True)
        if is_selected:
            name = drawable(as_spelled(local_name(self.name)))
            pen.text(name, room, HEADING, INK, face=Face.HEAVY)
        elif composition:
            name = drawable(self._followed_by(composition))
            image = pen.lettering(name, room, HEADING, GOLD, Face.HEAVY)
            pen.image(image, room.center)
            pen.bar(centred(room.midbottom, image.width + pen.px(2), pen.px(0.9)), 1, GOLD)
        else:
            pen.text(drawable(self.name) + "_", room, HEADING, face=Face.HEAVY)

    @property
    def _rows(self) -> int:
        return ceil(len(self._offered) / 4)

    def _letter_keys(self, box: Rect, gap: int) -> list[Button]:
        spoken = language.current().language
        letters = KEYS if self._latin else spoken.letters
        if spoken.latin:
            letters += spoken.letters
        across = max(KEYS_IN_A_ROW, ceil(len(letters) / MOST_ROWS))
        cells = grid(box, across, ceil(len(letters) / across), gap)
        if self._latin and self.mirrored:  # QWERTY starts at the left in every language
            for cell in cells:
                cell.x = box.left + box.right - cell.right
        return [
            Button(key, cell, key, partial(self._press_key, key))
            for key, cell in zip(letters, cells, strict=False)
        ]

    def _change_alphabet(self) -> None:
        self._latin = not self._latin

    def _parts(self) -> list[Rect]:
        """The boxes of the title, the name, the help, the names used before and the keys."""
        style = self.context.style
        middle, height = style.area(0, 0, 100, 100).center, style.px(84 + 6 * self._rows)
        panel = centred(middle, style.px(94), height)
        return rows(panel, (1.2, 1.2, 0.8, 0.75 * self._rows, 5), style.px(1))

    def _browse(self, by: int) -> None:
        """Put the next of the names used before into the box."""
        if self.name in self._offered:
            self.name = stepped(self._offered, self.name, by)
        elif self._offered:
            self.name = self._offered[0]
        self._selected = True

    def _press_key(self, key: str) -> None:
        starts_word = self._selected or not self.name or self.name.endswith((" ", "-"))
        self._type(key if starts_word else key.lower())

    def _followed_by(self, text: str) -> str:
        return as_spelled(("" if self._selected else self.name) + text)

    def _type(self, text: str) -> None:
        if self._note and all(map(is_attached, text)):  # it belongs to a letter that was refused
            return
        letters = letters_of(self._followed_by(text))
        if self._selected and not letters:
            return
        name = "".join(letters[:LONGEST_NAME])
        if not all(map(can_type, name)):
            self._refuse("naming.undrawable")
            return
        self.name, self._selected, self._note = name, False, ""
        if len(letters) > LONGEST_NAME:
            self._refuse("naming.too_long")

    def _erase(self) -> None:
        self.name = "" if self._selected else self.name[:-1]
        self._selected, self._note = False, ""

    def _done(self) -> Leave | None:
        if composition := self.context.inputs.keys.composition:  # Done was tapped meanwhile
            self._type(composition)
        name = " ".join(self.name.split())
        if name and name_key(shown_name(name)) not in self._taken:
            return Pop(name)
        self._refuse("naming.taken" if name else "naming.empty")
        return None

    def _refuse(self, key: str) -> None:
        self._note = say(key, n=LONGEST_NAME)
        self.context.audio.play("deny")
