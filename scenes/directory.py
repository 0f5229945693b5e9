"""Which scene each route opens. This is the only module that knows every scene."""

from collections.abc import Callable
from typing import Any

from game.play import Match
from game.room.evening_file import is_evenings
from game.solo.daily import attempt_of
from game.solo.descent.run import Run, Stage

from .kiosk.attract import Closed, HighScores, Title
from .kiosk.closing import Closing
from .kiosk.host import KioskHost
from .kiosk.initials import Initials
from .kiosk.operator import Operator
from .kiosk.prize.claims import Claims
from .kiosk.prize.thanks import Thanks
from .kiosk.strike import Strike
from .kiosk.walk_up import WalkUp
from .kit.context import Context
from .kit.crediting import credit, profile_at
from .lobby.naming import Naming
from .lobby.scene import Lobby
from .menus.house_rules import HouseRules
from .menus.how_to_play import HowToPlay
from .menus.languages import Languages
from .menus.main_menu import Menu
from .menus.missing_bot import MissingBot
from .menus.options import Options
from .menus.pause import Pause
from .menus.question import Question
from .menus.remapping import Remapping
from .menus.statistics import Statistics
from .menus.unplugged import Unplugged
from .results.evening import BetweenGames
from .results.podium import Podium
from .results.scene import Results
from .solo.daily.calendar import Calendar
from .solo.daily.dealing import Dealing
from .solo.descent.collection import CharmCollection
from .solo.descent.doors import Doors
from .solo.descent.end import RunEnd
from .solo.descent.offer import Offer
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
from .table.modes.demo import Demo
from .table.modes.live import couch_game
from .table.modes.replay import Replay
from .table.modes.retry import Retry
from .table.modes.still import Still
from .table.modes.teach_us import TeachUs
from .table.modes.tutorial import Tutorial
from .table.modes.visit_table import VisitTable
from .table.scene import Table
from .table.tour_table import TableWithGoals

Directory = dict[type[routes.Route], Callable[[Any], Scene]]


def game_scene(context: Context, route: routes.Route) -> Scene:
    """Build the scene that a route leads to in the ordinary game."""
    return _game_directory(context)[type(route)](route)


def kiosk_scene(host: KioskHost, route: routes.Route) -> Scene:
    """Build the scene that a route leads to in the kiosk."""
    return _kiosk_directory(host)[type(route)](route)


def _game_directory(context: Context) -> Directory:
    return {
        routes.ToHome: lambda _: Menu(context),
        routes.ToLobby: lambda to: Lobby(context, to.device),
        routes.ToNaming: lambda to: Naming(context, to.name, to.taken),
        routes.ToHouseRules: lambda _: HouseRules(context),
        routes.ToTable: lambda to: _table(context, to.match),
        routes.ToTeachUs: lambda _: Table(TeachUs(context)),
        routes.ToTutorial: lambda to: Table(Tutorial(context, to.chapter)),
        routes.ToReplay: lambda to: Table(Replay(context, to.record, to.paused_at)),
        routes.ToReview: lambda to: ReviewScreen(context, to.record),
        routes.ToRetry: lambda to: Table(Retry(context, to.record, to.mistakes)),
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
    """Return the scene for what a run of the Descent is waiting for."""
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
    return _themed(Results(context, match, onward, reviewable=True), context, match)


def _themed(scene: Scene, context: Context, match: Match) -> Scene:
    """Return the scene, which takes its table's theme if the match is part of the Tour."""
    if table := context.store.tour.table_of(match.record):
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


def _kiosk_directory(host: KioskHost) -> Directory:
    """No route here leads to the options, the saves or the way out, so no visitor can."""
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
        routes.ToWalkUp: lambda to: WalkUp(context, visits, to.seated, to.again, to.gives_way),
        routes.ToTable: lambda to: VisitTable(
            context, to.match, sponsor.draw_logo, visits.note_move
        ),
        routes.ToPause: lambda to: Pause(context, to.match, to.device, to.seen, locked=True),
        routes.ToHelp: lambda to: HowToPlay(context, to.rules, lessons=False),
        routes.ToResults: lambda to: closing(to.match),
        routes.ToInitials: lambda to: Initials(context, visits, to.match),
        routes.ToOperator: lambda _: Operator(context, visits, sponsor.failures + sponsor.warnings),
        routes.ToThanks: lambda to: Thanks(context, visits, sponsor, to.match),
        routes.ToClaims: lambda _: Claims(context, visits),
        routes.ToStrike: lambda _: Strike(context, visits),
    }
