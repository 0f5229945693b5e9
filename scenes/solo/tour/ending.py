"""The Tour's ending: the demon is shut in a card, and the rivals come out to cheer."""

from pygame import Rect

from game.play import Seat

from ...input.intents import Intent
from ...kit import art, particles, props
from ...kit.cast import DEMON, Mood, Pose, character_of, draw_character, head_top, portrait
from ...kit.colours import DANGER, GOLD
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import centred, columns, inset, rows
from ...kit.style import HEADING, LABEL
from ...kit.text.words import labelled, say
from ...kit.timeline import Ease, Tween, breath, ease_in_out, ease_out, overshoot
from ...kit.widgets.buttons import Button
from ...kit.widgets.screen import Screen
from ...stage.scene import Leave
from .parts import draw_speech

BEATEN, CAGED, MOUSE, BULL, CROWNED = range(5)  # the beats, in order
LINES = ("beaten", "caged", "mouse", "bull")  # what is said in each but the last
SOUNDS = ("demon", "summon", "pop", "cheer", "fanfare")
BEAT_SECONDS = 2.8
DEAF_SECONDS = 0.6  # a press that was meant for the stars must not skip the scene
CROWD = ("star", "ghost", "mouse", "cat", "fish", "bull", "viper", "shark")  # from left to right
CAGE = "caged"  # the card back


