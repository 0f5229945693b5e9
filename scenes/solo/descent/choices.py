"""The choices between two tables: one charm of three, and then one table of two."""

from functools import partial

from pygame import Rect

from game.play import Seat
from game.solo.descent.charms import Charm
from game.solo.descent.run import Run
from game.solo.descent.tables import Reward, Table
from game.text.message import Message

from ...kit import props
from ...kit.cast import Mood, Pose, character_of, draw_character
from ...kit.colours import DANGER, GOLD, PAPER, SAFE
from ...kit.context import Context
from ...kit.pen import Pen, sketched
from ...kit.rects import centred, columns, inset, rows
from ...kit.seating import colour_of
from ...kit.style import BODY, HERO, LABEL
from ...kit.text.aloud import aloud
from ...kit.text.words import in_words, say, shown_name
from ...kit.timeline import Tween, overshoot
from ...kit.widgets.buttons import Button
from ...kit.widgets.charms import charm_words, draw_card, draw_charm
from ...stage.scene import Leave
from .run_screen import SETTLING, BetweenTables, PhoneWords, draw_hand, hand_boxes

DEALING_GAP, DEALING = 0.08, 0.3  # seconds


class Offer(BetweenTables):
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


class Doors(BetweenTables):
    """Each table's rival, target, twist and reward, above the charms that must suit it."""

    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context, run)
        self._tables = run.doors
        self._rivals = [table.seats(context.player)[1] for table in self._tables]
        self.theme = self._tables[0].theme

    def buttons(self) -> list[Button]:
        style = self.context.style
        if style.portrait:
            boxes = rows(style.area(5, 14.5, 90, 48), 2, style.px(3))
        else:
            boxes = columns(style.area(5, 23, 90, 52), 2, style.px(4))
        doors = [
            Button(f"door{n}", box, press=partial(self._choose, n), spoken=self._in_words(n))
            for n, box in enumerate(boxes)
        ]
        return [*doors, self.pause_button()]

    def phone_words(self) -> tuple[Message, PhoneWords]:
        words: PhoneWords = {}
        for n, table in enumerate(self._tables):
            twist, target = table.twist, Message("descent.target_is", n=table.target)
            words[f"door{n}"] = twist.title, twist.sentence, target, table.reward.sentence
        return Message("descent.choose"), words

    def paint(self, pen: Pen) -> None:
        area = pen.style.area
        self.heading(pen, say("descent.choose"))
        hand = area(9, 65, 82, 33.5) if pen.style.portrait else area(3, 80, 94, 17)
        draw_hand(pen, hand, self.run.charms)

    def paint_choice(self, pen: Pen, button: Button, is_lit: bool) -> None:
        door = int(button.key.removeprefix("door"))
        _draw_door(pen, tuple(button.box), self._tables[door], self._rivals[door], is_lit)

    def _in_words(self, door: int) -> str:
        table = self._tables[door]
        lines = [say("descent.boss")] if table.is_boss else []
        lines.append(shown_name(self._rivals[door].name))
        lines.append(say("descent.target_is", n=table.target))
        lines += [in_words(table.twist.title), in_words(table.twist.sentence), _reward(table)]
        return "\n".join(lines)

    def _choose(self, door: int) -> None:
        self.go_on(self.context.descent.save(self.run.choose(door)))


def _reward(table: Table) -> str:
    return say("descent.reward", reward=in_words(table.reward.sentence))


@sketched
def _draw_door(pen: Pen, place: tuple[int, ...], table: Table, rival: Seat, is_lit: bool) -> None:
    box, colour = Rect(place), colour_of(rival)
    draw_card(pen, box, DANGER if table.is_boss else colour, is_lit)
    who, terms = columns(inset(box, pen.px(2)), (4, 5), pen.px(1.5))
    body, name = rows(who, (5, 1))
    figure = centred(body.center, min(body.size), min(body.size))
    if is_lit and not pen.style.high_contrast:
        pen.image(props.halo(figure.h * 6 // 5, colour), figure.center)
    draw_character(pen, character_of(rival), figure, Pose(Mood.GLOATING if is_lit else Mood.CALM))
    pen.headline(shown_name(rival.name), name, LABEL + 1, colour)
    if table.is_boss:
        pen.tag(say("descent.boss"), box.midtop, box.w // 2, DANGER)
    label, target, twist, sentence, reward = rows(terms, (2, 6, 3, 5.5, 3.6))
    pen.text(say("descent.target"), label, BODY, pen.style.quiet)
    pen.headline(str(table.target), target, HERO, GOLD)
    pen.headline(in_words(table.twist.title), twist, LABEL, DANGER if table.is_boss else PAPER)
    pen.text(in_words(table.twist.sentence), sentence, BODY)
    tint = PAPER if table.reward is Reward.CHARM else SAFE
    pen.plate(reward, line=tint)
    pen.headline(_reward(table), inset(reward, pen.px(1.2), pen.px(0.2)), BODY + 1, tint)
