"""The kiosk's screens with made-up games and scores, for `snapshot --screen`."""

from collections.abc import Callable

from game.phones.phones import Address
from game.play import Match, Seat
from game.play.devices import POINTER
from game.room.seating import person
from game.rules import Phase
from game.settings.hours import ALWAYS
from game.storage.scores import board_key

from ..kit.context import Context
from ..stage import routes
from ..stage.loop import Stage
from ..stage.scene import Push, Reset
from .closing import Closing
from .host import KioskHost
from .operator import Operator
from .visits import Visits
from .walk_up import first_game

SCORES = {"ADA": 27, "MAX": 22, "ZOE": 19, "KIM": 14, "LEO": 9}
STEP, STEPS = 0.5, 4  # seconds in a frame, and the frames that let a screen settle
SEEDS_TO_TRY = 100
EXAMPLE_HOST = "192.0.2.1"  # an address that is kept for examples, and leads nowhere


def show_screen(stage: Stage, name: str) -> None:
    """Bring a kiosk's stage to the screen of this name. The data folder must not be writable."""
    host = stage.host
    assert isinstance(host, KioskHost)
    host.hours = ALWAYS
    context = host.context
    settings = context.settings
    context.inputs.latest, context.inputs.pointer.touch = POINTER, True
    if settings.phones.enabled:
        context.phones.show_only(Address(EXAMPLE_HOST, settings.phones.port))
    for initials, pile in SCORES.items():
        host.scores.add(board_key(settings.kiosk.seats, settings.rules), initials, pile)
    visitor = person([], POINTER)
    seed = context.take_seed() or 1
    places: dict[str, Callable[[], routes.Route]] = {
        "title": routes.ToHome,
        "demo": routes.ToDemo,
        "scores": routes.ToScores,
        "seats": lambda: routes.ToWalkUp((visitor,)),
        "table": lambda: routes.ToTable(first_game([visitor], settings, seed)),
        "results": lambda: routes.ToResults(_won_game(visitor, context, seed)),
        "initials": lambda: routes.ToInitials(_won_game(visitor, context, seed)),
        "closing": lambda: routes.ToThanks(_signed(_won_game(visitor, context, seed), host.visits)),
        "operator": routes.ToOperator,
        "claims": routes.ToClaims,
    }
    context.seed = seed  # for the demonstration
    stage.frame(0)
    stage.go(Push(places[name]()) if name in ("operator", "claims") else Reset(places[name]()))
    scene = stage.scenes[-1]
    if isinstance(scene, Operator):
        scene.locked = False
    while isinstance(scene, Closing) and not scene.buttons():
        stage.frame(STEP)
    for _ in range(2 * STEPS if name == "closing" else STEPS):  # its buttons light up late
        stage.frame(STEP)


def _won_game(visitor: Seat, context: Context, seed: int) -> Match:
    """Return a finished game that the visitor has won, from this seed or a later one."""
    games = (first_game([visitor], context.settings, seed + n) for n in range(SEEDS_TO_TRY))
    for match in games:
        while match.state.phase is not Phase.OVER:
            match.play(match.bot_move())
        if 1 in match.state.winners():
            break
    return match


def _signed(match: Match, visits: Visits) -> Match:
    visits.finish(match, now=0)
    if visits.unsigned:
        visits.sign("TOM", shows_code=True)
    return match
