"""The wardrobe: what the player's character wears, and the backs of their cards."""

from functools import partial

from pygame import Rect

from game.solo.tour.road import CARD_BACKS, Prize
from game.solo.tour.stars import STARS

from ...kit import art, props
from ...kit.cast import DEMON, Mood, Pose, character_of, draw_character
from ...kit.colours import GOLD, PAPER, SAFE
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import centred, columns, grid, inset, rows
from ...kit.style import BODY, HEADING, LABEL
from ...kit.text.words import labelled, say
from ...kit.widgets.buttons import Button
from ...kit.widgets.screen import Screen
from ...stage.canvas import Canvas
from .parts import NO_CLOTHES, USUAL_BACK, draw_prize, draw_star_count

CHEER_SECONDS = 0.9
LOCKED_ALPHA = 70
_BEAT_THE_DEMON = "feat.demon_tamer.about"


class Wardrobe(Screen):
    """Every prize is on show, with the stars that it needs. A press puts one on."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        tour = context.store.tour.value
        self._tour, self._progress, self._player = tour, context.progress, context.player
        self._clothes, self._backs = [Prize(NO_CLOTHES, 0)], [Prize(USUAL_BACK, 0)]
        for prize in tour.prizes:
            shelf = self._backs if prize.name in CARD_BACKS else self._clothes
            shelf.append(prize)
        self._cheer_until = 0.0
        self.cursor.key, _ = self._chosen()

    def buttons(self) -> list[Button]:
        buttons = [
            Button(prize.name, box, press=partial(self._choose, prize), spoken=self._name(prize))
            for prize, box in self._shelves()
        ]
        return [*buttons, self.back_button(*self.footer(1))]

    def paint(self, pen: Pen) -> None:
        """Draw the character in front of a fan of its cards, and the name of the lit prize."""
        style = pen.style
        self.title(pen, say("wardrobe.title"))
        count = style.area(32, 9.5, 36, 4) if style.portrait else style.area(77, 3, 20, 8.5)
        draw_star_count(pen, count, self._stars(), STARS * len(self._tour.road))
        area = style.area(10, 14, 80, 31) if style.portrait else style.area(3, 14, 36, 72)
        stage, caption = rows(area, (6, 1))
        side, profile = min(stage.size), self.context.profile
        pen.image(props.halo(side, GOLD), stage.center)
        for way in (-1, 1):
            card = art.tilted_card(None, side * 11 // 20, -16 * way, profile.card_back)
            pen.image(card, (stage.centerx + way * side * 0.26, stage.centery - side * 0.12))
        body = centred((stage.centerx, stage.centery + side * 0.12), side * 0.72, side * 0.72)
        pose = Pose(Mood.CHEERING if self.age < self._cheer_until else Mood.HAPPY)
        draw_character(pen, character_of(self.context.dressed(self._player)), body, pose)
        if self.cursor.key != "back":
            pen.headline(say(f"wardrobe.prize.{self.cursor.key}"), caption, HEADING + 1)
        clothes_title, _, backs_title, _ = self._areas()
        pen.headline(say("wardrobe.clothes"), clothes_title, LABEL, left=True)
        pen.headline(say("wardrobe.backs"), backs_title, LABEL, left=True)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        pen, chosen = Pen(canvas, self.context.style), self._chosen()
        for prize, box in self._shelves():
            picture = inset(box, pen.px(1))
            is_locked = self._is_locked(prize)
            draw_prize(pen, picture, prize.name, self._player, LOCKED_ALPHA if is_locked else 255)
            if is_locked:
                _draw_price(pen, picture, prize.needs)
            if prize.name in chosen:
                tick = props.outlined("check", pen.px(4.5), SAFE)
                pen.image(tick, (box.right - pen.px(2), box.top + pen.px(2)))

    def spoken(self, written: list[str]) -> list[str]:
        """Give the title and the stars. Each prize is named by its button."""
        stars = say("speech.screen.stars", n=self._stars(), of=STARS * len(self._tour.road))
        return [say("wardrobe.title"), stars]

    def _name(self, prize: Prize) -> str:
        """What speech calls a prize: its shelf, its name, and whether it is locked or chosen."""
        shelf = say("wardrobe.backs" if prize in self._backs else "wardrobe.clothes")
        name = labelled(shelf, say(f"wardrobe.prize.{prize.name}"))
        if self._is_locked(prize):
            price = say("tour.locked", n=prize.needs) if prize.needs else say(_BEAT_THE_DEMON)
            return f"{name}\n{price}"
        return f"{name}\n{say('speech.screen.chosen')}" if prize.name in self._chosen() else name

    def _areas(self) -> list[Rect]:
        """A heading and a shelf for the things to wear, and the same for the card backs."""
        style = self.context.style
        area = style.area(4, 46, 92, 44) if style.portrait else style.area(42, 14, 55, 72)
        return rows(area, (1, 6.6, 1, 2.9), style.px(0.6))

    def _shelves(self) -> list[tuple[Prize, Rect]]:
        _, clothes, _, backs = self._areas()
        gap = self.context.style.px(1.2)
        boxes = zip(self._clothes, grid(clothes, 4, 2, gap), strict=False)
        return [*boxes, *zip(self._backs, columns(backs, len(self._backs), gap), strict=True)]

    def _stars(self) -> int:
        return self._tour.stars(self.context.profile.stars)

    def _is_locked(self, prize: Prize) -> bool:
        won = self._tour.prizes_won(self.context.profile.stars)
        return prize in self._tour.prizes and prize not in won

    def _chosen(self) -> tuple[str, str]:
        """What is worn, and the card back. A prize that this game does not have counts as none."""
        profile, known = self.context.profile, [p.name for p in self._tour.prizes]
        wearing = profile.wearing if profile.wearing in known else NO_CLOTHES
        return wearing, profile.card_back if profile.card_back in known else USUAL_BACK

    def _choose(self, prize: Prize) -> None:
        if self._is_locked(prize):
            self.context.audio.play("deny")
            return
        self._cheer_until = self.age + CHEER_SECONDS
        choice = "" if prize.name in (NO_CLOTHES, USUAL_BACK) else prize.name
        if prize in self._backs:
            self._progress.choose_card_back(self._player.name, choice)
        else:
            self._progress.wear(self._player.name, choice)


def _draw_price(pen: Pen, box: Rect, stars: int | None) -> None:
    lock, price = rows(centred(box.center, pen.px(9), pen.px(9.5)), 2)
    pen.image(props.outlined("lock", lock.h, PAPER), lock.center)
    if stars is None:
        draw_character(pen, DEMON, centred(price.center, price.h * 1.4, price.h * 1.4))
        return
    figure, star = columns(price, (3, 2))
    pen.headline(str(stars), figure, BODY + 1)
    pen.star(star, earned=True)
