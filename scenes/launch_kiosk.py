"""What only the kiosk needs at launch: a check of the sponsor's files, and its own routes."""

import logging

from game.commands.console import complain
from game.play import Match
from game.refusal import Refusal

from .directory import Directory
from .kiosk.attract import Closed, HighScores, Title
from .kiosk.closing import Closing
from .kiosk.host import KioskHost
from .kiosk.initials import Initials
from .kiosk.operator import Operator
from .kiosk.prize.entries import Claims, Strike
from .kiosk.prize.thanks import Thanks
from .kiosk.sponsor import Sponsor
from .kiosk.walk_up import WalkUp
from .menus.how_to_play import HowToPlay
from .menus.pause import Pause
from .results.scene import Results
from .stage import routes
from .stage.scene import Scene
from .table.modes.demo import Demo
from .table.modes.visit_table import VisitTable
from .table.scene import Table

log = logging.getLogger("shliff_shloff")


def report_sponsor(sponsor: Sponsor, is_unattended: bool) -> None:
    """Say what is wrong with the sponsor's files. A picture that fails stops only a snapshot."""
    if sponsor.failures and not is_unattended:
        raise Refusal("\n".join(sponsor.failures))
    for message in sponsor.failures + sponsor.warnings:
        log.warning("%s", message)
        complain(message)


def kiosk_scene(host: KioskHost, route: routes.Route) -> Scene:
    return _kiosk_directory(host)[type(route)](route)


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
