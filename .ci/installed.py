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
    # Python may live in root's home, so this user may read anything, but write only at home.
    reader = ["--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"]
    launcher = ["setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups", *reader]

# The user's folder has a bot, and a game.py and a main.py that are nothing to do with ours.
OWN_BOT = """
import game, main
from shliff_shloff.game.bots import BOTS
from shliff_shloff.game.rules import LAST, Phase

def careful(state, rng):
    assert type(state.phase) is Phase and game.OWNER == main.OWNER == "user"
    return LAST if state.phase is Phase.TURN else BOTS["steady"](state, rng)
"""
folder = home / "bots"
folder.mkdir()
(folder / "mine.py").write_text(OWN_BOT)
for name in ("game.py", "main.py"):
    (folder / name).write_text("OWNER = 'user'")
seats = ["--seats", "mine:careful,viper,mouse,shark", "--jokers"]

play = [*launcher, command, "play", *seats, "--speed", "100", "--size", "640x480"]
with subprocess.Popen(
    play, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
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
assert "mine:careful" in record.read_text("utf-8")

simulate = [*launcher, command, "simulate", *seats, "--games", "1500", "--seed", "1", "--json"]
results = []
for jobs in ("1", "2"):
    output = subprocess.check_output([*simulate, "--jobs", jobs], cwd=folder, env=environment)
    results.append(json.loads(output) | {"seconds": None})
assert results[0] == results[1], results
print("The installed wheel played and simulated with a user's bot; the referee accepts its game.")
