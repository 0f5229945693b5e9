import json
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from game.play import Seat
from game.rules import Phase
from game.solo.descent.run import Stage
from game.solo.earnings import earnings
from game.storage.descent.store import DescentStore
from game.storage.folder import DataFolder
from game.storage.progress import Progress
from game.storage.records import read_record
from game.storage.renames import Renames
from game.storage.statistics import result_of
from game.storage.store import Store

ADA = Seat("Ada")


def store_in(folder, name="Ada"):
    return DescentStore(folder, Progress(Store(folder.places, folder)), lambda: name)


def opened(places, name="Ada"):
    store = store_in(DataFolder(places, background=False), name)
    store.refresh()
    return store


def play_table(store):
    match = store.match(store.run, ADA)
    sheet = store.run.sheet(match.record.moves)
    while not sheet.ending:
        sheet.take(match.play(match.bot_move()))
    return match


def step(store):
    """Make the smallest step that is saved."""
    run = store.run
    if run.stage is Stage.PICKING:
        store.save(run.pick(0, 0))
    elif run.stage is Stage.CHOOSING:
        store.save(run.choose(1))
    elif run.sheet(run.moves).ending:
        store.finish_table(run, store.match(store.run, ADA))
    else:
        match = store.match(store.run, ADA)
        match.play(match.bot_move())


def test_a_kill_after_every_step_changes_nothing(places):
    store = opened(places)
    expected = store.begin(seed=4)
    while len(store.run.results) < 2:
        step(store)
        store, before = opened(places), store.run
        assert store.run == before
    while len(expected.results) < 2:
        match, sheet = expected.match(ADA), expected.sheet()
        while not sheet.ending:
            sheet.take(match.play(match.bot_move()))
        expected = expected.finish_table(sheet)
        if len(expected.results) == 1:
            expected = expected.pick(0).choose(1)
    assert store.run == expected
    records = [read_record(path) for path in (places.data / "descent").iterdir()]
    assert len(records) == len(expected.results)
    assert not places.saves.exists()
    assert not places.games.exists()


def test_a_table_that_the_rules_end_counts_for_nothing_else(places):
    match = opened(places).begin(seed=1).match(ADA)
    while match.state.phase is not Phase.OVER:
        match.play(match.bot_move())
    assert result_of(replace(match.record, occasion=None)).players
    assert result_of(match.record).players == earnings(match.record, "game") == []


def test_a_step_is_kept_only_once_it_is_written(places):
    folder, disk = DataFolder(places), threading.Event()
    store = store_in(folder)
    store.refresh()
    folder.worker.flush()
    folder.worker.do(disk.wait)
    run, match = store.begin(seed=1), store.match(store.run, ADA)
    match.play(match.bot_move())
    kept_early = store.is_kept(run), store.is_kept(match.record)
    disk.set()
    folder.close()
    assert kept_early == (False, False)
    assert store.is_kept(run)
    assert store.is_kept(match.record)
    assert opened(places).run.moves == match.record.moves


def test_an_unreadable_file_is_not_taken_for_none(places, monkeypatch):
    run = opened(places).begin(seed=1)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", lambda path: open(places.data))  # noqa: PTH123, SIM115
        store = opened(places)
        assert not store.is_ready
        with pytest.raises(ValueError, match="not been read"):
            store.begin()
    store.refresh()
    assert store.run == run


@pytest.mark.parametrize(
    "damage",
    [{"moves": ["give 2"]}, {"table": 3}, {"lives": 9}, {"pool": ["no such"]}, {"id": "a/b"}],
)
def test_a_damaged_file_is_set_aside(places, damage):
    opened(places).begin(seed=1)
    path = places.data / "descent.json"
    content = json.loads(path.read_text())
    content["players"]["ada"]["run"] |= damage
    path.write_text(json.dumps(content))
    assert opened(places).run is None
    assert len(list((places.data / "damaged").iterdir())) == 1


def test_a_second_copy_cannot_take_the_run_back(places):
    first = opened(places)
    first.begin(seed=1)
    second = opened(places)
    late = second.match(second.run, ADA)
    further = first.finish_table(first.run, play_table(first))
    late.play(late.bot_move())
    assert opened(places).run == further


def test_feats_outlast_their_run_and_a_closed_depth_stays_closed(places):
    store = opened(places)
    assert store.begin(seed=1, depth=3).depth == 1
    store.save(replace(store.run, stage=Stage.WON, bests={"depth": 1}))
    assert store.news.depth == 2
    run = store.begin(depth=2)
    assert (run.depth, store.news, opened(places).collection.deepest) == (2, ((), None), 2)
    assert "royal_pair" in [charm.name for charm in run.pool]


def test_a_run_keeps_a_players_charm_although_its_file_breaks(places):
    places.data.mkdir()
    path = places.data / "charms.yaml"
    path.write_text("Mine: {points: 5, when: {cards: 2-3}, sentence: Five.}")
    run = opened(places).begin(seed=1)
    assert run.pool[-1].words == ("Mine", "Five.")
    path.write_text("Mine: {points: five, sentence: Five.}")
    store = opened(places)
    assert store.run == run
    assert "line 1" in store.mistake
    assert path.exists()


def rename(places, old, new):
    renames = Renames(DataFolder(places, background=False))
    renames.file.read()
    renames.add(old, new)


def test_a_run_belongs_to_a_name_and_follows_it(places):
    store = opened(places)
    run = store.save(replace(store.begin(seed=1), bests={"depth": 1}))
    tom = opened(places, "Tom")
    assert (tom.run, tom.collection.deepest) == (None, 1)
    toms = tom.begin(seed=2)
    rename(places, "ADA", "Eve")
    assert opened(places).run is None
    newcomers = opened(places).begin(seed=3)
    assert [opened(places, name).run for name in ("eve", "Tom", "Ada")] == [run, toms, newcomers]
    rename(places, "Eve", None)
    assert opened(places, "Eve").collection.deepest == 1
    assert run.id not in (places.data / "descent.json").read_text()


@pytest.mark.parametrize("names", [("Ada", "Tom"), ("Tom", "Ada")])
def test_a_merge_keeps_all_feats_and_the_further_run(places, names):
    ada, tom = opened(places), opened(places, "Tom")
    ada.begin(seed=1)
    step(ada)
    further = ada.run
    tom.save(replace(tom.begin(seed=2), bests={"depth": 1}))
    rename(places, *names)
    merged = opened(places, names[1])
    assert (merged.run, merged.collection.deepest) == (further, 2)


def test_a_second_copy_plays_on_in_a_renamed_run(places):
    store = opened(places)
    store.begin(seed=1)
    rename(places, "Ada", "Eve")
    opened(places, "Eve")
    step(store)
    assert opened(places, "Eve").run.moves
    assert opened(places).run is None


def test_format_1_goes_whole_to_whoever_is_playing_and_stays_theirs(places):
    store, path = opened(places), places.data / "descent.json"
    store.begin(seed=1)
    step(store)
    run = json.loads(path.read_text())["players"]["ada"]["run"]
    path.write_text(json.dumps({"format": 1, "bests": {"depth": 2}, "run": run}))
    rename(places, "Eve", None)  # that was an earlier Eve
    opened(places, "Eve")
    assert json.loads(path.read_text())["format"] == 2
    assert opened(places, "Tom").run is None
    eve = opened(places, "Eve")
    assert (eve.run, eve.collection.deepest) == (store.run, 3)
