import os
import threading
import time
from dataclasses import replace

import pytest

from game.play import Match, Record, Seat
from game.rules import Phase, Rules
from game.storage.records import read_record, to_yaml
from tests.game.storage.keeping import (
    SEATS,
    bad_disks,
    begin,
    files,
    kinds,
    play,
    read_only_disk,
    step,
)

NEWER = "format: 2\nplayers: [Ada, Bo]\nsomething: new\n"


def saved(store, **options):
    match = play(begin(store, **options), 3)
    store.flush()
    return match


def test_looking_creates_nothing(launch, places):
    store = launch()
    assert (store.newest_save(), store.games(), store.statistics()) == (None, [], [])
    store.close()
    assert not places.data.exists()


def test_a_record_is_kept_once_it_or_a_later_one_is_on_the_disk(launch, places, monkeypatch):
    store, disk = launch(), threading.Event()
    monkeypatch.setattr("game.storage.store.LONGEST_WAIT", 60)
    monkeypatch.setattr("game.storage.folder.STALL_SECONDS", 60)
    monkeypatch.setattr(os, "fsync", lambda descriptor: disk.wait(30))
    match = begin(store)
    records = [play(match, 1).record for _ in range(3)]
    assert not any(map(store.is_kept, records))
    assert store.is_kept(begin().record)  # never handed over
    disk.set()
    store.flush()
    assert all(map(store.is_kept, records))
    assert [read_record(path) for path in files(places.saves)] == [match.record]


def test_continue_restores_every_position_and_the_next_card(launch):
    whole = play(begin(seed=5))
    first = launch()
    match, phases = begin(first, seed=5), set()
    step(match)
    first.close()
    while not match.over:
        store = launch()
        assert store.newest_save() == match.record
        match = Match(store.newest_save(), store.save)
        phases.add(match.state.phase)
        step(match)
        store.close()
    assert Phase.JOKER in phases
    assert match.record.moves == whole.record.moves
    assert launch().newest_save() is None


def test_continue_is_the_match_played_last_and_no_game_overwrites_another(launch, places):
    store = launch()
    older, newer = saved(store), saved(store)
    assert store.newest_save() == newer.record
    step(older)
    assert store.newest_save() == older.record
    play(older)
    assert store.newest_save() == newer.record
    assert len(files(places.saves)) == 1


def test_each_round_is_filed_once_and_the_save_goes_with_the_match(launch, places):
    store = launch()
    match, rounds = begin(store, rounds=3), []
    for _ in range(2):
        rounds.append(play(match).record)
        match.set_waiting([Seat("Late", 5)])
        store.flush()
        assert launch().newest_save() == match.record
        match.next_round()
    rounds.append(play(match).record)
    store.flush()
    match.reseat(1, device=None, away=True)
    assert [store.read_game(path).moves for path in store.games()] == [
        record.moves for record in reversed(rounds)
    ]
    assert files(places.games) == sorted(store.games())
    assert files(places.saves) == []


def test_moves_faster_than_the_disk_lose_no_round(launch):
    store = launch()
    match = play(begin(store, rounds=5))
    while not match.over:
        match.next_round()
        play(match)
    assert [store.read_game(path).match.round for path in store.games()] == [5, 4, 3, 2, 1]


def test_the_same_deal_played_again_is_another_game(launch):
    store = launch()
    assert play(begin(store)).record.moves == play(begin(store)).record.moves
    assert len(store.games()) == 2


def test_two_copies_that_continue_one_save_both_keep_their_moves(launch, places):
    saved(launch())
    one, other = launch(), launch()
    ahead, behind = Match(one.newest_save(), one.save), Match(other.newest_save(), other.save)
    play(ahead, 4)
    one.flush()
    other.newest_save()  # seeing the other's moves does not make them ours to overwrite
    for _ in range(2):
        step(behind)
        other.flush()
        step(ahead)
        one.flush()
    assert {read_record(path) for path in files(places.saves)} == {ahead.record, behind.record}
    play(ahead)
    assert one.newest_save() == behind.record


def test_a_save_typed_by_hand_is_continued_in_place(launch, places):
    places.saves.mkdir(parents=True)
    (places.saves / "mine.yaml").write_text(
        "format: 1\nplayers: [Ada, Bo]\nfirst: 1\nmoves: [draw 3S]\n"
    )
    store = launch()
    match = play(Match(store.newest_save(), store.save), 1)
    store.flush()
    assert files(places.saves) == [places.saves / "mine.yaml"]
    assert read_record(places.saves / "mine.yaml") == match.record


