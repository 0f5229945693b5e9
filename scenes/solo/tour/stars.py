"""The last page of a Tour game's results: the stars, one by one, and what they have opened."""

from functools import partial

from pygame import Rect

from game.play import Match
from game.solo.tour.goals import PLAYER
from game.solo.tour.road import StarsEarned, Stop, Tour
from game.solo.tour.stars import STARS, WIN, judge
from game.solo.tour.tables import TourTable

from ...input.intents import Intent
from ...kit import particles, props
from ...kit.cast import Mood, Pose, character_of, draw_character
from ...kit.colours import GOLD, PAPER, SAFE
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import centred, columns, inset, rows, split_square
from ...kit.style import BODY, LABEL
from ...kit.text.words import say
from ...kit.timeline import Tween, overshoot
from ...kit.widgets.buttons import Button, placed
from ...kit.widgets.screen import Screen
from ...stage.routes import ToEnding, ToTour, ToWardrobe
from ...stage.scene import Leave, Push, Reset
from .parts import draw_prize, draw_speech, sit_down
from .wording import star_texts, title_of

STAR_SECONDS = 0.6  # between one star's reveal and the next
ALL_SHOWN = STAR_SECONDS * (STARS + 1)
SPARK_SECONDS = 0.9
HOST = PLAYER + 1  # the seat of the first rival


def stars_after(context: Context, match: Match, before: StarsEarned) -> "Stars | None":
    """Return the screen for this game's stars, unless its table's file has gone meanwhile."""
    tour, table = context.store.tour.value, context.store.tour.table_of(match.record)
    return Stars(context, tour, table, match, before) if table else None


