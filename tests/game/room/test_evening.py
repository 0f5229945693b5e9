"""An evening's points, titles and file."""

import json
from collections import Counter
from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest

from game.disk.places import Places
from game.play import Seat
from game.play.seats import Member
from game.room import evening_file, teams
from game.room.evening import Evening, Game, Score, next_seats, picker, titles, twisted
from game.room.evening_file import EveningFile
from game.room.room import Room
from game.rules import Influences, Rules
from game.storage.folder import DataFolder
from game.storage.store import Store

SEATS = [Seat("Ada", 0, device="pad1"), Seat("Bo", 1, device="pad2"), Seat("Jaws", 2, "mouse")]


def game(match, *order):
    """A game in which these came first, second and so on. A team is written `Ada Bo`."""
    scores = [Score(name, 0, n, n) for n, team in enumerate(order, 1) for name in team.split()]
    return Game(match, len(order), tuple(scores))


def table(evening):
    return [(each.place, each.name, each.points) for each in evening.standings()]


def test_people_score_by_place_the_best_guesser_gets_a_little_and_the_last_game_is_double():
    deeds = {"1": Counter({("Cy", "right_guess"): 3, ("Bo", "right_guess"): 2})}
    evening = Evening(("t",), 3, deeds=deeds).with_game(game("1", "Ada Di", "Bo", "Cy"))
    assert sorted(table(evening)) == [(1, "Ada", 120), (1, "Di", 120), (3, "Bo", 60), (4, "Cy", 10)]
    evening = evening.with_game(game("2", "Bo", "Ada")).with_game(game("3", "Cy", "Ada", "Bo"))
    assert table(evening) == [(1, "Cy", 250), (2, "Ada", 240), (3, "Bo", 180), (4, "Di", 120)]


def test_there_is_one_champion_and_the_later_game_breaks_a_tie():
    evening = Evening(("t",), 5, (game("1", "Ada", "Bo"), game("2", "Bo", "Ada")))
    assert table(replace(evening, ended_early=True)) == [(1, "Bo", 120), (2, "Ada", 120)]


def simulated(people, team_count, length, rng):
    """An evening before its last game, between equal players who all guess."""
    members = [Member(f"P{n}", device=f"phone{n}") for n in range(people)]
    evening = Evening(("t",), length)
    for number in map(str, range(length - 1)):
        sides = [[each] for each in members]
        if team_count:
            sides = teams.deal(members, team_count, evening.met(), rng)
        rng.shuffle(sides)
        order = (" ".join(each.name for each in side) for side in sides)
        right = Counter({(each.name, "right_guess"): rng.randint(3, 12) for each in members})
        evening = replace(evening, deeds={**evening.deeds, number: right})
        evening = evening.with_game(game(number, *order))
    return evening


def share_still_open(people, team_count, length, evenings):
    """In what share of evenings a win of the last game could put half the people clear on top."""
    rng, still_open = Random(27), 0
    for _ in range(evenings):
        with patch.object(teams, "SHUFFLES", 4):
            evening = simulated(people, team_count, length, rng)
        points = [each.points for each in evening.standings()]
        in_reach = sum(each + evening.prize(length) > points[0] for each in points)
        still_open += 2 * in_reach >= people
    return still_open / evenings


PARTIES = [(2, 0), (4, 0), (6, 0), (12, 0), (8, 2), (12, 3), (18, 3), (24, 4), (24, 2)]


@pytest.mark.parametrize(("people", "team_count", "length"), [(6, 0, 9), (8, 2, 5), (12, 3, 3)])
def test_half_the_people_can_usually_still_win_the_last_game(people, team_count, length):
    assert share_still_open(people, team_count, length, evenings=60) >= 2 / 3


@pytest.mark.slow
@pytest.mark.parametrize(("people", "team_count"), PARTIES)
def test_that_holds_for_every_party_and_length(people, team_count):
    for length in range(3, 10):
        assert share_still_open(people, team_count, length, evenings=100) >= 2 / 3


def test_everyone_gets_a_title_whose_figure_is_their_own():
    names = [f"P{n}" for n in range(24)]
    deeds = {"1": Counter({("P7", "boo"): 9, ("P8", "boo"): 1, ("P20", "cheer"): 2})}
    played = game("1", " ".join(names[:6]), " ".join(names[6:]))
    given = titles(Evening(("t",), 3, (played,), deeds))
    assert given.keys() == set(names) and given["P7"] == ("boo", 9)
    for name, (title, figure) in given.items():
        true = {"wins": name in names[:6], "survived": 1}.get(title, deeds["1"][name, title])
        assert figure == true > 0


