import json
import shutil
import threading
import time

import pytest

from game.disk import worker
from game.play import Record, Seat
from game.rules import Move
from game.storage import games
from game.storage.records import to_yaml
from game.storage.statistics import PlayerStatistics
from tests.game.storage.keeping import bad_disks, begin, files, kinds, play


@pytest.fixture(autouse=True)
def no_rest(monkeypatch):
    monkeypatch.setattr(worker, "REST", 0)


def counted(store):
    store.statistics()
    while store.counting:
        time.sleep(0.001)
    return store.statistics()


def put(places, name, *moves, date=None):
    places.games.mkdir(parents=True, exist_ok=True)
    record = Record(("Ada", "Bo"), moves=tuple(map(Move.parse, moves)), first=1, date=date)
    (places.games / f"{name}.yaml").write_text(to_yaml(record))


def some_games(store, how_many=8):
    for seed in range(how_many):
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
    }  # Cy's stand-in played every game
    assert players[0].wins > players[1].wins


@pytest.mark.parametrize(
    "damage", [None, "", "[]", '{"format": 1}', '{"format": 1, "players": [7]}', "[" * 100_000]
)
def test_lost_statistics_are_rebuilt_off_the_main_thread(launch, places, monkeypatch, damage):
    before, path = some_games(launch()), places.data / "statistics.json"
    path.unlink() if damage is None else path.write_text(damage)
    threads, read_record = set(), games.read_record
    monkeypatch.setattr(
        games,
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
    (places.data / "statistics.json").write_text('{"format": 4}')
    store = launch()
    assert some_games(store, 2)[0].games == 2
    assert kinds(store) == ["newer"]
    assert (places.data / "statistics.json").read_text() == '{"format": 4}'


def test_bad_games_are_passed_over(launch, places):
    put(places, "good", "draw AD", "draw AD")
    for name, text in {"damaged": "[", "newer": "format: 2", "newer-too": "format: 3"}.items():
        (places.games / f"{name}.yaml").write_text(text)
    store = launch()
    assert [player.games for player in counted(store)] == [1, 1]
    assert sorted(kinds(store)) == ["damaged", "newer", "newer"]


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
        put(places, number, "draw AD", "draw AD", date=f"day {number}")
    store = launch()
    with monkeypatch.context() as patch:
        patch.setattr(worker, "REST", 60)
        store.statistics()
        match = play(begin(store), 1)
        assert store.newest_save() == match.record
        assert store.counting
        store.close()
    assert len(reads) < 30
    assert [player.games for player in counted(launch())] == [30, 30]


def test_menus_read_none_of_10_000_games(launch, places, reads):
    places.games.mkdir(parents=True)
    names = [f"20200101-000000-{number:06}-{number:016x}.yaml" for number in range(10_000)]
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


COPY_NAMES = ["{}.sync-conflict-20260101-101010-ABCDEFG", "{} (1)", "Copy of {}", "my best game"]


@pytest.mark.parametrize("rebuilt", [False, True])
def test_a_game_under_many_names_is_counted_and_listed_once(launch, places, rebuilt):
    before = some_games(launch(), 1)
    [game] = files(places.games)
    for name in COPY_NAMES:
        shutil.copy(game, game.with_stem(name.format(game.stem)))
    if rebuilt:
        (places.data / "statistics.json").unlink()
    store = launch()
    assert counted(store) == before
    assert len(store.games()) == 1


def test_format_1_opens_whole_and_loses_what_it_counted_twice(launch, places):
    right = some_games(launch(), 1)
    [game] = files(places.games)
    copy = shutil.copy(game, game.with_stem(f"{game.stem} (1)"))
    twice = [row._replace(games=2, wins=2 * row.wins, busts=2 * row.busts) for row in right]
    gone = PlayerStatistics("Old", games=9, wins=9)
    players, path = [row._asdict() for row in (gone, *twice)], places.data / "statistics.json"
    names = [game.name, copy.name, "deleted since.yaml"]
    path.write_text(json.dumps({"format": 1, "players": players, "counted": names}))
    assert counted(launch()) == counted(launch()) == [gone, *right]
    assert json.loads(path.read_text())["format"] == 3


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [("Ada", "ada", "Ada"), ("ЗОЯ", "Зоя", "Зоя"), ("Zoe\u0308", "Zo\u00eb", "Zo\u00eb")],
)
def test_spellings_of_one_name_are_one_player_and_old_rows_merge(launch, places, old, new, shown):
    places.data.mkdir()
    rows = [PlayerStatistics(old, 3, 2, 90, 1, 1), PlayerStatistics(new, 4, 1, 5, 80, 2)]
    content = {"format": 1, "players": [row._asdict() for row in rows], "counted": []}
    (places.data / "statistics.json").write_text(json.dumps(content))
    store = launch()
    assert counted(store) == [PlayerStatistics(shown, 7, 3, 90, 80, 3)]
    play(begin(store, seats=(Seat(new.lower()), Seat("Bo", 1))))
    assert {row.name: row.games for row in counted(store)} == {shown: 8, "Bo": 1}
