"""`simulate` as a user runs it, from a folder of their own."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.commands import simulate
from game.commands.arguments import Arguments
from game.play.processes import parallel
from game.rules import Phase, Rules
from game.storage.records import read_records
from tests.cases import slow_but

ROOT = Path(__file__).parents[3]
CAREFUL = """
from shliff_shloff.game.bots import BOTS
from shliff_shloff.game.rules import DRAW, LAST, Phase
from game.rules.state import Phase as SamePhase

def careful(state, rng):
    assert Phase is SamePhase is type(state.phase)
    return LAST if state.phase is Phase.TURN else BOTS["steady"](state, rng)
"""
# Its first game lasts long enough for the run to be shared out, however fast the machine is.
SLOW_STARTER = f"""{CAREFUL}
import multiprocessing, os, time
is_helper = multiprocessing.parent_process() is not None
role = "helper" if is_helper else "first"
print(f"{{role}} {{os.getpid()}}\\n", end="")  # in one write, or two helpers' lines could mix
pauses = [] if is_helper else [0.15]

def slow(state, rng):
    time.sleep(pauses.pop() if pauses else 0)
    return careful(state, rng)

def picky(state, rng):
    return None if state.pile(2) >= 36 else slow(state, rng)

def crashing(state, rng):
    return os._exit(1) if is_helper else slow(state, rng)
"""
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and /dev/stdout")


@pytest.fixture
def launch(tmp_path):
    def launch(seats, *options, games=3):
        command = [sys.executable, ROOT / "main.py", "simulate", "--games", str(games), "--json"]
        command += ["--seats", seats, "--seed", "1", "--data-dir", "data", *options]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, cwd=tmp_path, text=True, start_new_session=True, **pipes)

    return launch


@pytest.fixture
def run(launch):
    def run(*arguments, **games):
        with launch(*arguments, **games) as process:
            out, err = process.communicate(timeout=120)
        assert "Traceback" not in err
        return process.returncode, out, err

    return run


def test_results_and_records_do_not_depend_on_the_jobs(run, tmp_path):
    (tmp_path / "mine.py").write_text(SLOW_STARTER)
    for name in ("random", "signal", "yaml"):  # the game must not take these for its own
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the wrong module')")
    outcomes = []
    for jobs, helpers in (("1", 0), ("3", 3)):
        options = ("--jokers", "--jobs", jobs, "--records", "games.yaml")
        status, out, err = run("mine:slow,random,bull", *options, games=60)
        assert (status, err.count("helper")) == (0, helpers)
        outcomes.append((json.loads(out) | {"seconds": 0}, (tmp_path / "games.yaml").read_text()))
    assert outcomes[0] == outcomes[1]
    assert outcomes[0][1].count("---") == 60


@pytest.mark.slow
def test_a_failure_in_another_process_is_reported_as_it_is_in_the_first(run, tmp_path):
    (tmp_path / "mine.py").write_text(SLOW_STARTER)
    outcomes = []
    for jobs in "12":
        status, out, err = run("mine:picky,bull", "--jobs", jobs, "--records", "g.yaml", games=500)
        assert (status, out, "helper" in err) == (2, "", jobs == "2")
        outcomes.append((err[err.index("the bot") :], list(read_records(tmp_path / "g.yaml"))))
    assert outcomes[0] == outcomes[1]
    message, records = outcomes[0]
    assert f"game {len(records)} of --seed 1" in message
    assert records[-1].state().pile(2) >= 36 and records[-1].state().phase is not Phase.OVER


def test_a_process_that_dies_is_reported(run, tmp_path):
    (tmp_path / "mine.py").write_text(SLOW_STARTER)
    status, _, err = run("mine:crashing,bull", "--jobs", "2", games=100)
    assert status == 2 and "--jobs 1" in err


@posix_only
@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (lambda process: os.killpg(process.pid, signal.SIGINT), 130),
        (lambda process: process.terminate(), -signal.SIGTERM),
        (lambda process: process.stdout.close(), 0),
    ],
    ids=["ctrl+c", "terminated", "closed pipe"],
)
@pytest.mark.slow
def test_a_long_run_ends_quietly_with_all_its_processes(launch, tmp_path, stop, status):
    (tmp_path / "mine.py").write_text(SLOW_STARTER)
    options = ("--jobs", "2", "--records", "/dev/stdout")
    with launch("mine:slow,bull", *options, games=10**9) as process:
        while not process.stderr.readline().startswith("helper"):
            assert process.poll() is None
        stop(process)
        _, err = process.communicate(timeout=60)  # it waits for every process that has the pipe
    assert process.returncode == status
    assert [line for line in err.splitlines() if not line.startswith(("helper", "first"))] == [
        line for line in err.splitlines() if line.endswith("s to go")
    ]


def test_a_short_run_starts_no_process(monkeypatch, capsys):
    monkeypatch.setattr(parallel, "_start", lambda *_: pytest.fail("a process was started"))
    assert simulate.run(Arguments(games=5, seats=("steady", "steady"), jobs=8), Rules()) == 0


def test_the_work_is_done_alone_if_no_process_can_be_started(monkeypatch):
    attempts = []

    def refuse(*arguments):
        attempts.append(arguments)
        raise BlockingIOError

    monkeypatch.setattr(parallel, "_start", refuse)
    monkeypatch.setattr(parallel, "TRIAL_SECONDS", 0)
    monkeypatch.setattr(parallel, "SECONDS_A_PROCESS", 1e-12)
    assert list(parallel.in_order(lambda: str, 5, jobs=2)) == list("01234")
    assert len(attempts) == 1


@pytest.mark.parametrize("module", slow_but(["game"], ["game", "main", "random", "my-bots.first"]))
def test_the_users_module_may_have_any_name(run, tmp_path, module):
    path = tmp_path / f"{module.replace('.', '/')}.py"
    path.parent.mkdir(exist_ok=True)
    path.write_text(CAREFUL)
    status, out, err = run(f"{module}:careful, Steady")
    assert (status, err, json.loads(out)["seats"]) == (0, "", [f"{module}:careful", "steady"])


def test_a_bot_may_come_from_the_environment(run, tmp_path, monkeypatch):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "mine.py").write_text(CAREFUL)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    assert run("mine:careful,steady")[0] == 0


def test_a_bot_that_fails_is_named_and_its_game_is_given(run, tmp_path):
    source = "def careful(state, rng):\n    raise SystemExit(0)"
    (tmp_path / "mine.py").write_text(source)
    status, out, err = run("steady,mine:careful")
    message, _, record = err.partition("---\n")
    assert (status, out) == (2, "")
    assert "'mine:careful' in seat 2 failed in the opening phase" in message
    (tmp_path / "so-far.yaml").write_text(record)
    [so_far] = read_records(tmp_path / "so-far.yaml")
    assert (so_far.state().player, len(so_far.moves)) == (2, 1)


def test_a_missing_bot_leaves_the_old_records_alone(run, tmp_path):
    (tmp_path / "games.yaml").write_text("precious")
    status, _, err = run("steady,mine:careful", "--records", "games.yaml")
    assert status == 2 and "there is no module mine" in err
    assert (tmp_path / "games.yaml").read_text() == "precious"


def test_a_bot_that_changes_the_working_directory_does_not_move_the_records(run, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "mine.py").write_text(f"{CAREFUL}\nimport os\nos.chdir('elsewhere')")
    status, _, _ = run("mine:careful,bull", "--records", "games.yaml")
    assert status == 0 and len(list(read_records(tmp_path / "games.yaml"))) == 3
