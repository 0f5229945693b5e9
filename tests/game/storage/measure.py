"""The figures of docs/data.md: `python -m tests.game.storage.measure`. It takes a few minutes."""

import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from game.disk.places import Places
from game.play import Seat
from game.rules import Rules
from game.storage.records import to_yaml
from game.storage.scores import Scores, board_key
from game.storage.store import Store
from tests.game.storage.keeping import begin, play, step

SEATS = [Seat(name, look) for look, name in enumerate(("Ada", "Bo", "Cy", "Di"))]


def timed(call, *arguments):
    start = time.perf_counter()
    call(*arguments)
    return 1000 * (time.perf_counter() - start)


def report(what, times):
    slowest = quantiles(times, n=100, method="inclusive")[-1]
    print(f"{what}: median {median(times):.2f} ms, 99th percentile {slowest:.2f} ms", flush=True)


def saving(store, what, games):
    def wait():
        while store.busy:
            time.sleep(0.0002)

    calls, waits = [], []
    for seed in range(games):
        match = begin(seed=seed, seats=SEATS)
        while not match.over:
            step(match)
            calls.append(timed(store.save, match.record))
            waits.append(calls[-1] + timed(wait))
        store.flush()
    report(f"save() returns, {what}", calls)
    report(f"the move is on disk, {what}", waits)


def main(places):
    places.games.mkdir()
    places.saves.mkdir()
    texts = [to_yaml(play(begin(seed=seed, seats=SEATS)).record) for seed in range(500)]
    for number in range(10_000):
        (places.games / f"20200101-000000-{number:06}-{number:016x}.yaml").write_text(
            texts[number % 500], "utf-8"
        )
    for seed in range(2_000):
        (places.saves / f"{seed}.yaml").write_text(
            to_yaml(play(begin(seed=seed, seats=SEATS), 10).record), "utf-8"
        )

    store, start, delays = Store(places), time.perf_counter(), []
    store.statistics()
    while store.counting:
        delays.append(timed(time.sleep, 0.016) - 16)
    print(f"rebuilding the statistics: {time.perf_counter() - start:.0f} s")
    report("a 16 ms sleep's delay meanwhile", delays)
    for call in (Store.newest_save, Store.games, Store.statistics):
        report(call.__name__, [timed(call, Store(places)) for _ in range(100)])
    saving(store, "4 seats", 30)
    store.close()
    scores = Scores(places)
    report(
        "adding a high score",
        [timed(scores.add, board_key(4, Rules()), "ADA", pile) for pile in range(1, 101)],
    )
    print(f"a game: {median(map(len, texts)):.0f} bytes")
    print(f"statistics.json: {(places.data / 'statistics.json').stat().st_size} bytes")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Places(Path(folder)))
