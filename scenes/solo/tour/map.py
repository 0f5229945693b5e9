"""The Tour's map: choose a table, see what it asks, and sit down."""

from functools import partial
from pathlib import Path

from pygame import Rect

from game.play import Record
from game.solo.tour.games import table_name
from game.solo.tour.road import StarsEarned, Stop, Tour
from game.solo.tour.stars import STARS
from game.solo.tour.tables import THEMES

from ...input.intents import DIRECTIONS, Action, Intent
from ...kit.cast import Mood, Pose, character_of, draw_character
from ...kit.colours import GOLD, MIST
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import columns, inset
from ...kit.seating import colour_of
from ...kit.style import HEADING, TITLE
from ...kit.text.fonts import drawable
from ...kit.text.words import say, shown_name, shown_names
from ...kit.timeline import Tween, ease_in_out
from ...kit.widgets.buttons import Button, placed
from ...kit.widgets.screen import Screen
from ...stage.routes import ToEnding, ToWardrobe
from ...stage.scene import Leave, Push
from .briefing import draw_briefing, draw_problem
from .parts import draw_star_count, sit_down
from .road import STOPS_ON_A_PAGE, Marker, RoadPlan, draw_marker, draw_road
from .wording import star_texts, title_of, words_of

HOP_SECONDS = 0.22
BLINK_EVERY, BLINK_SECONDS = 3.3, 0.12


