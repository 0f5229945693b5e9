"""Plays in real time with 12 phones, and prints as JSON how soon a frame shows each tap.

The phones are scripted, on loopback, in a process of their own. A tap counts as shown at the end
of the frame in which its move starts on the table.

Usage: python -m tools.bench.phones 1920x1080
"""

import json
import multiprocessing
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tools.phone import LOOPBACK, Phone, soon

PHONES, TAPS = 12, 60
SPEED = "4"  # so that the taps take half a minute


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
            elif guesses and not any(guess["chosen"] for guess in guesses):
                phone.send(do="press", key=random.choice(guesses)["key"])


def measure(size: str) -> dict[str, float]:
    """Return the time from tap to frame, and the CPU cost of a frame, in milliseconds."""
    from tools.rig import running  # here, so that the phones' process does without pygame

    # isort: split
    from scenes.stage.pace import Pace

    processes = multiprocessing.get_context("spawn")
    taps, done = processes.Queue(), processes.Event()
    with tempfile.TemporaryDirectory() as data:
        Path(data, "settings.yaml").write_text(LOOPBACK)
        with running(Path(data), "--size", size, "--speed", SPEED, "--seed", "1") as rig:
            rig.instant_disk = False
            phones = _open_lobby(rig)
            arguments = phones.address.port, phones.invitation.secret, taps, done
            players = processes.Process(target=play_phones, args=arguments, daemon=True)
            players.start()
            soon(lambda: rig.name == "Live", lambda: rig.frame(0.1))
            flow, pace = rig.scene.mode.flow, Pace()
            shown_at, tapped_at, costs = {}, {}, []
            while len(tapped_at) <= TAPS and rig.name == "Live" and players.is_alive():
                start, position = time.process_time(), flow.position
                rig.frame(pace.wait())
                if flow.position > position:
                    shown_at[position] = time.monotonic()
                costs.append((time.process_time() - start) * 1000)
                while not taps.empty():
                    tapped_at.update([taps.get()])
            done.set()
            players.join()
    delays = [(shown_at[at] - tapped_at[at]) * 1000 for at in tapped_at.keys() & shown_at.keys()]
    return {
        "taps": len(delays),
        "tap_median": statistics.median(delays),
        "tap_p90": statistics.quantiles(delays, n=10)[-1],
        "median": statistics.median(costs),
        "p99": statistics.quantiles(costs, n=100)[-1],
    }


def _open_lobby(rig):
    from scenes.stage.routes import ToLobby
    from scenes.stage.scene import Reset

    rig.context.audio.wait()
    rig.context.switch_phones_on()
    rig.context.phones.wait()
    rig.stage.go(Reset(ToLobby(None)))
    return rig.context.phones


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1])))
