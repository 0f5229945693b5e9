"""A team's game counts for each of its members, and never for the team's name."""

import pytest

from game.play.seats import Member
from game.play.stand_ins import hand_over
from game.room.teams import team_seats
from tests.game.storage.keeping import begin, play
from tests.game.storage.test_renames import TOTALS, games, launch  # noqa: F401

SEATS = team_seats([[Member("Ada"), Member("Bo", 1)], [Member("Cy", 2), Member("Di", 3)]])


@pytest.fixture
def store(launch):  # noqa: F811
    return launch()


def test_each_member_is_credited_through_a_rename_and_a_rebuild(store, launch, tmp_path):  # noqa: F811
    match = begin(store, seats=SEATS)
    play(match)
    assert games(store) == {"Ada": 1, "Bo": 1, "Cy": 1, "Di": 1}
    winners = {each.name for seat in match.state.winners() for each in SEATS[seat - 1].members}
    assert {row.name for row in store.statistics() if row.wins} == winners
    assert store.progress.of("Bo").look == 1

    store.renames.add("Bo", "Bob")
    store.renames.add("Di", None)
    assert games(store) == {"Ada": 1, "Bob": 1, "Cy": 1}
    store.close()
    for name in TOTALS:
        (tmp_path / name).unlink()
    assert games(launch()) == {"Ada": 1, "Bob": 1, "Cy": 1}


def test_a_game_that_a_stand_in_played_counts_for_no_member(store):
    match = begin(store, seats=SEATS)
    hand_over(match, 2)
    play(match)
    assert games(store) == {"Ada": 1, "Bo": 1}


def test_an_unfinished_match_follows_its_members_renames(store):
    save = begin(store, seats=SEATS).record
    store.renames.add("Team Gold", None)
    store.renames.add("Bo", "Bob")
    golds = store.renames.up_to_date(save).match.seats[0]
    assert (golds.name, [each.name for each in golds.members]) == ("Team Gold", ["Ada", "Bob"])
    for name in ("Ada", "Bob", "Cy", "Di"):
        assert not store.renames.is_abandoned(save)
        store.renames.add(name, None)
    assert store.renames.is_abandoned(save)
