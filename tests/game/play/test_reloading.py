import pytest

from game.play import Match, Seat
from game.rules import DRAW, Rules
from game.storage.records import read_record, read_records, to_yaml


@pytest.mark.parametrize("rounds", [-1, 0, 1, 2, 3, 3.0, 4, 6, 1000])
def test_a_match_of_any_length_reloads_with_its_match(rounds, tmp_path):
    match = Match.begin([Seat("Ada"), Seat("Bo", 12, "bull")], Rules(), rounds, seed=1)
    match.play(DRAW)
    (tmp_path / "save.yaml").write_text(to_yaml(match.record))
    assert list(read_records(tmp_path / "save.yaml")) == [match.record]


@pytest.mark.parametrize(
    "seed", [-5, 2**64, 2**64 - 1, 0, "Tuesday", "007", "a: b\n", "", 1.5, (1, 2)]
)
def test_a_match_with_any_seed_reloads_and_deals_the_same_cards(seed, tmp_path):
    match = Match.begin([Seat("Ada"), Seat("Bo")], Rules(), seed=seed)
    (tmp_path / "save.yaml").write_text(to_yaml(match.record))
    reloaded = Match(read_record(tmp_path / "save.yaml", strict=True))
    if isinstance(seed, int | str):
        assert reloaded.record == match.record
    while not match.over:
        assert reloaded.play(reloaded.bot_move()) == match.play(match.bot_move())


def test_a_users_bot_is_saved_by_name_where_the_first_release_does_not_look(tmp_path):
    match = Match.begin([Seat("Ada"), Seat("Bo", 1, "steady", own_bot="mine:careful")], Rules())
    text = to_yaml(match.record)
    assert "- {look: 1, bot: steady}\nown_bots:\n  2: mine:careful\n" in text
    (tmp_path / "save.yaml").write_text(text)
    assert read_record(tmp_path / "save.yaml", strict=True) == match.record


@pytest.mark.parametrize("value", ["yes", "[a]", "{1: 'a:b'}", "{3: 'a:b'}", "{2: nothing}"])
def test_own_bots_of_another_shape_are_ignored_in_a_record(value, tmp_path):
    match = Match.begin([Seat("Ada"), Seat("Bo", 1, "steady")], Rules())
    (tmp_path / "game.yaml").write_text(f"{to_yaml(match.record)}own_bots: {value}\n")
    assert read_record(tmp_path / "game.yaml") == match.record