def test_a_lesser_title_of_ones_own_comes_before_a_shared_one():
    done = {("Ada", "boo"): 10, ("Bo", "boo"): 9, ("Bo", "cheer"): 5}
    done |= {("Cy", "draw"): 1, ("Cy", "cheer"): 10}
    played = game("1", "Ed Flo", "Ada Bo Cy")
    given = titles(Evening(("t",), 3, (played,), {"1": Counter(done)}))
    assert given["Bo"] == ("cheer", 5) and given["Ada"] == ("boo", 10)


@pytest.mark.parametrize("rules", [Rules(), Rules(True, 2, influences=Influences(clubs="death"))])
def test_both_twists_change_the_rules_and_none_comes_again_soon(rules):
    evening, picked = Evening(("t",), 9), []
    for number in range(4):
        one, other = (twisted(rules, twist) for twist in evening.twists(rules))
        assert len({one, other, rules}) == 3 and one.decks == rules.decks
        picked.append(evening.twists(rules)[0])
        evening = replace(evening, twist=picked[-1]).with_game(game(str(number), "Ada", "Bo"))
    assert len(set(picked)) == 4


def test_whoever_is_here_plays_in_new_teams_and_the_last_of_them_picks():
    room = Room()
    for n in range(9):
        room.enter(f"pad{n}", f"P{n}")
    room.notice({f"pad{n}" for n in range(8)}, 0)
    evening = Evening(("t",), 3, (game("1", "P0 P1 P2 P3", "P4 P5 P6", "P7", "P8"),))
    assert picker(evening, room).name == "P7"
    sides = [{each.name for each in seat.members} for seat in next_seats(evening, room, None)]
    assert [len(side) for side in sides] == [4, 4] and "P8" not in sides[0] | sides[1]
    assert [len(side & {"P0", "P1", "P2", "P3"}) for side in sides] == [2, 2]


def launched(path):
    return EveningFile(Store(Places(path), DataFolder(Places(path), background=False)))


def play(kept):
    match = kept.next_match(SEATS, Rules(), seed=len(kept.now.games))
    while not match.over:
        match.play(match.bot_move(), save=False)
    return match.record


def test_a_game_counts_once_wherever_the_kill_comes(tmp_path):
    kept = launched(tmp_path)
    kept.begin(3)
    before = (tmp_path / "evening.json").read_text()
    records = []
    for _ in range(2):
        records.append(play(kept))
        kept.count(records[-1])
    whole = table(kept.now)
    assert {name for _, name, _ in whole} == {"Ada", "Bo"}
    for text in ((tmp_path / "evening.json").read_text(), before):
        (tmp_path / "evening.json").write_text(text)
        again = launched(tmp_path)
        again.catch_up()
        assert table(again.now) == whole
        again.count(records[0])
        assert len(launched(tmp_path).now.games) == 2


def test_an_evening_that_could_not_be_read_takes_in_what_was_played_meanwhile(tmp_path):
    kept = launched(tmp_path)
    kept.begin(5)
    kept.count(play(kept))
    with patch.object(evening_file, "read_json", side_effect=OSError(5, "Input/output error")):
        again = launched(tmp_path)
        again.begin(3)
        again.count(play(again))
    again.pick("jokers")
    evening = launched(tmp_path).now
    assert (len(evening.games), evening.length) == (2, 5)


@pytest.mark.parametrize("damage", [{"length": 40}, {"games": [{}]}, {"tags": []}, {"deeds": [1]}])
def test_a_damaged_file_is_no_evening(tmp_path, damage):
    launched(tmp_path).begin(3)
    path = tmp_path / "evening.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    assert not launched(tmp_path).now.is_on


def test_points_and_deeds_follow_a_new_name_and_outlast_a_restart(tmp_path):
    kept, room = launched(tmp_path), Room()
    ada = room.enter("pad1", "Ada")
    kept.begin(3)
    record = play(kept)
    for match in (record.match.id, record.match.id, "another match"):
        kept.note_deeds(match, Counter({("Ada", "cheer"): 2}))
    kept.count(record)
    kept.follow(room)
    room.rename(ada, "Adele")
    kept.follow(room)
    evening = launched(tmp_path).now
    assert {each.name for each in evening.standings()} == {"Adele", "Bo"}
    assert evening.deeds_of("cheer") == {"adele": 4}
