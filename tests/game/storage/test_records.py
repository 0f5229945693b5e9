from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from game.play import Match, Record, Seat
from game.reading.node import NewerFormat
from game.refusal import Refusal
from game.rules import Influence, Influences, Phase, Ranking, Rules
from game.storage.records import IllegalRecord, read_record, read_records, to_yaml

CLEAN = """\
format: 1
players: [Ada, Bo, Cy]
rules: {jokers: true, ranking: most_cards}
first: 1
moves: [draw 3S, draw 8S, draw BJ, stop S, draw 10H]
"""


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("records") / "game.yaml"

    def read(text, strict=False):
        path.write_text(text, encoding="utf-8")
        return read_record(path, strict)

    return read


@pytest.fixture(scope="module")
def second_round():
    seats = [
        Seat("No", 3, device="pad:007"),
        Seat("007", 0, bot="steady"),
        Seat("Зоя", 11, away=True),
    ]
    rules = Rules(True, 2, Ranking.MOST_CARDS, Influences(clubs=Influence.DEATH))
    match = Match.begin(seats, rules, rounds=3, seed=7)
    while match.state.phase is not Phase.OVER:
        match.play(match.bot_move())
    match.next_round()
    for _ in range(25):
        match.play(match.bot_move())
    match.set_waiting([Seat("null", 5, device="keys1")])
    return replace(match.record, match=replace(match.notes, id="an-id"))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("10H", "10h"),
        ("10H", "10♥"),
        ("10H", "10♥\ufe0f"),
        ("10H", "TH"),
        ("draw BJ", "DRAW  bj"),
        ("stop S", "Stop-Spades"),
        ("players", "Players"),
        ("most_cards", "Most Cards"),
        ("most_cards", "most-cards"),
        ("jokers: true", "JOKERS: On"),
        ("first: 1", "first: '1'"),
        ("format: 1", 'format: "1"'),
        ("jokers: true", "decks: Auto, influences: {Hearts: LIFE}, jokers: yes"),
        ("[Ada, Bo, Cy]", "Ada, Bo, Cy"),
        ("[Ada, Bo, Cy]", "\n- Ada\n- Bo\n- Cy"),
    ],
)
def test_an_ordinary_variation_reads_the_same(read, clean, typed):
    assert read(CLEAN.replace(clean, typed)) == read(CLEAN)


@pytest.mark.parametrize(
    "key", ["date", "seed", "bots", "title", "expect", "notes", "match", "played", "ranking"]
)
@pytest.mark.parametrize(
    "value",
    ["", "[1, [2]]", "{a: 1, a: 2, [b]: c}", "!!python/tuple [1]", "|\n  first: 2\n  \tindented"],
)
def test_other_keys_of_any_shape_change_nothing(read, key, value):
    assert replace(read(f"{CLEAN}{key}: {value}\n"), date=None) == read(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ("rules:", "rule:", r"line 3: rule: unknown key; did you mean rules\?"),
        ("rules:", "House Rules:", r"line 3: House Rules: .*did you mean rules\?"),
        ("first:", "frist:", r"line 4: frist: .*did you mean first\?"),
        ("first:", "first player:", r"did you mean first\?"),
        ("moves:", "move:", r"did you mean moves\?"),
        ("first: 1", "rule: {decks: 2}", r"line 4: rule: .*did you mean rules\?"),
        (
            "{jokers: true, ranking: most_cards}",
            "\njokers: true",
            "line 4: jokers: .*put it under rules",
        ),
        ("first: 1", "hearts: gift", r"line 4: hearts: .*rules: \{influences"),
        (
            "rules: {jokers: true, ranking: most_cards}",
            "rules:{jokers: true}",
            "line 3: rules: a space is missing",
        ),
        (
            "rules: {jokers: true, ranking: most_cards}",
            "rules = {jokers: true}",
            "line 3: rules: the colon is missing",
        ),
        ("jokers:", "joker:", r"line 3: rules.joker: .*did you mean jokers\?"),
        ("most_cards", "most", "line 3: rules.ranking: .*survivors_first or most_cards"),
        ("jokers: true", "decks: 5", "line 3: rules.decks: .*1 to 4"),
        ("first: 1", "first: 4", "line 4: first: .*1 to 3"),
        ("first: 1", "first: 1\nFirst: 2", "line 5: First: this key is already on line 4"),
        ("first: 1", "format: 1", "line 4: format: .*put --- between games"),
        ("[Ada, Bo, Cy]", "[Ada Bo]", "line 2: players: .*2 to 12 names, with commas"),
        ("[Ada, Bo, Cy]", "3", "line 2: players: .*list 2 to 12 names"),
        ("[Ada, Bo, Cy]", "&Ada Bo, Cy", "line 2: players: .*starts with &"),
        pytest.param("Bo", "o" * 1001, "line 2: players: .*up to 1,000 characters", id="long"),
        ("format: 1", "```yaml\nformat: 1", "line 1: .*backticks"),
        ("Bo", "{}", "line 2: players: .*in quotes"),
        ("format: 1\n", "", "format: .*add a line"),
        ("moves:", "notes:", "moves: .*add a line"),
        ("format: 1", "format: 0", "line 1: format: .*write 1"),
        (CLEAN, "# nothing\n", "holds no game"),
        (CLEAN, f"{CLEAN}---\n{CLEAN}", "line 7: .*a file of its own"),
    ],
)
def test_a_fault_is_refused(read, clean, typed, message):
    with pytest.raises(Refusal, match=rf"game\.yaml.*{message}") as refused:
        read(CLEAN.replace(clean, typed))
    assert type(refused.value) is Refusal


