"""What the Descent's screens share."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Rect

from game.phones.messages import PhoneButton, View
from game.phones.reception import onlookers_view
from game.solo.descent.charms import Charm
from game.solo.descent.run import SLOTS, Run
from game.solo.descent.sheet import Ending
from game.solo.descent.tables import TABLES
from game.text.message import Message, Sentences

from ...input.intents import Action, Intent
from ...kit import props, shapes
from ...kit.colours import DANGER, GOLD, INK, PAPER, SAFE
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import columns, inset, rows
from ...kit.style import TITLE, Style
from ...kit.text.words import say
from ...kit.widgets.buttons import Button, draw_button
from ...kit.widgets.charms import charm_words, draw_charm, draw_empty_slot, draw_lives
from ...kit.widgets.screen import Screen
from ...stage.canvas import Canvas
from ...stage.routes import ToRun, ToRunPause
from ...stage.scene import Leave, Push, Reset

SETTLING = 0.6  # real seconds, so that a press which hurried the table chooses nothing
MOST_LARGE_BUTTONS = 4  # on a phone

PhoneWords = dict[str, Sentences]  # by a button's key: its label, and the lines under that


class DescentScreen(Screen):
    """Some of its buttons are pictures, and it goes on only once a step is on the disk."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.settled_at = 0.0
        self.saved: Run | None = None  # the step that it is leaving for

    def go_on(self, saved: Run) -> None:
        """Show the run's next step, as soon as a crash could not undo it."""
        self.saved = saved

    def handle(self, intent: Intent) -> Leave | None:
        is_early = self.age < self.settled_at and (intent.confirms or intent.action is Action.TAP)
        if is_early or self.saved:
            return None
        if intent.action is Action.PAUSE and not intent.repeat:  # a pad's, as well as Esc
            return self.back()
        return super().handle(intent)

    def update(self, dt: float) -> Leave | None:
        super().update(dt)
        is_kept = self.saved and self.context.descent.is_kept(self.saved)
        return Reset(ToRun()) if is_kept else None

    def phone_words(self) -> tuple[Message, PhoneWords] | None:
        """Return a phone's title and the words of the buttons that it may press, if it may any."""
        return None

    def phone_view(self, device: str, is_on_top: bool) -> View | None:
        """Offer the screen's own buttons to the player's phone, in that phone's language."""
        context = self.context
        if not (is_on_top and context.room.on(device) and (page := self.phone_words())):
            return None
        (title, words), run, player = page, context.descent.run, context.player
        if watching := onlookers_view(context.room, device, player.name, context.inputs.is_used):
            return watching
        moment = f"{run.id} {run.progress} {title.key}" if run else ""  # a late tap matches nothing
        buttons = tuple(
            PhoneButton(f"{moment} {each.key}", words[each.key][0], each.press, words[each.key][1:])
            for each in self.buttons()
            if each.press and each.key in words and not self.saved
        )
        view = View(title, name=player.name, look=player.look)
        if len(buttons) > MOST_LARGE_BUTTONS:
            return replace(view, actions=buttons)
        return replace(view, moves=buttons)

    def paint_choice(self, pen: Pen, button: Button, is_lit: bool) -> None:
        """Draw a button that has neither a label nor an icon."""

    def draw(self, canvas: Canvas) -> None:
        pen, buttons = Pen(canvas, self.context.style), self.buttons()
        self.paint(pen)
        lit = self.cursor.at(buttons)
        for button in sorted(buttons, key=lambda button: button is lit):
            draw = draw_button if button.label or button.icon else self.paint_choice
            draw(pen, button, button is lit)


class BetweenTables(DescentScreen):
    """A choice in the middle of a run, under the way down and the lives."""

    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context)
        self.run, self.theme, self.settled_at = run, run.table.theme, SETTLING

    def update(self, dt: float) -> Leave | None:
        if self.context.speech.is_busy and not self.cursor.key:
            self.settled_at = self.age + SETTLING  # nothing is chosen before it has been heard
        return super().update(dt)

    def directions(self, selected: Button | None) -> list[str]:
        choices = [button for button in self.buttons() if not button.icon]
        key = self.context.labels.key_label(None, Action.DRAW)
        return [say("descent.choices", n=len(choices)), say("speech.screen.steer", key=key)]

    def back(self) -> Leave | None:
        """Pause, as a run has no way back."""
        return Push(ToRunPause(self.run.charms))

    def pause_button(self) -> Button:
        style = self.context.style
        box = Rect(style.size[0] - style.px(8.5), style.px(1.6), style.px(7), style.px(7))
        return Button("pause", box, press=self.back, icon="pause", spoken=say("control.pause"))

    def spoken(self, written: list[str]) -> list[str]:
        """The question and the lives. The charms that are held are read only on request."""
        return [written[0], say("descent.lives", n=self.run.lives)]

    def read_all(self) -> list[str]:
        held = [line for charm in self.run.charms for line in charm_words(charm)]
        return [*super().read_all(), *([say("descent.hand"), *held] if held else [])]

    def heading(self, pen: Pen, text: str) -> None:
        """Draw the way down and the lives, and the question under them."""
        style, run = pen.style, self.run
        box = style.area(3, 1, 84, 4.4) if style.portrait else style.area(24, 1.6, 52, 8)
        pen.plate(box)
        trail, lives = columns(inset(box, pen.px(1.5), pen.px(1)), (4, 1), pen.px(3))
        draw_trail(pen, trail, run)
        draw_lives(pen, lives, run.lives, run.most_lives)
        words = style.area(4, 6.5, 92, 6.5) if style.portrait else style.area(5, 10.5, 90, 10)
        pen.headline(text, words, TITLE)


def draw_trail(pen: Pen, box: Rect, run: Run) -> None:
    """Draw the nine tables: those that were won or lost, and the bosses to come."""
    results = dict(enumerate(run.results[: TABLES - 1], 1))
    if len(run.results) >= TABLES:  # the demon may take several tries
        results[TABLES] = run.results[-1]
    places = columns(box, TABLES)
    line = shapes.pill(places[-1].centerx - places[0].centerx, pen.px(0.6), pen.palette.line)
    pen.image(line, box.center)
    for number, place in enumerate(places, 1):
        side = min(place.size)
        if number in results:
            has_won = results[number] is Ending.REACHED
            pen.image(shapes.disc(side * 5 // 6, SAFE if has_won else DANGER, INK, 1), place.center)
            pen.icon("check" if has_won else "cross", inset(place, side / 4), INK)
        elif number % 3:
            pen.image(shapes.disc(side // 2, INK, PAPER, pen.px(0.3)), place.center)
        else:
            boss = "demon" if number == TABLES else "crown"
            pen.image(props.outlined(boss, side, GOLD), place.center)


def hand_boxes(style: Style, area: Rect, in_rows: bool = False) -> list[Rect]:
    return (rows if in_rows or style.portrait else columns)(area, SLOTS, style.px(1.2))


def draw_hand(pen: Pen, area: Rect, charms: Sequence[Charm], in_rows: bool = False) -> None:
    """Draw the charms with their sentences, and the places that are free."""
    for slot, box in enumerate(hand_boxes(pen.style, area, in_rows)):
        if slot < len(charms):
            draw_charm(pen, tuple(box), charms[slot])
        else:
            draw_empty_slot(pen, box)
