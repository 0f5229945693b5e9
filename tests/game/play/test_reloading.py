import pytest

from game.play import Match, Seat
from game.rules import DRAW, Rules
from game.storage.records import read_records, to_yaml


@pytest.mark.parametrize("rounds", [-1, 0, 1, 2, 3, 3.0, 4, 6, 1000])
def test_a_match_of_any_length_reloads_with_its_match(rounds, tmp_path):
    match = Match.begin([Seat("Ada"), Seat("Bo", 12, "bull")], Rules(), rounds, seed=1)
    match.play(DRAW)
    (tmp_path / "save.yaml").write_text(to_yaml(match.record))
    assert list(read_records(tmp_path / "save.yaml")) == [match.record]