class Stars(Screen):
    """Reveals the three stars, lets the host have the last word, and leads back to the map."""

    def __init__(
        self, context: Context, tour: Tour, table: TourTable, match: Match, before: StarsEarned
    ) -> None:
        """`before` holds the player's stars as they were before this game."""
        super().__init__(context)
        self._tour, self._table, self._match = tour, table, match
        self._stop = next(stop for stop in tour.road + tour.extras if stop.name == table.name)
        self.theme = table.theme
        self._verdict = judge(table, match.record)
        self._had = frozenset(before.get(table.name, ()))
        after = {**before, table.name: self._had | self._verdict.stars}
        self._opened = tour.open_stops(after)[len(tour.open_stops(before)) :]
        self._prizes = [p for p in tour.prizes_won(after) if p not in tour.prizes_won(before)]
        self._is_finale = tour.is_finished(after) and not tour.is_finished(before)
        self._ending_is_due = self._is_finale
        self._next = self._next_stop(after)
        self._news = self._list_news(after)
        self._shown = 0.0  # seconds of the reveal, which follows the speed option

    def handle(self, intent: Intent) -> Leave | None:
        """A press during the reveal only finishes it."""
        if self._shown < ALL_SHOWN:
            if intent.is_press:
                self._shown = ALL_SHOWN
            return None
        return super().handle(intent)

    def back(self) -> Leave | None:
        return Reset(ToTour(self._table.name))

    def update(self, dt: float) -> Leave | None:
        before, play = self._shown, self.context.audio.play
        self._shown += dt * self.context.settings.speed
        for star in range(STARS):
            if before < _moment_of(star) <= self._shown:
                play("award" if star in self._verdict.stars else "tick")
        if self._shown >= ALL_SHOWN and self._ending_is_due:
            self._ending_is_due = False
            return Push(ToEnding())
        if before < ALL_SHOWN <= self._shown and self._prizes:
            play("highscore")
        return super().update(dt)

    def buttons(self) -> list[Button]:
        """Return the ways on. The first is the likeliest: a new table, or else another try."""
        if self._shown < ALL_SHOWN:  # they would give the stars away
            return []
        again = partial(sit_down, self.context, self._stop.table or self._table)
        buttons = [Button("again", Rect(), say("tour.result.again"), again, icon="play")]
        if self._next:
            onward = partial(Reset, ToTour(self._next.name))
            buttons.insert(0, Button("next", Rect(), say("tour.result.next"), onward, icon="arrow"))
        else:
            to_map = say("tour.result.map")
            buttons.append(Button("map", Rect(), to_map, self.back, icon="arrow", turn=180))
        if self._prizes:
            dress, label = partial(Push, ToWardrobe()), say("tour.wardrobe")
            buttons.append(Button("wardrobe", Rect(), label, dress, icon="hanger", colour=GOLD))
        return placed(buttons, self.footer(len(buttons)))

    def paint(self, pen: Pen) -> None:
        style = pen.style
        self.title(pen, title_of(self._tour, self._stop))
        if style.portrait:
            stars, host = style.area(3, 11, 94, 27), style.area(6, 40, 88, 28)
            news = style.area(3, 70, 94, 20)
        else:
            stars, host = style.area(8, 14, 84, 38), style.area(4, 53, 43, 34)
            news = style.area(49, 56, 43, 29)
        for star, box in enumerate(columns(stars, STARS, pen.px(2))):
            self._paint_star(pen, box, star)
        self._paint_host(pen, host)
        if self._shown >= ALL_SHOWN:
            self._paint_news(pen, news)

    def spoken(self, written: list[str]) -> list[str]:
        """Once all is revealed, say which stars the player has, and what they have opened."""
        lines = [title_of(self._tour, self._stop)]
        if self._shown < ALL_SHOWN:
            return lines
        for star, goal in enumerate(star_texts(self._table)):
            key = "star_won" if star in self._had | self._verdict.stars else "star_open"
            lines.append(say(f"speech.screen.{key}", goal=goal))
        return [*lines, self._last_word(), *self._news]

    def _paint_star(self, pen: Pen, box: Rect, star: int) -> None:
        since = self._shown - _moment_of(star)
        won, had = since >= 0 and star in self._verdict.stars, star in self._had
        pen.plate(box, line=GOLD if won else None, bold=won)
        picture, words, note = rows(inset(box, pen.px(1.6)), (11, 5, 3))
        side = min(picture.size) * 9 // 10
        place, moves = centred(picture.center, side, side), won and not pen.style.reduced_motion
        if won:
            pen.image(props.halo(side * 3 // 2, GOLD), picture.center)
        pop = Tween(0, 0.3, overshoot).at(since) if moves else 1
        pen.star(place, won or had, scale=pop)
        if moves and since < SPARK_SECONDS:
            particles.burst(pen, "spark", GOLD, place.center, side * 1.2, since / SPARK_SECONDS, 12)
        pen.text(star_texts(self._table)[star], words, BODY + 1)
        if since < 0:
            return
        if had:
            pen.text(say("tour.result.had"), note, BODY, pen.style.quiet)
        elif won:
            pen.headline(say("tour.result.new"), note, LABEL, SAFE)
        elif star != WIN:
            reached, goal = self._verdict.reached[star - 1], self._table.goals[star - 1]
            progress = say("tour.result.reached", n=reached, of=goal.target)
            pen.text(progress, note, BODY, pen.style.quiet)

    def _paint_host(self, pen: Pen, box: Rect) -> None:
        """The player and the host face each other, and the host says what it thinks."""
        player, host = self.context.dressed(self._match.seats[0]), self._match.seats[1]
        speech, floor = rows(box, (2, 5), pen.px(1))
        side = min(floor.h, floor.w // 2)
        left, right = (centred(half.center, side, side) for half in columns(floor, 2))
        is_over = self._shown >= ALL_SHOWN
        own_mood, hosts_mood = Mood.NERVOUS, Mood.CALM
        if is_over:
            own_mood = Mood.CHEERING if self._verdict.stars else Mood.SAD
            hosts_mood = Mood.SHOCKED if PLAYER in self._match.state.winners() else Mood.GLOATING
        draw_character(pen, character_of(player), left, Pose(own_mood, (1, 0)))
        draw_character(pen, character_of(host), right, Pose(hosts_mood, (-1, 0)))
        if is_over:
            draw_speech(pen, speech, self._last_word(), right.left)

    def _last_word(self) -> str:
        face, winners = self._table.rivals[0].face, self._match.state.winners()
        if PLAYER in winners:
            return say(f"rival.{face}.lost")
        return say(f"rival.{face}.won" if HOST in winners else "tour.result.both_lost")

    def _paint_news(self, pen: Pen, box: Rect) -> None:
        if not self._prizes:  # it is only as tall as its lines
            box = centred(box.center, box.w, pen.px(4 + 8 * len(self._news))).clip(box)
        pen.plate(box, line=GOLD if self._is_finale else None)
        free = inset(box, pen.px(2))
        if self._prizes:
            side = min(free.h, free.w // 3)
            picture, rest = split_square(centred(free.center, free.w, side), pen.px(1))
            draw_prize(pen, picture, self._prizes[-1].name, self._match.seats[PLAYER - 1])
            free = Rect(rest.x, free.y, rest.w, free.h)
        for index, row in enumerate(rows(free, len(self._news))):
            pen.text(self._news[index], row, BODY + 1, GOLD if index == 0 else PAPER)

    def _list_news(self, after: StarsEarned) -> list[str]:
        news = []
        if self._is_finale:
            news.append(say("tour.result.finished"))
        if self._verdict.stood_in:
            news.append(say("tour.result.stood_in"))
        if self._prizes:
            prize = say(f"wardrobe.prize.{self._prizes[-1].name}")
            news.append(say("tour.result.prize", prize=prize))
        stars = self._tour.stars(after)
        shut = [stop for stop in self._tour.road if stop.needs > stars]
        if self._opened:
            news.append(say("tour.result.opened", title=title_of(self._tour, self._opened[0])))
        elif shut and self._stop in self._tour.road and not self._next:
            news.append(say("tour.result.needs", n=shut[0].needs - stars))
        return news or [say("tour.result.total", n=stars, of=STARS * len(self._tour.road))]

    def _next_stop(self, after: StarsEarned) -> Stop | None:
        """The first table further along the road that is open and has given no star yet."""
        stops = self._tour.open_stops(after)
        further = stops[stops.index(self._stop) + 1 :] if self._stop in stops else []
        return next((stop for stop in further if not after.get(stop.name)), None)


def _moment_of(star: int) -> float:
    return STAR_SECONDS * (star + 1)
