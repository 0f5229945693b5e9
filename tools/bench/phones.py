"""Plays with twelve phones, and prints as JSON what the frames cost.

The phones are scripted, on loopback, in a process of their own. The game is on a fake clock.

Usage: python -m tools.bench.phones 1920x1080
"""

import json
import multiprocessing
import random
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

from tools.bench.meter import Cost, Meter, frame_figures, metered
from tools.phone import LOOPBACK, Phone, soon
from tools.rig import FRAME, running

PHONES, FRAMES = 12, 3000
THINKING_FRAMES = 30  # for which the table waits for each move, while frames are measured


def play_phones(port: int, secret: str, done) -> None:
    """Join, and then answer everything."""
    phones, answered = [Phone(port, secret) for _ in range(PHONES)], set()
    for look, phone in enumerate(phones):
        phone.send(do="join", name="", look=look)
    soon(lambda: all(phone.button("Ready") for phone in phones))
    for phone in phones:
        phone.send(do="press", key="ready")
    while not done.wait(0.02):
        for phone in phones:
            moves, guesses = phone.view["moves"], phone.view["guesses"]
            if moves and moves[0]["key"] not in answered:
                answered.add(moves[0]["key"])
                phone.send(do="press", key=moves[0]["key"])
            elif guesses and (phone, guesses[0]["key"]) not in answered:
                answered.add((phone, guesses[0]["key"]))
                phone.send(do="press", key=random.choice(guesses)["key"])


def measure(size: str) -> dict[str, object]:
    """Return the CPU cost of a frame, in milliseconds."""
    processes = multiprocessing.get_context("spawn")
    done = processes.Event()
    with tempfile.TemporaryDirectory() as data:
        Path(data, "settings.yaml").write_text(f"{LOOPBACK}teams: off")  # twelve seats cost most
        party = running(Path(data), "party", "--size", size, "--seed", "1")
        # `party` prints its address.
        with redirect_stdout(sys.stderr), party as rig:
            rig.context.audio.wait()
            phones = rig.context.phones
            arguments = phones.address.port, phones.invitation.secret, done
            players = processes.Process(target=play_phones, args=arguments, daemon=True)
            players.start()
            soon(lambda: rig.name == "Live", lambda: rig.frame(0.1))
            with metered(rig) as meter:
                costs = frame_costs(meter)
            done.set()
            players.join()
    return frame_figures(costs)


def frame_costs(meter: Meter) -> list[Cost]:
    """Play at normal pace, and return what each frame cost."""
    rig = meter.rig
    flow, lines, costs = rig.scene.mode.flow, rig.context.phones.lines.values(), []
    while len(costs) < FRAMES and rig.name == "Live":
        if flow.choices and flow.waited > THINKING_FRAMES * FRAME:  # the phone is on real time
            soon(lambda: any(line.unread for line in lines))
        costs.append(meter.frame())
    return costs


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1])))