def test_a_finished_match_left_in_saves_is_filed(launch, places):
    places.saves.mkdir(parents=True)
    (places.saves / "done.yaml").write_text(to_yaml(play(begin()).record))
    store = launch()
    assert store.newest_save() is None
    assert (len(store.games()), files(places.saves)) == (1, [])


ILLEGAL = b"format: 1\nplayers: [Ada, Bo]\nmoves: [give 2]\n"


@pytest.mark.parametrize(
    "damage", [b"", b"\0" * 300, b"format: 1\nplayers: [Ada, B", b"\xff\xfe\x01", ILLEGAL]
)
def test_a_damaged_save_is_set_aside_and_the_one_before_is_offered(launch, places, damage):
    match = saved(launch())
    (places.saves / "z.yaml").write_bytes(damage)
    os.utime(places.saves / "z.yaml", (2**31 - 1, 2**31 - 1))
    store = launch()
    assert store.newest_save() == store.newest_save() == match.record
    [notice] = store.take_notices()
    assert (notice.kind, notice.path.read_bytes()) == ("damaged", damage)
    assert len(files(places.saves)) == 1


@pytest.mark.parametrize("text", ["scribble: [", NEWER])
def test_a_save_that_changes_during_play_is_not_overwritten(launch, places, text):
    store = launch()
    match = saved(store)
    [path] = files(places.saves)
    path.write_text(text)
    step(match)
    store.flush()
    assert path.read_text() == text
    assert launch().newest_save() == match.record


def test_newer_saves_are_left_alone_and_reported_once(launch, places):
    places.saves.mkdir(parents=True)
    for name in "abc":
        (places.saves / f"{name}.yaml").write_text(NEWER)
    store = launch()
    assert store.newest_save() is store.newest_save() is None
    assert kinds(store) == ["newer"] * 3
    assert [path.read_text() for path in files(places.saves)] == [NEWER] * 3


def test_reading_a_bad_game_gives_a_notice(launch, places, tmp_path):
    places.games.mkdir(parents=True)
    damaged, newer, foreign = (
        places.games / "a.yaml",
        places.games / "b.yaml",
        tmp_path / "theirs.yaml",
    )
    for path, text in ((damaged, "["), (newer, NEWER), (foreign, "[")):
        path.write_text(text)
    store = launch()
    assert [store.read_game(path) for path in (damaged, newer, newer, foreign)] == [None] * 4
    assert kinds(store) == ["damaged", "newer", "damaged_in_place"]
    assert list(store.games()) == [newer]
    assert foreign.exists()


def test_a_damaged_save_on_a_read_only_disk_is_reported_once(launch, places):
    places.saves.mkdir(parents=True)
    (places.saves / "a.yaml").write_text("[")
    store = launch()
    with read_only_disk():
        assert store.newest_save() is store.newest_save() is None
    assert store.take_notices() == [
        ("damaged_in_place", places.saves / "a.yaml"),
        ("unwritable", places.data),
    ]


@bad_disks
def test_a_bad_disk_gives_one_notice_and_catches_up_when_it_mends(launch, places, bad_disk):
    store = launch()
    finished = saved(store)
    before = finished.record
    with bad_disk():
        play(finished)
        assert store.newest_save() is None
        unfinished = saved(store, seed=2)
        assert store.is_kept(unfinished.record)
        assert store.newest_save() == unfinished.record
        assert [read_record(path) for path in files(places.saves)] == [before]
    store.close()
    assert kinds(store) == ["unwritable"]
    store = launch()
    assert store.newest_save() == unfinished.record
    assert [store.read_game(path) for path in store.games()] == [finished.record]


def test_a_file_in_place_of_the_data_folder_does_not_stop_play(launch, places):
    places.data.write_text("in the way")
    store = launch()
    play(begin(store))
    assert (store.games(), [player.games for player in store.statistics()]) == ([], [1, 1])
    assert kinds(store) == ["unwritable"]


@pytest.mark.skipif(
    os.name == "nt" and "WINEPREFIX" in os.environ,
    reason="Wine, asked to list a file, calls its name invalid",
)
def test_a_round_that_cannot_be_filed_stays_in_its_save(launch, places):
    places.data.mkdir()
    places.games.write_text("in the way")
    store = launch()
    match = begin(store, rounds=3)
    first = play(match).record
    match.next_round()
    other = saved(store, seed=2)
    assert {read_record(path) for path in files(places.saves)} == {first, other.record}
    places.games.unlink()
    store.close()
    assert [store.read_game(path) for path in store.games()] == [first]
    assert {read_record(path) for path in files(places.saves)} == {match.record, other.record}
    assert kinds(store) == ["unwritable"]


