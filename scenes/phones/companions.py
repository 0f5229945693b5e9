"""Chooses the companion for the scenes that are open."""

from collections.abc import Sequence

from game.play.flow import Flow

from ..kiosk.attract import Closed
from ..kiosk.closing import Closing
from ..kiosk.initials import Initials
from ..kiosk.walk_up import WalkUp
from ..kit.context import Context
from ..lobby.scene import Lobby
from ..results.scene import Results
from ..stage.scene import Scene
from ..table.modes.live import Live
from ..table.scene import Table
from .at_kiosk import AtInitials, AtKiosk
from .companion import Companion
from .in_lobby import InLobby
from .in_match import AtResults, AtTable


def flow_of(scene: Scene) -> Flow | None:
    """Return the flow of a table at which people are playing, or None for any other scene."""
    return scene.mode.flow if isinstance(scene, Table) and isinstance(scene.mode, Live) else None


def companion_for(context: Context, scenes: Sequence[Scene], last: Companion | None) -> Companion:
    """Return the companion of the uppermost scene that has one. It may be the `last` one."""
    if last and last.top is scenes[-1]:
        return last
    companion = Companion(context, scenes[-1])
    is_attracting = scenes[-1].attract and not isinstance(scenes[-1], Closed)
    if is_attracting or isinstance(scenes[-1], WalkUp):
        return AtKiosk(context, scenes[-1])
    for scene in scenes:
        # A kiosk's Play button must never reach the operator's panel, which opens over its scene.
        if last and scene is last.scene and type(last) not in (Companion, AtKiosk):
            companion = last
        elif isinstance(scene, Lobby):
            companion = InLobby(context, scene)
        elif isinstance(scene, Initials):
            companion = AtInitials(context, scene)
        elif isinstance(scene, Results):
            companion = AtResults(context, scene)
        elif isinstance(scene, Closing) and isinstance(scene.results, Results):
            companion = AtResults(context, scene.results)
        elif flow := flow_of(scene):
            companion = AtTable(context, scene, flow)
    companion.top = scenes[-1]
    return companion
