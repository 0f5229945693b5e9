"""Which scene each route opens in the ordinary game. launch_kiosk.py has the kiosk's routes."""

from collections.abc import Callable
from typing import Any

from game.play import Match, Record
from game.play.record import is_evenings
from game.solo.daily import attempt_of
from game.solo.descent.run import Run, Stage

from .kit.context import Context
from .kit.crediting import credit, profile_at
from .lobby.naming import Naming
from .lobby.scene import Lobby
from .menus.empty_seat import MissingBot, Unplugged
from .menus.house_rules import HouseRules
from .menus.how_to_play import HowToPlay
from .menus.languages import Languages
from .menus.main_menu import Menu
from .menus.options import Options
from .menus.pause import Pause
from .menus.question import Question
from .menus.remapping import Remapping
from .menus.statistics import Statistics
from .results.evening import BetweenGames
from .results.podium import Podium
from .results.scene import Results
from .solo.daily.calendar import Calendar
from .solo.daily.dealing import Dealing
from .solo.descent.choices import Doors, Offer
from .solo.descent.collection import CharmCollection
from .solo.descent.end import RunEnd
from .solo.descent.pause import RunPause
from .solo.descent.start import DescentStart
from .solo.player import PlayerChoice
from .solo.profile.editing import ProfileEditing
from .solo.profile.scene import PlayerPage
from .solo.quick_game import QuickGame
from .solo.replays import Replays
from .solo.review.scene import ReviewScreen
from .solo.tour.ending import Ending
from .solo.tour.map import TourMap
from .solo.tour.stars import stars_after
from .solo.tour.wardrobe import Wardrobe
from .solo.tour.wording import star_texts
from .solo.unfinished import Unfinished
from .stage import routes
from .stage.scene import Scene
from .table.descent.scene import DescentTable
from .table.modes.live import couch_game
from .table.modes.replay import Replay, Still
from .table.modes.retry import Retry
from .table.modes.teach_us import TeachUs
from .table.modes.tutorial import Tutorial
from .table.scene import Table
from .table.tour_table import TableWithGoals

Directory = dict[type[routes.Route], Callable[[Any], Scene]]


def game_scene(context: Context, route: routes.Route) -> Scene:
    return _game_directory(context)[type(route)](route)


def _game_directory(context: Context) -> Directory:
    return {
        routes.ToHome: lambda _: Menu(context),
        routes.ToLobby: lambda to: Lobby(context, to.device),
        routes.ToNaming: lambda to: Naming(context, to.name, to.taken),
        routes.ToHouseRules: lambda _: HouseRules(context),
        routes.ToTable: lambda to: _table(context, to.match),
        routes.ToTeachUs: lambda _: Table(TeachUs(context)),
        routes.ToTutorial: lambda to: Table(Tutorial(context, to.chapter)),
        routes.ToReplay: lambda to: _replay(context, to),
        routes.ToReview: lambda to: ReviewScreen(context, to.record),
        routes.ToRetry: lambda to: _retry(context, to),
        routes.ToStill: lambda to: Table(Still(context, to.record)),
        routes.ToPause: lambda to: _pause(context, to),
        routes.ToMissingBot: lambda to: MissingBot(context, to.match, to.seat, to.failure),
        routes.ToUnplugged: lambda to: Unplugged(context, to.match, to.seat),
        routes.ToResults: lambda to: _results(context, to.match),
        routes.ToEvening: lambda to: BetweenGames(context, to.first),
        routes.ToPodium: lambda _: Podium(context),
        routes.ToHelp: lambda to: HowToPlay(context, to.rules, to.lessons),
        routes.ToLanguages: lambda _: Languages(context),
        routes.ToOptions: lambda _: Options(context),
        routes.ToControls: lambda _: Remapping(context),
        routes.ToReplays: lambda _: Replays(context),
        routes.ToUnfinished: lambda _: Unfinished(context),
        routes.ToQuestion: lambda to: Question(context, to),
        routes.ToProfileEditing: lambda to: ProfileEditing(context, to.name),
        routes.ToStatistics: lambda _: Statistics(context),
        routes.ToQuickGame: lambda _: QuickGame(context),
        routes.ToPlayer: lambda _: PlayerChoice(context),
        routes.ToProfile: lambda to: PlayerPage(context, to.name),
        routes.ToCalendar: lambda to: Calendar(context, to.day),
        routes.ToDaily: lambda to: Dealing(context, to.day),
        routes.ToTour: lambda to: TourMap(context, to.table),
        routes.ToStars: lambda to: stars_after(context, to.match, to.before) or TourMap(context),
        routes.ToEnding: lambda _: Ending(context),
        routes.ToWardrobe: lambda _: Wardrobe(context),
        routes.ToDescent: lambda to: DescentStart(context, to.at_once),
        routes.ToRun: lambda _: _step_of(context, context.descent.run),
        routes.ToRunPause: lambda to: RunPause(context, to.charms),
        routes.ToCollection: lambda _: CharmCollection(context),
    }


def _step_of(context: Context, run: Run | None) -> Scene:
    if run is None:
        return DescentStart(context, at_once=False)
    scenes: dict[Stage, Callable[[Context, Run], Scene]] = {
        Stage.PLAYING: DescentTable,
        Stage.PICKING: Offer,
        Stage.CHOOSING: Doors,
    }
    return scenes.get(run.stage, RunEnd)(context, run)


def _table(context: Context, match: Match) -> Scene:
    """A table of the Tour also shows its goals."""
    live, table = couch_game(context, match), context.store.tour.table_of(match.record)
    return TableWithGoals(context, live, table, star_texts(table)) if table else Table(live)


def _pause(context: Context, to: routes.ToPause) -> Scene:
    """At a table of the Tour, the pause menu also says what earns the stars."""
    table = context.store.tour.table_of(to.match.record)
    return Pause(context, to.match, to.device, to.seen, stars=star_texts(table) if table else ())


def _results(context: Context, match: Match) -> Scene:
    """Credit a finished round to its players, and offer the ways on that suit its occasion."""
    onward = _after(context, match)  # first, as the Tour compares its stars with those before
    credit(match.record, context.progress, context.news)
    context.evening.count(match.record)
    return _themed(Results(context, match, onward, reviewable=True), context, match.record)


def _replay(context: Context, to: routes.ToReplay) -> Scene:
    return _themed(Table(Replay(context, to.record, to.paused_at)), context, to.record)


def _retry(context: Context, to: routes.ToRetry) -> Scene:
    return _themed(Table(Retry(context, to.record, to.mistakes)), context, to.record)


def _themed(scene: Scene, context: Context, record: Record) -> Scene:
    """Return the scene, which takes its table's theme if the game is part of the Tour."""
    if table := context.store.tour.table_of(record):
        scene.theme = table.theme
    return scene


def _after(context: Context, match: Match) -> routes.Route | None:
    """Return where the results lead for the match's occasion. None offers the usual rematches."""
    if is_evenings(match.record):
        return routes.ToEvening()
    if attempt := attempt_of(match.record):
        return routes.ToCalendar(attempt.day)
    if context.store.tour.table_of(match.record):
        return routes.ToStars(match, profile_at(match.record, 1, context.progress).stars)
    return None