def test_a_stray_byte_in_a_comment_among_the_moves_harms_nothing(read, tmp_path):
    typed = CLEAN.partition("moves")[0] + "moves: |\n  3S 8S BJ  # olé\n  stop S, 10H\n"
    (tmp_path / "game.yaml").write_text(typed, encoding="cp1252")
    assert read_record(tmp_path / "game.yaml") == read(CLEAN)


def test_a_newer_format_is_known_before_its_keys_are(read):
    with pytest.raises(NewerFormat, match=r"line 2: format: .*update the game"):
        read("rule: 1\nformat: 2\n")


@pytest.mark.parametrize(
    "move", ["draw 3S", "draw 11S", "draw", "give 1", "{[draw]: 8S}", "x" * 9000, "''"]
)
def test_the_first_bad_move_is_named_with_its_line(read, move):
    with pytest.raises(IllegalRecord, match="line 6: moves: move 2: ") as refused:
        read(f"format: 1\nplayers: [A, B]\nfirst: 1\nmoves:\n- draw 3S\n- {move}\n- nonsense\n")
    assert refused.value.move == 2
    assert len(refused.value.why) < 200


def test_games_are_read_only_as_they_are_asked_for(tmp_path):
    path = tmp_path / "games.yaml"
    path.write_text(f"{CLEAN}---\n{CLEAN.replace('8S', '88')}")
    games = read_records(path)
    assert len(next(games).moves) == 5
    with pytest.raises(Refusal, match="line 11: moves: move 2"):
        next(games)


def test_unquoted_names_stay_text(read):
    assert read(CLEAN.replace("Ada, Bo, Cy", "No, 007, ~, 1e3")).players == (
        "No",
        "007",
        "~",
        "1e3",
    )


NAMES = st.text(
    st.characters(max_codepoint=0xD7FF) | st.sampled_from("😀\U000e0001\uffff"), max_size=8
) | st.sampled_from(
    [
        "",
        " a ",
        "No",
        "007",
        "~",
        "{}",
        "%s",
        "../",
        "a: b",
        "a #b",
        "---",
        "a\n---\nb",
        "\x85\u2028\ufeff\xa0",
        "1_0",
    ]
)


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.lists(NAMES, min_size=2, max_size=12), NAMES)
def test_any_name_is_kept_exactly_by_our_reader_and_by_others(read, names, date):
    record = Record(tuple(names), date=date)
    assert read(to_yaml(record)) == record
    assert yaml.safe_load(to_yaml(record))["players"] == names


def test_half_a_character_is_written_as_a_placeholder(read):
    assert read(to_yaml(Record(("a\udcff", "b")))).players == ("a\ufffd", "b")


def test_a_match_comes_back_exactly(read, second_round):
    assert read(to_yaml(second_round), strict=True) == second_round


def test_a_record_that_was_cut_short_never_passes_for_whole(read, second_round):
    text = to_yaml(second_round)
    for length in range(len(text) - 1):
        if not text[:length].rstrip().endswith("moves:"):
            with pytest.raises(Refusal):
                read(text[:length], strict=True)


@pytest.mark.parametrize(
    ("whole", "damaged"),
    [
        ("an-id", "../up"),
        ("an-id", "NUL"),
        ("an-id", '"a\\n"'),
        ("an-id", "a" * 65),
        ("rounds: 3", "rounds: many"),
        ("rounds: 3", "rounds: 1"),
        ("look: 11", "look: 12"),
        ("bot: steady", "bot: nobody"),
        ("    - {look: 0, bot: steady}\n", ""),
        ("piles: [", "piles: [1, "),
        ("winners: [", "winners: [4, "),
        ("  waiting:\n", "  waiting:\n" + "    - {name: A, look: 1}\n" * 9),
        ("seed: 7", "seed: seven"),
    ],
)
def test_damaged_notes_are_ignored_in_a_record_and_refused_in_a_save(
    read, second_round, whole, damaged
):
    text = to_yaml(second_round).replace(whole, damaged)
    assert read(text) == replace(second_round, **{"seed" if "seed" in whole else "match": None})
    with pytest.raises(Refusal, match=r"line [0-9]+: (match|seed)"):
        read(text, strict=True)