class Ending(Screen):
    """Five beats, each of which waits until it has been spoken. Its one button leaves."""

    theme = "ember"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._player = context.dressed(context.player)
        tour = context.store.tour.value
        tables = [stop.table for stop in reversed(tour.road) if stop.table]
        rivals = {seat.face: seat for table in tables for seat in table.seats(self._player)}
        self._crowd = [rivals[face] for face in CROWD if face in rivals]
        self._prizes = [prize.name for prize in tour.prizes if prize.needs is None]
        self._starts = [0.0]  # of the beats so far
        context.audio.play(SOUNDS[BEATEN])

    @property
    def _beat(self) -> int:
        return len(self._starts) - 1

    def handle(self, intent: Intent) -> Leave | None:
        return super().handle(intent) if self.age >= DEAF_SECONDS else None

    def update(self, dt: float) -> Leave | None:
        is_due = self.age - self._starts[-1] >= BEAT_SECONDS and not self.context.speech.is_busy
        if is_due and self._beat < CROWNED:
            self._starts.append(self.age)
            self.context.audio.play(SOUNDS[self._beat])
        return super().update(dt)

    def buttons(self) -> list[Button]:
        label = say("tour.ending.go_on" if self._beat == CROWNED else "tour.ending.skip")
        return [Button("leave", self.footer(1)[0], label, self.back, icon="arrow")]

    def spoken(self, written: list[str]) -> list[str]:
        """Say who speaks each line."""
        if self._beat == CROWNED:
            return written
        line = LINES[self._beat]
        speaker = say(f"rival.{'demon' if self._beat <= CAGED else line}.name")
        return [labelled(speaker, say(f"tour.ending.{line}"))]

    def paint(self, pen: Pen) -> None:
        style = pen.style
        stage = style.area(2, 22, 96, 32) if style.portrait else style.area(16, 22, 68, 40)
        side = min(stage.h, stage.w // 2)
        player, demon = (centred(half.center, side, side) for half in columns(stage, 2))
        self._paint_player(pen, player)
        self._paint_demon(pen, demon)
        places = self._paint_crowd(pen)
        if self._beat == CROWNED:
            self._paint_news(pen)
            return
        speaker = places.get(LINES[self._beat], demon)
        bubble = centred((speaker.centerx, speaker.top - pen.px(6.5)), pen.px(62), pen.px(9))
        bubble.clamp_ip(inset(style.screen, pen.px(2)))
        draw_speech(pen, bubble, say(f"tour.ending.{LINES[self._beat]}"), speaker.centerx, LABEL)

    def _progress(self, beat: int, seconds: float, ease: Ease, delay: float = 0) -> float:
        """Go from 0 to 1 during a beat or, with reduced motion, at its start."""
        if beat > self._beat:
            return 0
        if self.context.style.reduced_motion:
            return 1
        return Tween(self._starts[beat] + delay, seconds, ease).at(self.age)

    def _paint_player(self, pen: Pen, box: Rect) -> None:
        character = character_of(self._player)
        mood = (Mood.KEEN, Mood.GLOATING, Mood.HAPPY, Mood.DOUBTING, Mood.CHEERING)[self._beat]
        if self._beat == CROWNED:
            pen.image(props.halo(box.h * 3 // 2, GOLD), box.center)
        draw_character(pen, character, box, Pose(mood, (1, 0)))
        if self._beat == CROWNED:
            (x, y), side = head_top(character, box), box.h // 4
            drop = box.h / 2 * (1 - self._progress(CROWNED, 0.6, overshoot))
            pen.image(props.outlined("crown", side, GOLD), (x, y - side * 0.3 - drop))

    def _paint_demon(self, pen: Pen, box: Rect) -> None:
        """The card rises behind him, and he is drawn into it."""
        if self._beat == BEATEN:
            draw_character(pen, DEMON, box, Pose(Mood.ANGRY, (-1, 0)))
            return
        caught = self._progress(CAGED, 1.4, ease_in_out, delay=0.8)
        card = art.card_back(box.h * 9 // 10, CAGE if caught == 1 else "lava")
        pen.image(card, box.center, scale=self._progress(CAGED, 0.5, overshoot))
        if caught < 1:
            pen.image(portrait(DEMON, box.h, Pose(Mood.TERRIFIED)), box.center, scale=1 - caught)
        if 0 < caught < 1:
            particles.vortex(pen, "suit_diamonds", DANGER, box.center, box.h * 0.7, caught)

    def _paint_crowd(self, pen: Pen) -> dict[str | None, Rect]:
        """The rivals fade in and hop. Return where each stands, by face."""
        style, places = pen.style, {}
        if style.portrait:
            lines = rows(style.area(3, 62, 94, 27), 2)
            cells = [cell for line in lines for cell in columns(line, len(CROWD) // 2)]
        else:
            cells = columns(style.area(3, 66, 94, 21), len(CROWD))
        for index, (seat, cell) in enumerate(zip(self._crowd, cells, strict=False)):
            box = places[seat.face] = centred(cell.center, min(cell.size), min(cell.size))
            if arrived := self._progress(MOUSE, 0.5, ease_out, delay=0.05 * index):
                self._paint_rival(pen, seat, box, index, round(255 * arrived))
        return places

    def _paint_rival(self, pen: Pen, seat: Seat, box: Rect, index: int, alpha: int) -> None:
        mood = Mood.HAPPY
        if self._beat == CROWNED:
            mood = Mood.CHEERING
            if not pen.style.reduced_motion:
                box = box.move(0, -pen.px(2) * breath(self.age + index / 3, 0.9, steps=6))
        elif seat.face == LINES[self._beat]:
            mood = Mood.NERVOUS if self._beat == MOUSE else Mood.GLOATING
        draw_character(pen, character_of(seat), box, Pose(mood, (0, -1)), alpha)

    def _paint_news(self, pen: Pen) -> None:
        style = pen.style
        title, prize = rows(style.area(4, 2, 92, 15), (3, 2))
        pen.headline(say("tour.result.finished"), title, HEADING + 1, GOLD)
        for name in self._prizes:
            news = say("tour.result.prize", prize=say(f"wardrobe.prize.{name}"))
            pen.text(news, prize, LABEL, outlined=True)
        if (shower := self._progress(CROWNED, 2.5, ease_out)) < 1:
            particles.burst(pen, "star", GOLD, style.screen.center, style.screen.w / 2, shower, 30)
