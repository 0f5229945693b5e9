"""How much of a new player's Quick game is spent watching.

Usage: python -m tools.bench.quick_game [GAMES]      Prints one JSON object, in seconds a game.

It counts from the table's first frame to the results, on the fake clock, with the settings of a
first launch. The player takes a second over each choice, plays as `steady` would, and presses
nothing else: no hurrying, no skipping, no Again. Every frame is one of these:

    opening   the opening draw
    busted    from the moment that the player shows as a ghost until the results
    bots      a bot's move is being thought of or shown, even one that gives the player cards
    deciding  the table waits for the player
    own       the player's move is being shown
"""

import json
import sys
import tempfile
from collections import Counter
from pathlib import Path

from game.rules import Phase
from scenes.stage.routes import ToTable
from scenes.stage.scene import Reset
from tools.rig import FRAME, Rig, running

THINKING = 1.0  # seconds
GAMES = 60
WATCHING = ("opening", "bots", "busted")


def seconds_in_a_game(rig: Rig, seed: int) -> Counter[str]:
    """Play one game, and return the seconds of each kind, with the number of `bot_turns`."""
    context, seconds = rig.context, Counter[str]()
    match = context.new_match(context.quick_seats(), seed=seed)
    rig.stage.go(Reset(ToTable(match)))
    table, actor = rig.scene, None
    flow, shown = table.mode.flow, table.mode.board.shown
    while not flow.is_over:
        if flow.choices and flow.waited >= THINKING:
            flow.choose(1, match.bot_move())
        context.store.flush()
        context.time += FRAME
        table.update(FRAME)  # without drawing, which would be slow and changes nothing
        if flow.seen.phase is Phase.OPENING:
            kind = "opening"
        elif 1 in shown.out:
            kind = "busted"
        elif flow.is_bots_turn:
            kind = "bots"
            seconds["bot_turns"] += actor != flow.seen.player
        else:
            kind = "deciding" if flow.choices else "own"
        actor = None if kind == "opening" else flow.seen.player
        seconds[kind] += FRAME
    return seconds


def measure(games: int = GAMES) -> dict[str, float]:
    """Return the means over so many games, with their sums `watching` and `whole`."""
    with tempfile.TemporaryDirectory() as data, running(Path(data), "--size", "640x480") as rig:
        total = sum((seconds_in_a_game(rig, seed) for seed in range(1, games + 1)), Counter())
    total["watching"] = sum(total[kind] for kind in WATCHING)
    total["whole"] = total["watching"] + total["deciding"] + total["own"]
    return {kind: round(seconds / games, 2) for kind, seconds in total.items()}


if __name__ == "__main__":
    print(json.dumps(measure(*map(int, sys.argv[1:]))))
