"""Plays with 12 phones, and prints as JSON how soon a frame shows a tap, and what frames cost.

The phones are scripted, on loopback, in a process of their own. Taps are timed in real time, up to
the end of the frame in which the move starts on the table. Frames are then measured as in
frames.py: at normal pace, on a fake clock.

Usage: python -m tools.bench.phones 1920x1080
"""

import json
import multiprocessing
import random
import statistics
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

from tools.bench.meter import Costs, Meter, metered
from tools.phone import LOOPBACK, Phone, soon
from tools.rig import FRAME, Rig, running

# isort: split
from scenes.stage.pace import Pace

PHONES, TAPS = 12, 60
FRAMES = 6000
HURRIED = 4  # the speed while taps are timed, so that they take seconds and not minutes
THINKING_FRAMES = 30  # for which the table waits for each move, while frames are measured


def play_phones(port: int, secret: str, taps: multiprocessing.Queue, done) -> None:
    """Join, and then answer everything. Each move's position and time go into `taps`."""
    phones, answered = [Phone(port, secret) for _ in range(PHONES)], set()
    for look, phone in enumerate(phones):
        phone.send(do="join", name="", look=look)
    soon(lambda: all(phone.button("Ready") for phone in phones))
    for phone in phones:
        phone.send(do="press", key="ready")
    while not done.wait(random.uniform(0.02, 0.05)):  # so a tap comes at any point of a frame
        for phone in phones:
            moves, guesses = phone.view["moves"], phone.view["guesses"]
            if moves and moves[0]["key"] not in answered:
                answered.add(moves[0]["key"])
                _, _, position, *_ = moves[0]["key"].split()
                taps.put((int(position), time.monotonic()))
                phone.send(do="press", key=moves[0]["key"])
            elif guesses and (phone, guesses[0]["key"]) not in answered:
                answered.add((phone, guesses[0]["key"]))
                phone.send(do="press", key=random.choice(guesses)["key"])


def measure(size: str) -> dict[str, object]:
    """Return the time from tap to frame, and the CPU cost of a frame, in milliseconds."""
    processes = multiprocessing.get_context("spawn")
    taps, done = processes.Queue(), processes.Event()
    with tempfile.TemporaryDirectory() as data:
        Path(data, "settings.yaml").write_text(LOOPBACK)
        party = running(Path(data), "party", "--size", size, "--seed", "1")
        # `party` prints its address.
        with redirect_stdout(sys.stderr), party as rig:
            rig.context.audio.wait()
            phones = rig.context.phones
            arguments = phones.address.port, phones.invitation.secret, taps, done
            players = processes.Process(target=play_phones, args=arguments, daemon=True)
            players.start()
            soon(lambda: rig.name == "Live", lambda: rig.frame(0.1))
            delays = time_taps(rig, taps)
            with metered(rig) as meter:
                costs = frame_costs(meter)
            done.set()
            players.join()
    return {
        "tap_median": statistics.median(delays),
        "tap_p90": statistics.quantiles(delays, n=10)[-1],
        "median": costs.percentile(50),
        "p99": costs.percentile(99),
    }


def time_taps(rig: Rig, taps: multiprocessing.Queue) -> list[float]:
    """Play in real time, and return the milliseconds from each tap to its frame."""
    rig.instant_disk = False
    rig.context.preferences.choose(speed=HURRIED)
    flow, pace = rig.scene.mode.flow, Pace()
    shown_at, tapped_at = {}, {}
    while len(tapped_at) <= TAPS and rig.name == "Live":
        position = flow.position
        rig.frame(pace.wait())
        if flow.position > position:
            shown_at[position] = time.monotonic()
        while not taps.empty():
            tapped_at.update([taps.get()])
    return [(shown_at[at] - tapped_at[at]) * 1000 for at in tapped_at.keys() & shown_at.keys()]


def frame_costs(meter: Meter) -> Costs:
    """Play on at normal pace, and return what each frame cost."""
    rig = meter.rig
    rig.instant_disk = True
    rig.context.preferences.choose(speed=1)
    flow, lines, costs = rig.scene.mode.flow, rig.context.phones.lines.values(), Costs()
    while len(costs) < FRAMES and rig.name == "Live":
        if flow.choices and flow.waited > THINKING_FRAMES * FRAME:  # the phone is on real time
            soon(lambda: any(line.unread for line in lines))
        costs.add(meter.frame())
    return costs


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1])))