@pytest.mark.parametrize(
    "name", ["../x", "%s", "{}", "a\0b", "\ud800", "No", "007", "Жора", "a\nb: c"]
)
def test_a_name_is_kept_as_it_is_and_never_becomes_a_path(launch, places, name):
    store = launch()
    match = saved(store, seats=(Seat(name), Seat("Bo", 1)))
    name = name.replace(
        "\ud800", "\ufffd"
    )  # half a surrogate pair is no character, and YAML cannot hold it
    assert launch().newest_save().players == (name, "Bo")
    play(match)
    store.close()
    assert {player.name for player in launch().statistics()} == {name, "Bo"}
    assert all(set(path.stem) <= set("0123456789abcdef-") for path in store.games())
    assert files(places.data.parent) == [places.data]


def test_a_match_id_cannot_lead_out_of_saves(launch, places):
    record, store = begin().record, launch()
    store.save(replace(record, match=replace(record.match, id="../../x")))
    store.flush()
    assert [path.name for path in files(places.saves)] == ["------x.yaml"]


def test_only_a_match_can_be_saved(launch):
    with pytest.raises(ValueError, match="Match"):
        launch().save(Record(("Ada", "Bo")))


def test_continue_reads_one_of_thousands_of_saves(launch, places, reads):
    places.saves.mkdir(parents=True)
    for number in range(2000):
        (places.saves / f"{number}.yaml").touch()
    match = saved(launch())
    assert launch().newest_save() == match.record
    assert len(reads) == 1


@pytest.mark.parametrize("hours", [(0, -1, -2), (900, 0, 0), (0, 0, 0)])
def test_continue_is_the_match_played_last_whatever_the_clock_did(launch, monkeypatch, hours):
    for seed, hour in enumerate(hours):
        now = (1_900_000_000 + 3600 * hour) * 10**9
        monkeypatch.setattr(time, "time_ns", lambda now=now: now)
        match = saved(launch(), seed=seed)
        assert launch().newest_save() == match.record


def test_a_next_round_never_replaces_a_round_that_another_copy_is_playing(launch, places):
    saved(launch(), rounds=3)
    one, other = launch(), launch()
    ahead, behind = Match(one.newest_save(), one.save), Match(other.newest_save(), other.save)
    play(ahead)
    one.flush()
    step(behind)
    other.flush()
    assert one.newest_save() == behind.record
    ahead.next_round()
    one.flush()
    assert {read_record(path) for path in files(places.saves)} == {ahead.record, behind.record}


def test_a_sync_tools_older_copy_of_a_save_is_not_the_one_continued(launch, places):
    store = launch()
    match = saved(store)
    [path] = files(places.saves)
    older = path.read_bytes()
    play(match, 2)
    store.flush()
    copy = path.with_stem(f"{path.stem}.sync-conflict-20260101-101010-ABCDEFG")
    copy.write_bytes(older)
    os.utime(copy, (2**31 - 1, 2**31 - 1))
    assert launch().newest_save() == match.record


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_a_save_is_written_in_format_3_and_read_up_to_it(launch, places, number):
    match = saved(launch())
    [path] = files(places.saves)
    assert path.read_text().startswith("format: 3\n")
    path.write_text(path.read_text().replace("format: 3", f"format: {number}"))
    store = launch()
    expected = (match.record, []) if number <= 3 else (None, ["newer"])
    assert (store.newest_save(), kinds(store)) == expected


COPIES = ["{}", "{}-2", "{}.sync-conflict-20260101-101010-ABCDEFG", "{} (1)", "Copy of {}"]


@pytest.mark.parametrize("occasion", ["daily 2026-03-14", "tour easy_street"])
@pytest.mark.parametrize("name", [*COPIES, "rescued"])
def test_no_copy_of_a_save_reopens_a_game_that_counts(launch, places, occasion, name):
    store = launch()
    match = play(Match.begin(SEATS, Rules(), 1, 1, store.save, occasion), 5)
    store.flush()
    [path] = files(places.saves)
    early, copy = path.read_bytes(), path.with_stem(name.format(path.stem))
    if copy != path:
        play(match, 2)
        store.flush()
        copy.write_bytes(early)
        os.utime(copy, (2**31 - 1, 2**31 - 1))
        assert launch().newest_save() == match.record
    play(match)
    store.close()
    copy.write_bytes(early)
    assert launch().newest_save() is None and copy.read_bytes() == early


def test_part_of_an_ordinary_finished_game_can_be_put_in_saves_to_try_again(launch, places):
    store = launch()
    match = play(begin(store))
    store.close()
    part = replace(match.record, moves=match.record.moves[:5])
    (places.saves / "try again.yaml").write_text(to_yaml(part))
    assert launch().newest_save() == part
