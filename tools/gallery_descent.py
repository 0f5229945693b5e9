"""The Descent's part of the gallery."""

from collections.abc import Iterator
from dataclasses import replace
from unittest.mock import patch

from game.rules import Card, Move
from game.solo.descent.charms import shipped_charms
from game.solo.descent.run import Stage
from game.solo.descent.sheet import Ending
from game.solo.descent.tables import two_tables
from scenes.kit.widgets.charms import charm_words
from scenes.stage import routes
from scenes.stage.scene import Reset
from tools.rig import Rig

SEED = 2


def descent_screens(rig: Rig) -> Iterator[str]:
    """Stop at each screen of a run, holding the charms that have the most words."""

    def visit(name: str, route: routes.Route) -> str:
        rig.stage.go(Reset(route))
        rig.wait(1, 0.5)
        return name

    def step(name: str, **changes: object) -> str:
        store.save(replace(store.run, **changes))
        return visit(name, routes.ToRun())

    store = rig.context.descent
    yield visit("descent_start", routes.ToDescent())
    yield visit("descent_collection", routes.ToCollection())
    store.begin(SEED)
    yield step("descent_first_table")
    wordy = sorted(shipped_charms(), key=lambda charm: -len(charm_words(charm)[1]))
    hand, won = (*wordy[:4], shipped_charms()[0]), (Ending.REACHED,)
    moves = tuple(map(Move.parse, ("draw 2H", "draw KH", "draw 7S", "draw 9D")))
    boss = two_tables(SEED, 1, 3, is_hurt=True)[0]
    yield step("descent_boss", charms=hand, table=boss, results=won * 2, lives=2, moves=moves)
    with patch("game.play.match.deal", return_value=Card.parse("5H")):
        rig.press("enter")
    rig.until(lambda: len(rig.scene.mode.board.score.counts) > len(moves) + 1, dt=0.3)
    yield "descent_scoring"
    yield visit("descent_pause", routes.ToRunPause(hand))
    yield visit("descent_unfinished", routes.ToDescent())
    yield step("descent_offer", stage=Stage.PICKING, results=won * 3, picks_left=2, moves=())
    rig.scene.cursor.key = "charm0"
    rig.press("space")
    yield "descent_swap"
    yield step("descent_doors", stage=Stage.CHOOSING, picks_left=0)
    row, bests = tuple(move.card for move in moves), {"points": 2640, "table": 9, "depth": 1}
    yield step(
        "descent_end", stage=Stage.WON, results=won * 9, score=8120, best_row=row, bests=bests
    )
