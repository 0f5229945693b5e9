"""Taking one charm of three, and giving one up if the hand is full."""

from functools import partial

from game.solo.descent.charms import Charm
from game.solo.descent.run import Run
from game.text.message import Message

from ...kit.colours import PAPER
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import columns, rows
from ...kit.text.aloud import aloud
from ...kit.text.words import in_words, say
from ...kit.timeline import Tween, overshoot
from ...kit.widgets.buttons import Button
from ...kit.widgets.charms import charm_words, draw_charm
from ...stage.scene import Leave
from .run_screen import SETTLING, BetweenTables, PhoneWords, draw_hand, hand_boxes

DEALING_GAP, DEALING = 0.08, 0.3  # seconds


class Offer(BetweenTables):
    """The charms on offer, above those that are held."""

    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context, run)
        self._offer = run.offer
        self._taking: int | None = None  # the one that needs room
        context.audio.play("whoosh")

    def back(self) -> Leave | None:
        """Put back the charm that needs room, or else pause."""
        if self._taking is None:
            return super().back()
        self.cursor.key, self._taking = f"charm{self._taking}", None
        return None

    def buttons(self) -> list[Button]:
        """Return the charms to take or, after that, those to give up."""
        style, [footer] = self.context.style, self.footer(1)
        others = [self.pause_button()]
        if self._taking is not None:
            area = style.area(5, 31, 90, 58) if style.portrait else style.area(3, 44, 94, 41)
            boxes, others = hand_boxes(style, area), [self.back_button(footer)]
        elif style.portrait:
            boxes = rows(style.area(5, 14.5, 90, 40), len(self._offer), style.px(2.4))
        else:
            boxes = columns(style.area(14, 22, 72, 43.5), len(self._offer), style.px(3.5))
        if self._taking is None and self.run.is_full:
            others.insert(0, Button("skip", footer, say("descent.skip"), partial(self._pick, None)))
        words = ["\n".join(charm_words(charm)) for charm in self._shown]
        choices = [
            Button(f"charm{n}", box, press=partial(self._choose, n), spoken=words[n])
            for n, box in enumerate(boxes)
        ]
        return choices + others

    def phone_words(self) -> tuple[Message, PhoneWords]:
        words: PhoneWords = {f"charm{n}": (c.title, c.sentence) for n, c in enumerate(self._shown)}
        words |= {"skip": (Message("descent.skip"),), "back": (Message("common.back"),)}
        return self._question, words

    def paint(self, pen: Pen) -> None:
        area, upright = pen.style.area, pen.style.portrait
        self.heading(pen, in_words(self._question))
        if self._taking is not None:
            box = area(5, 14.5, 90, 13) if upright else area(27, 22, 46, 18)
            draw_charm(pen, tuple(box), self._offer[self._taking])
            return
        hand = area(9, 58.5, 82, 32.5) if upright else area(3, 72, 94, 15.5)
        draw_hand(pen, hand, self.run.charms)
        pen.tag(say("descent.hand"), (hand.centerx, hand.top - pen.px(2.2)), hand.w, PAPER)

    def paint_choice(self, pen: Pen, button: Button, is_lit: bool) -> None:
        """The cards are dealt one after another."""
        index = int(button.key.removeprefix("charm"))
        dealt = Tween(DEALING_GAP * index, DEALING, overshoot).at(self.age)
        drop = 0 if pen.style.reduced_motion else round(pen.px(6) * (1 - dealt))
        draw_charm(pen, tuple(button.box.move(0, drop)), self._shown[index], is_lit)

    @property
    def _question(self) -> Message:
        if self._taking is not None:
            return Message("descent.swap")
        return Message("descent.take_two" if self.run.picks_left > 1 else "descent.take")

    @property
    def _shown(self) -> tuple[Charm, ...]:
        return self._offer if self._taking is None else self.run.charms

    def _choose(self, index: int) -> None:
        if self._taking is not None:
            self._pick(self._taking, give_up=index)
        elif self.run.is_full:
            self._taking, self.cursor.key, self.settled_at = index, "", self.age + SETTLING / 2
        else:
            self._pick(index)

    def _pick(self, take: int | None, give_up: int | None = None) -> None:
        if take is not None:
            self.context.audio.play("award")
            title = charm_words(self._offer[take])[0]
            self.context.speech.say(aloud(title, say("speech.screen.chosen")))
        self.go_on(self.context.descent.save(self.run.pick(take, give_up)))
