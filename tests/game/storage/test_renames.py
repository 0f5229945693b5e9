"""Progress, statistics and saves follow a rename, a merge and a deletion."""

import shutil
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.disk.places import Places
from game.play import Match, Seat
from game.rules import Rules
from game.solo.daily import played_out
from game.storage.progress import Progress
from game.storage.renames import Rename
from tests.game.storage.keeping import (
    SEATS,
    WaitingStore,
    bad_disks,
    begin,
    files,
    kinds,
    play,
    unreadable,
)

TOTALS = ("progress.json", "statistics.json")


@pytest.fixture
def launch(tmp_path):
    stores = []

    def launch():
        stores.append(WaitingStore(Places(tmp_path)))
        stores[-1].progress = Progress(stores[-1])
        stores[-1].flush()
        return stores[-1]

    yield launch
    for store in stores:
        store.close()


def match_of(name, store, **options):
    return begin(store, seats=(Seat(name), SEATS[1]), **options)


def games(store):
    """Each person's games, on which progress and statistics must agree."""
    store.look_for_games()
    for _ in range(8):  # each catches up with a few games at a time
        store.progress.refresh()
        rows = store.statistics()
    counted = {row.name: row.games for row in rows if not row.bot}
    assert counted == {profile.name: profile.games for profile in store.progress.profiles()}
    return counted


def saves(store):
    answer = store.ask_for_saves()
    store.flush()
    return answer.value


@pytest.mark.parametrize("seed", range(4))
def test_every_game_stays_its_players_through_renames_restarts_and_rebuilds(launch, tmp_path, seed):
    rng, store, wanted, names = Random(seed), launch(), Counter(), ("Ada", "Bo", "Cy")
    unfinished = {}  # the owner of each match, by id
    for _ in range(24):
        name, deed = rng.choice(names), rng.choice("ppuffrrrl")
        if deed == "p":
            store.progress.credit(play(match_of(name, store)).record)
            wanted[name] += 1
        elif deed == "u":
            unfinished[play(match_of(name, store), moves=3).notes.id] = name
        elif deed == "f" and (found := saves(store)):
            match = play(Match(store.renames.up_to_date(found[0]), store.save))
            wanted[unfinished.pop(match.notes.id)] += 1
        elif deed == "r":
            new = rng.choice([other for other in (*names, None) if other != name])
            store.renames.add(name, new)
            wanted[new] += wanted.pop(name, 0)
            del wanted[None]
            owners = {match: new if who == name else who for match, who in unfinished.items()}
            unfinished = {match: who for match, who in owners.items() if who}
        elif deed == "l":
            store.close()
            store = launch()
        assert games(store) == +wanted
        assert {save.match.id: store.renames.owner(save, 1) for save in saves(store)} == unfinished
    store.close()
    for name in TOTALS:
        (tmp_path / name).unlink(missing_ok=True)
    assert games(launch()) == +wanted


@pytest.mark.parametrize("written", ["renames.json", *TOTALS])
def test_a_kill_after_any_one_file_was_written_loses_nothing(launch, tmp_path, written):
    store = launch()
    play(match_of("Ada", store))
    games(store)
    before = {name: (tmp_path / name).read_bytes() for name in TOTALS}
    store.renames.add("Ada", "Eve")
    games(store)
    store.close()
    for name in {"renames.json", *TOTALS} - {written}:
        (tmp_path / name).unlink()
        if name in before:
            (tmp_path / name).write_bytes(before[name])
    assert games(launch()) == {"Eve": 1}


def test_a_rebuild_waits_for_renames_that_cannot_be_read(launch, tmp_path):
    store = launch()
    play(match_of("Ada", store))
    store.renames.add("Ada", "Eve")
    play(match_of("Ada", store))
    store.close()
    for name in TOTALS:
        (tmp_path / name).unlink(missing_ok=True)
    with unreadable(tmp_path / "renames.json"):
        store = launch()
        assert (games(store), kinds(store)) == ({}, ["unreadable"])
    assert games(store) == {"Ada": 1, "Eve": 1}


def test_a_save_finds_its_owner_while_the_renames_cannot_be_read(launch, tmp_path):
    store = launch()
    save = play(match_of("Ada", store), moves=3).record
    store.renames.add("Ada", "Eve")
    games(store)
    store.close()
    with unreadable(tmp_path / "renames.json"):
        store = launch()
        store.progress.refresh()
        assert (saves(store), store.renames.owner(save, 1)) == ([save], "Eve")


def test_a_game_that_another_copy_is_playing_goes_to_the_new_name(launch):
    one, other = launch(), launch()
    match = play(match_of("Ada", other), moves=3)
    one.renames.add("Ada", "Eve")
    games(one)
    other.progress.credit(play(match).record)
    assert games(other) == games(one) == {"Eve": 1}


def test_a_name_deleted_while_the_clock_was_ahead_can_be_used_again(launch):
    store = launch()
    store.renames.include([Rename("29990101-000000-000000", "Ada", None)])
    match = match_of("Ada", store)
    store.renames.spare(match.record)
    play(match)
    assert games(store) == {"Ada": 1}


def test_the_earlier_daily_attempt_stays_the_first_after_a_merge(launch):
    store = launch()
    for name in ("Ada", "Eve"):
        match = Match.begin((Seat(name), SEATS[1]), Rules(), occasion="daily 2026-03-14")
        hour = 9 if name == "Ada" else 10
        store.progress.credit(played_out(replace(match.record, date=f"2026-03-14T{hour:02}:00Z")))
    first = store.progress.of("Ada").days
    assert first != store.progress.of("Eve").days
    store.renames.add("Ada", "Eve")
    store.progress.follow_renames()
    assert store.progress.of("Eve").days == first


def test_a_discarded_match_goes_with_its_old_copies_and_leaves_its_finished_round(launch, tmp_path):
    store = launch()
    kept, match = play(begin(store), moves=3), play(begin(store, rounds=3), moves=3)
    store.flush()
    save = tmp_path / "saves" / f"{match.notes.id}.yaml"
    shutil.copy(save, save.with_stem(f"{save.stem} (conflict)"))
    store.discard(play(match).record)
    assert store.saves_so_far() == [kept.record]
    store.close()
    store = launch()
    assert (saves(store), games(store)) == ([kept.record], {"Ada": 1})


@bad_disks
def test_a_discard_outlasts_a_disk_that_refuses(launch, tmp_path, bad_disk):
    store = launch()
    match = play(begin(store), moves=3)
    store.flush()
    with bad_disk():
        store.discard(play(match, moves=1).record)
        assert saves(store) == []
    store.close()
    assert files(tmp_path / "saves") == []
