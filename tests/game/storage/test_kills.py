"""Real processes: killed at any moment, and running two at once."""

import os
import signal
import time
import traceback
from itertools import count
from random import Random

import pytest

from game.play import Match
from game.rules import Phase
from game.storage.folder import DataFolder
from game.storage.records import read_record
from game.storage.scores import Scores
from tests.game.storage.keeping import WaitingStore, begin, files, play

pytestmark = [
    pytest.mark.skipif(
        not hasattr(os, "fork"), reason="hundreds of processes start quickly only by forking"
    ),
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
]


def fork(work, *arguments):
    if process := os.fork():
        return process
    try:
        work(*arguments)
        os._exit(0)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def wait(process):
    return os.waitstatus_to_exitcode(os.waitpid(process, 0)[1])


def play_for_ever(places, rng, screen):
    """Like the table, but in bursts of moves, so that many kills fall near the end of a round."""
    store = WaitingStore(places)
    record = store.newest_save()
    os.write(screen, b"\n")
    while True:
        match = (
            Match(record, store.save)
            if record
            else begin(store, rng.randrange(10**6), rng.choice((1, 3)))
        )
        record = None
        while not match.over:
            match.next_round() if match.state.phase is Phase.OVER else play(
                match, rng.choice((1, 10, 40))
            )
            while not store.is_kept(match.record):
                time.sleep(0.0002)
            os.write(
                screen, f"{match.notes.id} {match.notes.round} {len(match.record.moves)}\n".encode()
            )


def assert_all_is_counted_once(store, places):
    games = [store.read_game(path) for path in store.games()]
    store.statistics()
    while store.counting:
        time.sleep(0.001)
    assert (
        len({(game.match.id, game.match.round) for game in games})
        == len(games)
        == len(files(places.games))
    )
    assert [player.games for player in store.statistics()] == [len(games)] * 2
    assert sum(player.wins for player in store.statistics()) == sum(
        len(game.state().winners()) for game in games
    )
    assert store.take_notices() == []
    assert not (places.data / "damaged").exists()
    return games


@pytest.mark.parametrize("kills", [16, pytest.param(200, marks=pytest.mark.slow)])
def test_kills_lose_no_move_that_was_shown(launch, places, kills):
    rng, games, shown = Random(1), {}, {}
    play(begin(first := launch()))  # so that no child has to import the lock
    first.close()
    for kill in range(kills):
        watch, screen = os.pipe()
        process = fork(play_for_ever, places, Random(kill), screen)
        os.close(screen)
        with os.fdopen(watch) as lines:
            lines.readline()
            first = [lines.readline()] if kill % 2 else []  # so that a slow disk gets somewhere too
            time.sleep(rng.uniform(0, 0.015))
            os.kill(process, signal.SIGKILL)
            assert wait(process) == -signal.SIGKILL
            shown |= {
                (match, int(round_)): int(moves)
                for match, round_, moves in map(str.split, [*first, *lines])
            }
        games |= {path: read_record(path) for path in files(places.games) if path not in games}
        records = [*games.values(), *map(read_record, files(places.saves))]
        kept = {(record.match.id, record.match.round): len(record.moves) for record in records}
        assert all(kept[key] >= moves for key, moves in shown.items())
    assert len(assert_all_is_counted_once(launch(), places)) > kills // 20
    assert len(files(places.saves)) <= 1


@pytest.mark.parametrize("rounds", [1, 3])
def test_a_kill_at_each_step_of_filing_is_healed(launch, places, rounds):
    def finish(steps):
        def fatal(call):
            return lambda *args, **kwargs: call(*args, **kwargs) if next(left) else os._exit(9)

        store, left = WaitingStore(places), count(steps, -1)
        os.replace, os.unlink, os.utime = fatal(os.replace), fatal(os.unlink), fatal(os.utime)
        store.save(record)
        store.close()

    store, finished = launch(), []
    for steps in count():
        record = play(begin(seed=steps, rounds=rounds)).record
        status = wait(fork(finish, steps))
        if record in [read_record(path) for path in files(places.saves) + files(places.games)]:
            finished.insert(0, record)
        assert [store.read_game(path) for path in store.games()] == finished
        store.close()
        if status != 9:
            break
    assert (status, len(finished)) == (0, steps - 2)  # the first three kills come before the rename
    assert_all_is_counted_once(store, places)
    assert len(files(places.saves)) == (len(finished) if rounds > 1 else 0)
    assert [path.name for path in files(places.data / "work")] == ["writing.lock"]


@pytest.mark.parametrize("games", [2, pytest.param(10, marks=pytest.mark.slow)])
def test_two_copies_at_once_lose_nothing(launch, places, games):
    def evening(initials):
        store, kiosk = WaitingStore(places), DataFolder(places, background=False)
        scores = Scores(places, folder=kiosk)
        for seed in range(games):
            match = begin(store, seed)
            while not match.over:
                play(match, 10)
                store.flush()
            scores.count_play()
            scores.add(initials, initials, seed + 1)
        play(begin(store), 3)
        store.close()
        assert store.take_notices() == kiosk.take_notices() == []

    assert [wait(process) for process in (fork(evening, "ONE"), fork(evening, "TWO"))] == [0, 0]
    assert len(assert_all_is_counted_once(launch(), places)) == 2 * games
    assert len(files(places.saves)) == 2
    scores = Scores(places)
    assert scores.plays()[1] == 2 * games
    for board in ("ONE", "TWO"):
        assert [score.pile for score in scores.top(board, today=False)] == [*range(games, 0, -1)][
            :8
        ]
