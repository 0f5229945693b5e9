"""How much each of twelve people gets to play, seated as the lobby proposes.

Usage: python -m tools.bench.party [GAMES]

Everyone takes two seconds over each press, and votes as a sensible bot would play. It is counted
on the fake clock at the usual speed, from the first card of the opening draw to the results.
"""

import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from game.room.lineup import Lineup
from game.rules import Phase
from scenes.stage.routes import ToTable
from scenes.stage.scene import Reset
from tools.rig import Rig, running

PEOPLE, GAMES = 12, 20
STEP, PRESS = 0.1, 2.0  # seconds in a frame, and for a press


class Figures(NamedTuple):
    """Each is the median over all that was played."""

    median_wait: float  # seconds from a person's last choice of a turn to the first of their next
    first_choice: float  # seconds until everybody has made a choice
    choices: float  # in a minute, for each person; a press with no alternative is not one


def play(rig: Rig, seed: int) -> tuple[list[float], float, float]:
    """Play one game. Return its waits, the latest first choice, and the choices a minute."""
    lineup = Lineup(rig.context.room)
    for number in range(1, PEOPLE + 1):
        lineup.join(f"pad{number}")
    match = rig.context.new_match(lineup.start(), rounds=1, seed=seed)
    rig.stage.go(Reset(ToTable(match)))
    table, clock, last_chooser, waits = rig.scene, 0.0, 0, []
    flow, chosen_at = table.mode.flow, defaultdict(list)  # by seat
    while not flow.is_over:
        if flow.choices and flow.waited > PRESS - STEP / 2:
            seat, move = flow.seen.player, match.bot_move()
            if len(flow.choices) > 1:
                begins_turn = flow.seen.phase is Phase.TURN and not flow.seen.row
                if chosen_at[seat] and (begins_turn or seat != last_chooser):
                    waits.append(clock - PRESS - chosen_at[seat][-1])
                chosen_at[seat].append(clock)
                last_chooser = seat
            for person in match.seats[seat - 1].people:
                flow.choose(seat, move, device=person.device)
        rig.context.store.flush()
        table.update(STEP)  # without drawing, which would be slow and changes nothing
        clock += STEP
    each = [chosen_at[n] for n, seat in enumerate(match.seats, 1) for _ in seat.people]
    latest = max(times[0] if times else clock for times in each)
    return waits, latest, mean(map(len, each)) * 60 / clock


def measure(games: int = GAMES) -> Figures:
    """Play so many games."""
    with tempfile.TemporaryDirectory() as data, running(Path(data), "--size", "640x480") as rig:
        for _ in range(PEOPLE):
            rig.plug()
        waits, firsts, rates = zip(*(play(rig, seed + 1) for seed in range(games)), strict=True)
    return Figures(median(each for game in waits for each in game), median(firsts), median(rates))


if __name__ == "__main__":
    print(measure(*map(int, sys.argv[1:])))
