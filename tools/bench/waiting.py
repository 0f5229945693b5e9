"""How long any of twelve people, each on a pad of their own, goes with nothing to press.

Usage: python -m tools.bench.waiting [GAMES]      Prints one JSON object, in seconds of play.

It counts from the first card of the opening draw to the results, on the fake clock at the usual
speed. A move or a guess is something to press. Cheering, which is always possible, is not.
"""

import json
import sys
import tempfile
from pathlib import Path

from game.play import Seat
from game.play.flow import Flow
from game.rules import MAX_PLAYERS
from scenes.stage.routes import ToTable
from scenes.stage.scene import Reset
from tools.rig import Rig, running

STEP = 0.05  # seconds in a frame
THINKING = 1.0  # seconds that a scripted player takes over a move
GAMES = 20


def can_press(flow: Flow, seat: int) -> bool:
    """Return whether this seat has a move or a guess to make."""
    return (seat == flow.seen.player and bool(flow.choices)) or flow.guessing.may_guess(seat)


def waits_in_a_game(rig: Rig, seed: int) -> list[tuple[float, bool]]:
    """Play one game. Return every wait's seconds, and whether it began in that seat's own turn."""
    seats = [Seat(f"P{n}", n - 1, device=f"pad{n}") for n in range(1, MAX_PLAYERS + 1)]
    match = rig.context.new_match(seats, rounds=1, seed=seed)
    rig.stage.go(Reset(ToTable(match)))
    table, waits = rig.scene, []
    flow, clock = table.mode.flow, 0.0
    pressable_at = dict.fromkeys(match.state.seats, (0.0, False))
    while not flow.is_over:
        if flow.choices and flow.waited >= THINKING:
            flow.choose(flow.seen.player, match.bot_move())
        rig.context.store.flush()
        table.update(STEP)  # without drawing, which would be slow and changes nothing
        clock += STEP
        for seat, (since, was_acting) in pressable_at.items():
            if can_press(flow, seat) or flow.is_over:
                waits.append((clock - since - STEP, was_acting))
                pressable_at[seat] = clock, seat == flow.seen.player
    return waits


def longest_waits(games: int = GAMES) -> dict[str, float]:
    """Return the longest wait of all, and the longest of someone whose turn it was not."""
    with tempfile.TemporaryDirectory() as data, running(Path(data), "--size", "640x480") as rig:
        for _ in range(MAX_PLAYERS):
            rig.plug()
        waits = [wait for seed in range(1, games + 1) for wait in waits_in_a_game(rig, seed)]
    return {
        "longest": round(max(seconds for seconds, _ in waits), 2),
        "longest_watching": round(max(seconds for seconds, acting in waits if not acting), 2),
    }


if __name__ == "__main__":
    print(json.dumps(longest_waits(*map(int, sys.argv[1:]))))
