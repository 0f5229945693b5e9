"""Choosing who plays alone, so that a household can share the game."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.play.seats import LOOKS, name_key
from game.room.seating import is_given_name

from ..kit.cast import Mood, Pose, character_of, draw_character
from ..kit.colours import GOLD, SAFE
from ..kit.context import Context
from ..kit.pen import Pen
from ..kit.rects import centred, columns, grid, rows
from ..kit.seating import colour_of
from ..kit.style import BODY, TITLE
from ..kit.text.words import say, shown_name
from ..kit.widgets.buttons import Button
from ..kit.widgets.screen import Screen
from ..stage.routes import ToNaming, ToPlayer, ToProfileEditing
from ..stage.scene import Leave, Pop, Push

NAMES_OFFERED = 8  # those who have played most; anybody else types theirs


def player_button(context: Context, box: Rect) -> Button:
    """Return the way to this screen. It says who is playing, or asks them for their name."""
    name = context.player.name
    label = say("player.name_yourself") if is_given_name(name) else shown_name(name)
    return Button("player", box, label, partial(Push, ToPlayer()), icon="friends")


class PlayerChoice(Screen):
    """The solo player's character, the names that have played before, and a way to add one."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._first_name = context.player.name
        self._on_name: Callable[[str], object] | None = None  # what the name being typed is for
        context.store.look_for_games()
        context.progress.refresh()

    def buttons(self) -> list[Button]:
        style, player = self.context.style, self.context.player
        area = style.area(8, 53, 84, 35) if style.portrait else style.area(48, 17, 47, 62)
        gap = style.px(1.4)
        character, own, new, names = rows(area, (1, 1, 1, 4), gap)
        (rename, edit), emblem = columns(own, 2, gap), say(f"emblem.n{player.look + 1}")
        naming = say("player.name_yourself" if is_given_name(player.name) else "player.rename")
        buttons = [
            Button("rename", rename, naming, self._ask_own_name),
            Button("edit", edit, say("player.edit"), self._edit),
            Button("new", new, say("player.new"), self._ask_new_name, icon="plus"),
            Button("character", character, say("player.character"), step=self._step, value=emblem),
        ]
        boxes = grid(names, 2, NAMES_OFFERED // 2, gap)
        for index, (name, box) in enumerate(zip(self._names(), boxes, strict=False)):
            press = partial(self._choose, name)
            button = Button(f"name{index}", box, shown_name(name), press, size=BODY)
            if name_key(name) == name_key(player.name):
                button.icon, button.colour = "check", GOLD
            buttons.append(button)
        [done] = self.footer(1)
        return [*buttons, Button("done", done, say("player.done"), Pop, icon="check", colour=SAFE)]

    def paint(self, pen: Pen) -> None:
        style, player = pen.style, self.context.player
        self.title(pen, say("player.title"))
        area = style.area(10, 11, 80, 40) if style.portrait else style.area(5, 15, 40, 65)
        body, name = rows(area, (5, 1))
        box = centred(body.center, min(body.size), min(body.size))
        draw_character(pen, character_of(player), box, Pose(Mood.HAPPY))
        pen.headline(shown_name(player.name), name, TITLE, colour_of(player))
        about = style.area(5, 88, 90, 3.5) if style.portrait else style.area(5, 81.5, 90, 6)
        pen.text(say("player.about"), about, outlined=True)

    def resume(self, answer: str | None) -> None:
        if answer and self._on_name:
            self._on_name(answer)
        if answer is not None:
            self.cursor.key = "done"
        if self._on_name is None:  # the first name may have been merged or deleted
            self._first_name = self.context.player.name

    def _ask_own_name(self) -> Leave:
        """Someone who has no name yet may also be one who has played before."""
        name, self._on_name = self.context.player.name, self._rename
        taken = () if is_given_name(name) else self.context.names_taken(besides=name)
        return Push(ToNaming(name, taken))

    def _rename(self, new: str) -> None:
        old = self.context.player.name
        self.context.keep_earnings(old, new)
        if self._first_name == old:  # it stays on offer only if it still has a profile
            self._first_name = new
        self._choose(new)

    def _ask_new_name(self) -> Leave:
        self._on_name = self._choose
        return Push(ToNaming("", ()))

    def _edit(self) -> Leave:
        self._on_name = None
        return Push(ToProfileEditing(self.context.player.name))

    def _names(self) -> list[str]:
        guests = (each.name for each in self.context.room.in_view if each.has_phone)
        names = [self._first_name, *(name for name in guests if not is_given_name(name))]
        names += [profile.name for profile in self.context.progress.profiles()]
        return list({name_key(name): name for name in names if name.strip()}.values())

    def _choose(self, name: str) -> Leave:
        player, look = self.context.player, self.context.progress.of(name).look
        is_same = name_key(name) == name_key(player.name)
        self.context.choose_player(name, player.look if is_same or look is None else look)
        return Pop()

    def _step(self, by: int) -> None:
        player = self.context.player
        self.context.choose_player(player.name, (player.look + by) % LOOKS)
