"""A data folder written by the second release (commit 4d6132d) opens whole."""

import json
import shutil
from datetime import date
from hashlib import sha256
from pathlib import Path

import pytest

from game.play import Match, Seat
from game.solo.daily import deal_for
from game.solo.tour.stars import judge
from game.solo.tour.tables import read_table
from game.storage.progress import read_household
from game.storage.records import read_record
from game.storage.scores import Score, Scores
from game.storage.visit_days import read_days
from scenes.stage.routes import ToTour
from scenes.stage.scene import Push
from tests.scenes.playing import choose, mode, ready
from tools.phone import Phone, soon

RELEASED = Path(__file__).parents[1] / "data" / "released" / "second"
FACTS = json.loads((RELEASED / "facts.json").read_text("utf-8"))
KIOSK_DAY = date(2026, 12, 31)


@pytest.fixture
def folder(tmp_path):
    """A copy of the released folder, in the place where `start` looks for its data."""
    shutil.copytree(RELEASED / "folder", tmp_path, dirs_exist_ok=True)
    yield tmp_path
    assert not (tmp_path / "damaged").exists()


def keep_only_the_save(folder, kind):
    for other in set(FACTS["saves"]) - {kind}:
        (folder / "saves" / FACTS["saves"][other]).unlink()


def played_out(match):
    while not match.over:
        match.play(match.bot_move())
    return " ".join(map(str, match.record.moves))


def test_the_daily_deal_of_a_date_never_changes():
    for line in (RELEASED / "daily.txt").read_text().splitlines():
        day = date.fromisoformat(line.split()[0])
        deal = deal_for(day)
        seats = [Seat("Ada"), *(Seat(bot, bot=bot) for bot in deal.rivals)]
        moves = played_out(Match.begin(seats, deal.twist.rules, seed=deal.seed))
        digest = sha256(moves.encode()).hexdigest()[:12]
        assert f"{day} {deal.seed} {deal.twist.id} {','.join(deal.rivals)} {digest}" == line


@pytest.mark.parametrize("lost", [None, "games", "progress.json", "statistics.json"])
def test_progress_and_statistics_are_whole_or_rebuilt_the_same(lost, folder, start):
    if lost == "games":
        shutil.rmtree(folder / lost)
    elif lost:
        (folder / lost).unlink()
    rig = start()
    progress, store = rig.context.progress, rig.context.store
    progress.refresh()
    store.look_for_games()
    store.flush()
    zoe = progress.of("Zoe")
    assert (zoe.games, zoe.wins, zoe.feats) == (3, 2, {"close_shave", "comeback", "reaper"})
    best = 5 if lost == "progress.json" else 6  # the 6 is from a game that is still unfinished
    assert zoe.bests == {"row": best, "haul": best, "pile": 27}
    assert zoe.stars == {"easy_street": {1}, "mine": {0, 1, 2}}
    assert zoe.days[date(2026, 3, 14)][:5] == (1, 4, 27, False, False)
    assert zoe.recent == read_household(RELEASED / "folder/progress.json").profiles["zoe"].recent
    assert zoe.wearing == ("" if lost == "progress.json" else "party_hat")
    then = json.loads((RELEASED / "folder/statistics.json").read_text())["players"]
    assert [row._asdict() for row in store.statistics_so_far()] == then


def test_the_daily_deal_goes_on_as_the_same_attempt(folder, start):
    rig = start("daily", "--date", "2026-03-15")
    rig.until(lambda: rig.name == "Live")
    match = mode(rig).match
    assert f"{match.notes.id}.yaml" == FACTS["saves"]["daily"]
    assert match.record.occasion == "daily 2026-03-15"
    assert played_out(match) == FACTS["endings"]["daily"]


def test_the_tour_game_goes_on_at_its_own_table_and_knows_of_its_stand_in(folder, start):
    keep_only_the_save(folder, "tour")
    rig = start()
    rig.wait(1)
    choose(rig, "continue")
    ready(rig)
    match = mode(rig).match
    assert rig.context.theme.name == "reef"
    assert [(seat.name, seat.wears) for seat in match.seats[:2]] == [
        ("Zoe", "party_hat"),
        ("Tiddles", "top_hat"),
    ]
    assert played_out(match) == FACTS["endings"]["tour"]
    rig.context.store.look_for_games()
    rig.context.store.flush()
    [filed] = [game for game in folder.glob("games/*") if match.notes.id in game.read_text("utf-8")]
    assert judge(read_table(folder / "tables/mine.yaml"), read_record(filed)).stood_in


def test_the_players_own_table_is_on_the_map(folder, start):
    rig = start()
    rig.stage.go(Push(ToTour("mine")))
    rig.wait(0.3)
    assert rig.scene.selected.table.words == {"title": "Cat and Bull"}


def test_the_partys_phones_return_to_their_own_seats(folder, start):
    keep_only_the_save(folder, "party")
    rig = start()
    rig.wait(1)
    choose(rig, "continue")
    phones = rig.context.phones
    soon(lambda: phones.address, rig.frame)  # they come on by themselves
    assert phones.invitation.secret == "635a465b522c3de6b6217c18"
    for name in ("Бо", "Ada"):  # not the order in which they joined
        phone = Phone(phones.address.port, token=FACTS["tokens"][name])
        assert soon(lambda: phone.view.get("name"), rig.frame) == name  # noqa: B023
        phone.close()
    save = read_record(RELEASED / "folder/saves" / FACTS["saves"]["party"])
    assert played_out(Match(save)) == FACTS["endings"]["party"]


def test_the_names_the_line_up_the_scores_and_the_visits(folder, start):
    context = start().context
    context.used_names.look()
    context.store.flush()
    assert context.used_names.latest_first == ("Бо", "Ada")
    assert [player.name for player in context.room.players] == ["Ada", "Бо"]
    places = context.store.folder.places
    [day], troubles = read_days(places, date.min, date.max, ())
    assert (day.when, day.games, day.median_seconds, troubles) == (KIOSK_DAY, 1, 15, [])
    assert Scores(places).top(day.best.board, today=False) == [Score("???", 3, KIOSK_DAY)]
