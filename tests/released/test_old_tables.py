"""Games at the Tour's tables as they were released, before these were made smaller."""

from dataclasses import replace

import pytest

from game.play import Match, Seat
from game.play.record import MatchNotes
from game.play.simulation import simulate
from game.rules import Influence, Rules
from game.solo.tour.goals import Goal, Measure
from game.solo.tour.road import read_tour
from game.solo.tour.stars import judge
from game.storage.records import to_yaml
from scenes.stage.routes import ToStars
from scenes.stage.scene import Reset
from tests.scenes.playing import choose, mode, on_screen

TOUR = read_tour()
ALL_DEATH = Rules(influences=Rules().influences._make([Influence.DEATH] * 4))
RELEASED = {
    "rush_hour": (7, Rules(), {"outlast": 3, "haul": 4}),
    "snake_pit": (6, Rules(), {"survive": 2, "lead": 7}),
    "furnace": (5, ALL_DEATH, {"death": 8, "pile": 21}),
    "full_house": (12, Rules(decks=2), {"above": 8, "haul": 8}),
}


def old_games(name, count):
    size, rules, _ = RELEASED[name]
    seats = (Seat("Zoe"), *(Seat(f"Bot {look}", look, "steady") for look in range(1, size)))
    names = tuple(seat.name for seat in seats)
    for number, game in enumerate(simulate(count, ["bull"] + ["steady"] * (size - 1), rules, 1)):
        notes = MatchNotes(f"old-{number}", seats)
        yield replace(game.record, players=names, match=notes, occasion=f"tour {name}")


def as_released(name):
    goals = tuple(Goal(Measure(key), target) for key, target in RELEASED[name][2].items())
    return replace(TOUR.table(name), goals=goals, former_goals={})


@pytest.mark.parametrize("name", RELEASED)
def test_an_old_game_is_judged_by_the_old_goals(name):
    table = TOUR.table(name)
    assert len(table.rivals) + 1 not in table.former_goals
    for record in old_games(name, 3):
        assert table.as_played(record).goals == as_released(name).goals
        assert judge(table, record) == judge(as_released(name), record)


def test_progress_is_rebuilt_with_the_stars_that_an_old_game_earned(start, tmp_path):
    old, new = as_released("rush_hour"), replace(TOUR.table("rush_hour"), former_goals={})
    games = old_games("rush_hour", 200)
    record = next(game for game in games if judge(old, game).stars - judge(new, game).stars)
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "old.yaml").write_text(to_yaml(record), "utf-8")
    rig = start()
    rig.context.progress.refresh()
    rig.wait(0.3)
    assert rig.context.progress.of("Zoe").stars == {"rush_hour": judge(old, record).stars}


def test_an_old_save_goes_on_with_its_own_goals_and_then_leads_to_the_new_table(start):
    (record,) = old_games("full_house", 1)
    rig = start()
    rig.context.choose_player("Zoe", 0)
    rig.context.store.save(replace(record, moves=record.moves[:3]))
    rig.context.store.flush()
    rig = start()
    rig.wait(0.5)
    choose(rig, "continue")
    assert len(mode(rig).match.seats) == 12 and on_screen(rig).count("0 / 8") == 2
    rig.stage.go(Reset(ToStars(Match(record), {})))
    rig.wait(3, 1)
    assert "Finish above 8 rivals" in on_screen(rig)
    choose(rig, "again")
    assert len(mode(rig).match.seats) == 5 and "0 / 3" in on_screen(rig)
