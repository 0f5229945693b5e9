"""Progress has the saves' guarantees."""

import json
import shutil
from dataclasses import replace
from datetime import date

import pytest

from game.disk.places import Places
from game.play import Match, Seat
from game.rules import Rules
from game.solo.profile import DayResult, PlayedGame, Profile
from game.storage.progress import Progress
from tests.game.storage.keeping import SEATS, WaitingStore, bad_disks, begin, files, kinds, play


@pytest.fixture
def launch(tmp_path):
    """Starts another copy of the game's storage in the same folder."""
    stores = []

    def launch():
        stores.append(WaitingStore(Places(tmp_path)))
        progress = Progress(stores[-1])
        progress.refresh()
        stores[-1].flush()
        return stores[-1], progress

    yield launch
    for store in stores:
        store.close()


def test_all_of_a_profile_comes_back_under_any_spelling_of_its_name(launch):
    store, progress = launch()
    day = date(2026, 3, 14)
    days = {day: DayResult(2, 4, 11, True, False, "noon")}
    recent = (PlayedGame("noon", "abc", 1),)
    zoe = Profile("Zoë", 3, 1, {"first"}, {"pile": 9}, days, {day}, recent)
    progress.add(zoe)
    progress.add(Profile("zoë", stars={"duel": frozenset([1])}))
    progress.add(Profile("ZOE\u0308 ", stars={"duel": frozenset([3])}))
    progress.choose_card_back("zoë", "waves")
    progress.wear("zoë", "crown")
    store.close()
    wanted = replace(zoe, stars={"duel": {1, 3}}, card_back="waves", wearing="crown")
    assert launch()[1].profiles() == [wanted]


def test_two_copies_lose_nothing_of_each_others_and_count_a_game_once(launch):
    copies, record = [launch(), launch()], play(begin()).record
    for star, (store, progress) in enumerate(copies, 1):
        progress.add(Profile("Ada", stars={"duel": frozenset([star])}))
        progress.credit(record)
        progress.credit(record)
        store.flush()
    [ada] = launch()[1].profiles()  # Bo is a bot
    assert (ada.games, ada.stars) == (1, {"duel": {1, 2}})


def test_a_game_that_was_saved_but_never_credited_counts_once_under_any_file_name(launch, tmp_path):
    store, _ = launch()
    play(begin(store))
    store.close()
    [game] = files(tmp_path / "games")
    shutil.copy(game, game.with_name("copy.yaml"))
    assert [launch()[1].of("Ada").games for _ in range(2)] == [1, 1]


def test_an_unfinished_game_and_a_stand_ins_game_earn_nothing(launch):
    _, progress = launch()
    progress.credit(play(begin(), moves=5).record)
    progress.credit(play(begin(seats=(Seat("Ada", away=True), SEATS[1]))).record)
    assert progress.of("Ada") == Profile("Ada")


@bad_disks
def test_progress_outlasts_a_disk_that_refuses(launch, bad_disk):
    store, progress = launch()
    with bad_disk():
        progress.credit(play(begin()).record)
        store.flush()
        assert (kinds(store), progress.of("Ada").games) == (["unwritable"], 1)
    store.close()
    assert launch()[1].of("Ada").games == 1


@pytest.mark.parametrize("text", ["", "[1", '{"format": 1, "profiles": [{"name": 3}]}'])
def test_a_damaged_file_is_set_aside_and_rebuilt_from_the_games(launch, tmp_path, text):
    store, _ = launch()
    play(begin(store))
    store.close()
    (tmp_path / "progress.json").write_text(text)
    store, progress = launch()
    assert (kinds(store), progress.of("Ada").games) == (["damaged"], 1)
    assert [path.read_text() for path in files(tmp_path / "damaged")] == [text]


def test_a_newer_file_is_left_as_it_is(launch, tmp_path):
    (tmp_path / "progress.json").write_text('{"format": 3}')
    store, progress = launch()
    progress.add(Profile("Ada", stars={"duel": frozenset([1])}))
    store.close()
    assert (kinds(store), progress.of("Ada").stars) == (["newer"], {"duel": {1}})
    assert json.loads((tmp_path / "progress.json").read_text()) == {"format": 3}


def test_a_match_keeps_its_occasion_through_its_rounds_and_its_save(launch):
    store, _ = launch()
    match = play(Match.begin(SEATS, Rules(), 3, 1, store.save, occasion="tour 7"))
    match.next_round()
    store.close()
    assert launch()[0].newest_save().occasion == "tour 7"


def test_of_two_endings_of_one_daily_attempt_the_earlier_stands_after_a_rebuild(launch, tmp_path):
    store, _ = launch()
    begun = play(Match.begin(SEATS, Rules(), 1, 1, occasion="daily 2026-03-14"), 3).record
    first, second = play(Match(begun, store.save)), Match(begun, store.save)
    store.flush()
    while not second.over:
        second.play(second.bot_move())
    store.close()
    assert first.state.pile(1) != second.state.pile(1) and len(files(tmp_path / "games")) == 2
    assert launch()[1].of("Ada").days[date(2026, 3, 14)].pile == first.state.pile(1)
