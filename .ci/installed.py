"""Run by the Python of an environment that has the wheel installed. Usage: installed.py HOME"""

import json
import os
import subprocess
import sys
import tempfile
import time
from importlib.metadata import files
from pathlib import Path

NOBODY = 65534
home, command = Path(sys.argv[1]), Path(sys.executable).with_name("shliff-shloff")
environment = {
    "HOME": str(home), "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0",
    "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy",
}  # fmt: skip

tops = {file.parts[0] for file in files("shliff-shloff") or ()}
assert {top for top in tops if top != ".." and not top.endswith(".dist-info")} == {
    "shliff_shloff"
}, tops

ONE_COPY = """
import sys
from shliff_shloff import main
from shliff_shloff.game import rules
with main.open_stage(main.parse(["play", "--data-dir", sys.argv[1]])) as stage:
    stage.frame(0)
assert not {"game", "scenes"} & sys.modules.keys()
assert sys.modules["shliff_shloff.scenes.table.board"].Phase is rules.Phase
"""
with tempfile.TemporaryDirectory() as data:
    subprocess.run([sys.executable, "-c", ONE_COPY, data], env=environment, check=True)

launcher: list[str] = []
if os.geteuid() == 0:
    os.chown(home, NOBODY, NOBODY)
    # Python itself may live in root's home, so this user may read anything. It can write only in its own home.
    reader = ["--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"]
    launcher = ["setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups", *reader]

play = [
    *launcher,
    command,
    "play",
    "--bots",
    "4",
    "--jokers",
    "--speed",
    "100",
    "--size",
    "640x480",
]
with subprocess.Popen(
    play, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
) as game:
    deadline = time.monotonic() + 120
    while (
        not list(home.rglob("games/*.yaml")) and game.poll() is None and time.monotonic() < deadline
    ):
        time.sleep(0.2)
    game.terminate()
    assert (game.communicate()[0], game.returncode) == (b"", 0)

(record,) = home.rglob("games/*.yaml")
verdict = subprocess.run(
    [*launcher, command, "referee", record], env=environment, capture_output=True, check=True
)
assert json.loads(verdict.stdout)["phase"] == "over"
print("The installed wheel played a game, and the referee accepts it.")