class TourMap(Screen):
    """Moving along the road selects a table. Moving across it goes through the buttons."""

    def __init__(self, context: Context, table: str | None = None) -> None:
        """`table` names the one to select. Without it, the map suggests where to play next."""
        super().__init__(context)
        self._chosen = table
        self._lay_out(context.store.tour.value)
        context.store.tour.refresh()  # its author may have edited a table
        context.progress.refresh()
        self._saves = context.store.ask_for_saves()
        self.theme = self._page_theme()

    @property
    def selected(self) -> Stop:
        chosen = next((stop for stop in self._stops if stop.name == self._chosen), None)
        return chosen or self._tour.next_stop(self._earned) or self._stops[0]

    @property
    def _earned(self) -> StarsEarned:
        return self.context.profile.stars

    @property
    def _page(self) -> tuple[Stop, ...]:
        selected = self.selected
        return next(page for page in self._pages if selected in page)

    def handle(self, intent: Intent) -> Leave | None:
        if intent.action in DIRECTIONS:
            along, across = DIRECTIONS[intent.action]
            if self.context.style.portrait:
                along, across = across, along
            if along:
                self._walk(along)
            else:
                self.cursor.cycle(self._footer_buttons(), across)
            return None
        if intent.action is Action.TAP:
            plan = self._plan()
            for index, stop in enumerate(self._page):
                if plan.box(index).collidepoint(intent.pos):
                    self._select(stop)
                    return None
        return super().handle(intent)

    def update(self, dt: float) -> Leave | None:
        """Show each page in its own theme, and the tables as they were last read."""
        self.context.follow_renames()
        if self.context.store.tour.value is not self._tour:
            self._lay_out(self.context.store.tour.value)
        self.theme = self._page_theme()
        return super().update(dt)

    def buttons(self) -> list[Button]:
        buttons, number = self._footer_buttons(), self._pages.index(self._page)
        _, earlier, _, later, _ = self._header()
        if number > 0:
            turn_back = partial(self._select, self._pages[number - 1][0])
            buttons.append(Button("earlier", earlier, press=turn_back, icon="arrow", turn=180))
        if number + 1 < len(self._pages):
            turn_on = partial(self._select, self._pages[number + 1][0])
            buttons.append(Button("later", later, press=turn_on, icon="arrow"))
        return buttons

    def paint(self, pen: Pen) -> None:
        stop, player, earned = self.selected, self.context.player, self._earned
        self._paint_road(pen)
        name, _, title, _, count = self._header()
        region = self.theme if stop in self._tour.road else "extras"
        pen.headline(say(f"tour.region.{region}"), title, TITLE)
        pen.plate(name)
        room = inset(name, pen.px(1.5), 0)
        pen.headline(shown_name(player.name), room, HEADING, colour_of(player))
        draw_star_count(pen, count, self._tour.stars(earned), STARS * len(self._tour.road))
        area = pen.style.area
        panel = area(3, 69, 94, 22) if pen.style.portrait else area(3, 60.5, 94, 26.5)
        if stop.table:
            stars, box = frozenset(earned.get(stop.name, ())), (*panel.topleft, *panel.size)
            draw_briefing(pen, box, title_of(self._tour, stop), stop.table, player, stars)
        elif stop.unread:
            pen.plate(panel)
            pen.text(_unread_notice(stop.unread), inset(panel, pen.px(2.4)), HEADING)
        else:
            draw_problem(pen, panel, stop.problem)

    def spoken(self, written: list[str]) -> list[str]:
        """Describe the selected table, and say which of its stars have been won."""
        stop, tour, earned = self.selected, self._tour, self._earned
        stars = say("speech.screen.stars", n=tour.stars(earned), of=STARS * len(tour.road))
        way = "tour_upright" if self.context.style.portrait else "tour"
        lines = [say("menu.tour"), stars, say(f"speech.screen.{way}")]
        if stop.unread:
            return [*lines, _unread_notice(stop.unread)]
        if not stop.table:
            return [*lines, say("tour.broken"), say("tour.broken_fix"), stop.problem]
        about = [title_of(tour, stop), words_of(stop.table, "twist")]
        about += shown_names(stop.table.seats(self.context.player)[1:])
        for star, goal in enumerate(star_texts(stop.table)):
            key = "star_won" if star in earned.get(stop.name, ()) else "star_open"
            about.append(say(f"speech.screen.{key}", goal=goal))
        return [*lines, "\n".join(about)]  # as one, so that each table is told in full

    def _lay_out(self, tour: Tour) -> None:
        self._tour, self._stops = tour, tour.road + tour.extras
        self._pages = _in_pages(tour.road) + _in_pages(tour.extras)
        self._hop, self._hopped_from = Tween(), 0

    def _paint_road(self, pen: Pen) -> None:
        page, plan, still = self._page, self._plan(), pen.style.reduced_motion
        here, on_road = page.index(self.selected), page[0] in self._tour.road
        comes = on_road and page is not self._pages[0]
        goes = on_road and page[-1] is not self._tour.road[-1]
        onward = self._stops[self._stops.index(page[0]) :][: len(page) + 1]
        draw_road(pen, plan, len(page), sum(map(self._is_open, onward)), (comes, goes))
        blink = not still and self.age % BLINK_EVERY > BLINK_EVERY - BLINK_SECONDS
        for index, stop in enumerate(page):
            pose = Pose(Mood.GLOATING, (-1, 0), blink) if index == here else None
            marker = self._marker(stop, is_chief=on_road and index == STOPS_ON_A_PAGE - 1)
            draw_marker(pen, plan.places[index], plan.platform, marker, pose)
        box = plan.player_box(self._hopped_from, here, 1 if still else self._hop.at(self.age))
        mood = Mood.KEEN if self._is_open(self.selected) else Mood.NERVOUS
        dressed = self.context.dressed(self.context.player)
        draw_character(pen, character_of(dressed), box, Pose(mood, (1, 0)))

    def _marker(self, stop: Stop, is_chief: bool) -> Marker:
        host, theme = None, self._page_theme()
        if stop.table:
            host, theme = character_of(stop.table.seats(self.context.player)[1]), stop.table.theme
        needs = None if self._is_open(stop) else stop.needs
        return Marker(host, theme, frozenset(self._earned.get(stop.name, ())), needs, is_chief)

    def _footer_buttons(self) -> list[Button]:
        stop = self.selected
        play = Button("play", Rect(), say("tour.play"), self._play, icon="play")
        if not stop.table:
            play.icon, play.colour = "warning", MIST
        elif not self._is_open(stop):
            play.label, play.icon, play.colour = say("tour.locked", n=stop.needs), "lock", MIST
        dress = partial(Push, ToWardrobe())
        wardrobe = Button("wardrobe", Rect(), say("tour.wardrobe"), dress, icon="hanger")
        buttons = [play, wardrobe, self.back_button(Rect())]
        if save := self._save_at(stop):
            play.label, play.press = say("unfinished.resume"), partial(self.context.resume, save)
            buttons.insert(1, Button("afresh", Rect(), say("unfinished.afresh"), self._play))
        elif self._tour.is_finished(self._earned) and stop is self._tour.road[-1]:
            watch, label = partial(Push, ToEnding()), say("tour.ending.title")
            buttons.insert(1, Button("ending", Rect(), label, watch, icon="crown", colour=GOLD))
        if self.context.style.portrait and len(buttons) > 3:  # they leave no room for icons
            for button in buttons:
                button.icon = ""
        return placed(buttons, self.footer(len(buttons)))

    def _save_at(self, stop: Stop) -> Record | None:
        """Return the player's unfinished game at this table, if the table can be played."""
        if not (stop.table and self._is_open(stop)):
            return None
        saves = self._saves.value or self.context.store.saves_so_far()
        here = (save for save in saves if table_name(save) == stop.name)
        return next(filter(self.context.is_players, here), None)

    def _header(self) -> list[Rect]:
        """Boxes for the player's name, an arrow, the title, an arrow and the count of stars."""
        style = self.context.style
        if style.portrait:
            name, count = columns(style.area(15, 6.5, 70, 4), 2, style.px(2))
            return [name, *columns(style.area(8, 1, 84, 5), (1, 6, 1), style.px(1)), count]
        return columns(style.area(3, 2, 94, 8.5), (4, 1, 7, 1, 4), style.px(3))

    def _plan(self) -> RoadPlan:
        style = self.context.style
        area = style.area(4, 11, 92, 57.5) if style.portrait else style.area(2, 12, 96, 47.5)
        return RoadPlan(area, style.portrait)

    def _page_theme(self) -> str:
        tables = (stop.table for stop in (self.selected, *self._page) if stop.table)
        return next((table.theme for table in tables), THEMES[0])

    def _is_open(self, stop: Stop) -> bool:
        return stop.needs <= self._tour.stars(self._earned)

    def _walk(self, by: int) -> None:
        index = self._stops.index(self.selected) + by
        if 0 <= index < len(self._stops):
            self._select(self._stops[index])

    def _select(self, stop: Stop) -> None:
        page, left = self._page, self.selected
        self._chosen, self.cursor.key = stop.name, "play"
        self.context.audio.play("move")
        if stop in page and stop is not left:
            self._hop = Tween(self.age, HOP_SECONDS, ease_in_out)
            self._hopped_from = page.index(left)
        else:
            self._hop = Tween()

    def _play(self) -> Leave | None:
        stop = self.selected
        if stop.table and self._is_open(stop):
            return sit_down(self.context, stop.table)
        self.context.audio.play("deny")
        return None


def _unread_notice(path: Path) -> str:
    return say("notice.unreadable", file=drawable(path.name))


def _in_pages(stops: tuple[Stop, ...]) -> list[tuple[Stop, ...]]:
    starts = range(0, len(stops), STOPS_ON_A_PAGE)
    return [stops[start : start + STOPS_ON_A_PAGE] for start in starts]
