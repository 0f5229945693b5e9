"""Which scene each route opens. This is the only module that knows every scene.

Scenes are imported late, so that the main menu appears sooner.
"""

import gc
import itertools
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any

from game.play import Match
from game.text.catalogue import read_english_ahead

from .kit.context import Context
from .menus.main_menu import Menu
from .stage import routes
from .stage.scene import Scene

if TYPE_CHECKING:
    from .kiosk.host import KioskHost

Directory = dict[type[routes.Route], Callable[[Any], Scene]]
QUIET_FRAMES = 3  # that the first screen has to itself
IMPORT_SECONDS = 0.002  # of each frame after those
# Those that others import come first, so that no single import is a big one.
AHEAD = (
    "kit", "table.layout", "table.animation", "table.view", "table.modes", "table", "results",
    "menus", "solo.daily", "solo.profile", "solo.review", "solo.tour", "solo", "lobby",
)  # fmt: skip


def import_ahead() -> Iterator[None]:
    """Import a few of the scenes in each frame, so that the first game opens without a stall."""
    yield from itertools.repeat(None, QUIET_FRAMES)
    yield from read_english_ahead()
    started = time.perf_counter()
    for package in AHEAD:
        module = import_module(f".{package}", __package__)
        for found in iter_modules(module.__path__):
            if time.perf_counter() > started + IMPORT_SECONDS:
                yield None
                started = time.perf_counter()
            import_module(f"{module.__name__}.{found.name}")
    # All this lives as long as the game does. Searching it for garbage would stall a frame.
    gc.freeze()


def game_scene(context: Context, route: routes.Route) -> Scene:
    """Build the scene that a route leads to in the ordinary game."""
    if isinstance(route, routes.ToHome):
        return Menu(context)
    return _game_directory(context)[type(route)](route)


def kiosk_scene(host: "KioskHost", route: routes.Route) -> Scene:
    """Build the scene that a route leads to in the kiosk."""
    return _kiosk_directory(host)[type(route)](route)


def _game_directory(context: Context) -> Directory:
    from .lobby.naming import Naming
    from .lobby.scene import Lobby
    from .menus.house_rules import HouseRules
    from .menus.how_to_play import HowToPlay
    from .menus.languages import Languages
    from .menus.missing_bot import MissingBot
    from .menus.options import Options
    from .menus.remapping import Remapping
    from .menus.replays import Replays
    from .menus.statistics import Statistics
    from .menus.unplugged import Unplugged
    from .solo.daily.calendar import Calendar
    from .solo.daily.dealing import Dealing
    from .solo.player import PlayerChoice
    from .solo.profile.scene import PlayerPage
    from .solo.quick_game import QuickGame
    from .solo.review.scene import ReviewScreen
    from .solo.tour.map import TourMap
    from .solo.tour.stars import stars_after
    from .solo.tour.wardrobe import Wardrobe
    from .table.modes.live import couch_game
    from .table.modes.replay import Replay
    from .table.modes.still import Still
    from .table.modes.tutorial import Tutorial
    from .table.scene import Table

    return {
        routes.ToLobby: lambda to: Lobby(context, to.device),
        routes.ToNaming: lambda to: Naming(context, to.name, to.taken),
        routes.ToHouseRules: lambda _: HouseRules(context),
        routes.ToTable: lambda to: _themed(Table(couch_game(context, to.match)), context, to.match),
        routes.ToTutorial: lambda to: Table(Tutorial(context, to.chapter)),
        routes.ToReplay: lambda to: Table(Replay(context, to.record, to.paused_at)),
        routes.ToReview: lambda to: ReviewScreen(context, to.record, to.begun),
        routes.ToStill: lambda to: Table(Still(context, to.record)),
        routes.ToPause: lambda to: _pause(context, to),
        routes.ToMissingBot: lambda to: MissingBot(context, to.match, to.seat, to.failure),
        routes.ToUnplugged: lambda to: Unplugged(context, to.match, to.seat),
        routes.ToResults: lambda to: _results(context, to.match),
        routes.ToHelp: lambda to: HowToPlay(context, to.rules, to.lessons),
        routes.ToLanguages: lambda _: Languages(context),
        routes.ToOptions: lambda _: Options(context),
        routes.ToControls: lambda _: Remapping(context),
        routes.ToReplays: lambda _: Replays(context),
        routes.ToStatistics: lambda _: Statistics(context),
        routes.ToQuickGame: lambda _: QuickGame(context),
        routes.ToPlayer: lambda _: PlayerChoice(context),
        routes.ToProfile: lambda to: PlayerPage(context, to.name),
        routes.ToCalendar: lambda to: Calendar(context, to.day),
        routes.ToDaily: lambda to: Dealing(context, to.day),
        routes.ToTour: lambda to: TourMap(context, to.table),
        routes.ToStars: lambda to: stars_after(context, to.match, to.before) or TourMap(context),
        routes.ToWardrobe: lambda _: Wardrobe(context),
    }


