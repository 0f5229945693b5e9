import json
import threading
import time

import pytest

from game.play import Record, Seat
from game.rules import Move
from game.storage import folder
from game.storage import store as store_module
from game.storage.records import to_yaml
from game.storage.statistics import PlayerStatistics
from tests.game.storage.keeping import bad_disks, begin, kinds, play


@pytest.fixture(autouse=True)
def no_rest(monkeypatch):
    monkeypatch.setattr(store_module, "REST", 0)


def counted(store):
    store.statistics()
    while store.counting:
        time.sleep(0.001)
    return store.statistics()


def put(places, name, *moves):
    places.games.mkdir(parents=True, exist_ok=True)
    record = Record(("Ada", "Bo"), moves=tuple(map(Move.parse, moves)), first=1)
    (places.games / f"{name}.yaml").write_text(to_yaml(record))


def some_games(store, games=8):
    for seed in range(games):
        play(begin(store, seed))
    store.close()
    return counted(store)


def test_the_figures_of_known_games(launch, places):
    put(places, "ada-wins", "draw 2S", "draw 3C", "last 4H", "draw AD", "draw AD")
    put(places, "bo-wins", "last 4H", "draw 2S", "last 5H", "draw AD", "draw AD")
    put(places, "shared", "draw AD", "draw AD")
    put(places, "unfinished", "draw 2S")
    assert counted(launch()) == [
        PlayerStatistics("Ada", games=3, wins=2, best_pile=3, longest_row=3, busts=3),
        PlayerStatistics("Bo", games=3, wins=2, best_pile=2, longest_row=2, busts=3),
    ]


def test_most_wins_come_first_and_a_bot_is_not_its_namesake(launch):
    store = launch()
    seats = (Seat("Bo"), Seat("Bo", 1, bot="random"), Seat("Cy", 2, away=True))
    for seed in range(7):
        play(begin(store, seed, seats=seats))
    players = counted(store)
    assert {(p.name, p.bot, p.games) for p in players} == {
        ("Bo", False, 7),
        ("Bo", True, 7),
        ("Cy", False, 7),
    }
    assert players[0].wins >= players[1].wins >= players[2].wins < players[0].wins


@pytest.mark.parametrize(
    "damage", [None, "", "[]", '{"format": 1}', '{"format": 1, "players": [7]}', "[" * 100_000]
)
def test_lost_statistics_are_rebuilt_off_the_main_thread(launch, places, monkeypatch, damage):
    before, path = some_games(launch()), places.data / "statistics.json"
    path.unlink() if damage is None else path.write_text(damage)
    threads, read_record = set(), folder.read_record
    monkeypatch.setattr(
        folder,
        "read_record",
        lambda *args: threads.add(threading.get_ident()) or read_record(*args),
    )
    store = launch()
    assert counted(store) == before == launch().statistics()
    assert threads and threading.get_ident() not in threads
    assert [notice.path.read_text() for notice in store.take_notices()] == [damage] * (
        damage is not None
    )


def test_newer_statistics_are_left_alone(launch, places):
    places.data.mkdir()
    (places.data / "statistics.json").write_text('{"format": 2}')
    store = launch()
    assert some_games(store, 2)[0].games == 2
    assert kinds(store) == ["newer"]
    assert (places.data / "statistics.json").read_text() == '{"format": 2}'


def test_bad_games_are_passed_over(launch, places):
    put(places, "good", "draw AD", "draw AD")
    for name, text in {"damaged": "[", "newer": "format: 2", "newer-too": "format: 3"}.items():
        (places.games / f"{name}.yaml").write_text(text)
    store = launch()
    assert [player.games for player in counted(store)] == [1, 1]
    assert sorted(kinds(store)) == ["damaged", "newer"]


def test_deleting_games_keeps_their_statistics(launch):
    store = launch()
    before = some_games(store, 2)
    for path in store.games():
        path.unlink()
    assert counted(launch()) == before


@bad_disks
def test_a_rebuild_needs_no_writable_disk(launch, places, bad_disk):
    before = some_games(launch())
    (places.data / "statistics.json").unlink()
    store = launch()
    with bad_disk():
        assert counted(store) == before
    assert kinds(store) == ["unwritable"]


def test_a_rebuild_gives_way_to_saving_and_closing_and_goes_on_later(
    launch, places, monkeypatch, reads
):
    for number in range(30):
        put(places, number, "draw AD", "draw AD")
    store = launch()
    with monkeypatch.context() as patch:
        patch.setattr(store_module, "REST", 60)
        store.statistics()
        match = play(begin(store), 1)
        assert store.newest_save() == match.record
        assert store.counting
        store.close()
    assert len(reads) < 30
    assert [player.games for player in counted(launch())] == [30, 30]
    assert sum(path.parent == places.games for path in reads) == 30


def test_menus_read_none_of_10_000_games(launch, places, reads):
    places.games.mkdir(parents=True)
    names = [f"20200101-{number:06}.yaml" for number in range(10_000)]
    for name in names:
        (places.games / name).touch()
    players = [PlayerStatistics("Ada", games=10_000)._asdict()]
    (places.data / "statistics.json").write_text(
        json.dumps({"format": 1, "players": players, "counted": names})
    )
    store = launch()
    assert [path.name for path in store.games()[:2]] == names[:-3:-1]
    assert (len(store.games()), store.statistics()[0].games, store.counting, reads) == (
        10_000,
        10_000,
        False,
        [],
    )
    play(begin(store))
    assert {player.name: player.games for player in store.statistics()} == {"Ada": 10_001, "Bo": 1}
    assert [path for path in reads if path.parent == places.games] == [store.games()[0]]