def _pause(context: Context, to: routes.ToPause) -> Scene:
    """At a table of the Tour, the pause menu also says what earns the stars."""
    from game.solo.tour.games import table_of

    from .menus.pause import Pause
    from .solo.tour.wording import star_texts

    table = table_of(to.match.record, context.own_tables)
    return Pause(context, to.match, to.device, to.seen, stars=star_texts(table) if table else ())


def _results(context: Context, match: Match) -> Scene:
    """Credit a finished round to its players, and offer the ways on that suit its occasion."""
    from .kit.crediting import credit
    from .results.scene import Results

    onward = _after(context, match)  # first, as the Tour compares its stars with those before
    credit(match.record, context.progress, context.news)
    return _themed(Results(context, match, onward, reviewable=True), context, match)


def _themed(scene: Scene, context: Context, match: Match) -> Scene:
    """Return the scene, which takes its table's theme if the match is part of the Tour."""
    from game.solo.tour.games import table_of

    if table := table_of(match.record, context.own_tables):
        scene.theme = table.theme
    return scene


def _after(context: Context, match: Match) -> routes.Route | None:
    """Return where the results lead for the match's occasion. None offers the usual rematches."""
    from game.solo.daily import attempt_of
    from game.solo.tour.games import table_of

    if attempt := attempt_of(match.record):
        return routes.ToCalendar(attempt.day)
    if table_of(match.record, context.own_tables):
        return routes.ToStars(match, context.progress.of(match.seats[0].name).stars)
    return None


def _kiosk_directory(host: "KioskHost") -> Directory:
    """No route here leads to the options, the saves or the way out, so no visitor can."""
    from .kiosk.attract import Closed, HighScores, Title
    from .kiosk.closing import Closing
    from .kiosk.initials import Initials
    from .kiosk.operator import Operator
    from .kiosk.strike import Strike
    from .kiosk.walk_up import WalkUp
    from .menus.how_to_play import HowToPlay
    from .menus.pause import Pause
    from .results.scene import Results
    from .table.modes.demo import Demo
    from .table.modes.live import kiosk_visit
    from .table.scene import Table

    context, visits, sponsor = host.context, host.visits, host.sponsor

    def closing(match: Match) -> Scene:
        results = Results(context, match, onward=routes.ToInitials(match))
        return Closing(context, visits, sponsor, match, results)

    return {
        routes.ToHome: lambda _: Title(context, sponsor),
        routes.ToClosed: lambda _: Closed(context),
        routes.ToDemo: lambda _: Table(Demo(context), sponsor.draw_logo),
        routes.ToScores: lambda to: HighScores(context, sponsor, visits.scores, to.fresh),
        routes.ToLobby: lambda _: WalkUp(context, visits),
        routes.ToWalkUp: lambda to: WalkUp(context, visits, to.seated, to.again),
        routes.ToTable: lambda to: Table(kiosk_visit(context, to.match), sponsor.draw_logo),
        routes.ToPause: lambda to: Pause(context, to.match, to.device, to.seen, locked=True),
        routes.ToHelp: lambda to: HowToPlay(context, to.rules, lessons=False),
        routes.ToResults: lambda to: closing(to.match),
        routes.ToInitials: lambda to: Initials(context, visits, to.match),
        routes.ToOperator: lambda _: Operator(context, visits, sponsor.failures + sponsor.warnings),
        routes.ToStrike: lambda _: Strike(context, visits),
    }
