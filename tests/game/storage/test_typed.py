"""Moves as people type them: each spelling, each refusal's advice, and the warnings."""

import json

import pytest

from game.refusal import Refusal
from game.storage.records import IllegalRecord, read_record, read_records

CLEAN = "draw 3S, draw 8H, last KC, give 2, last 4D, name H, draw 5H"


@pytest.fixture
def write(tmp_path):
    def write(moves, players=("Ann", "Bob", "Cat"), heading="first: 1"):
        path = tmp_path / "game.yaml"
        names = json.dumps(players, ensure_ascii=False)
        text = f"format: 1\nplayers: {names}\n{heading}\nmoves: {moves}\n"
        path.write_text(text, encoding="utf-8")
        return path

    return write


def moves_of(path):
    (record,) = read_records(path)
    assert record == read_record(path)
    return ", ".join(map(str, record.moves))


def error_of(path):
    with pytest.raises(IllegalRecord) as refused:
        read_record(path)
    return refused.value


def warnings_of(path):
    warnings = []
    read_record(path, warn=warnings.append)
    return warnings


@pytest.mark.parametrize(
    "moves",
    [
        CLEAN,
        f"[{CLEAN.replace(',', '')}]",
        f"[{CLEAN.replace(',', ';')}]",
        "[3S 8H last KC give Bob last 4D H 5H]",
        "[S3, ♥8, last ♣K, give seat 2, last D4, name ♥, H5]",
        "3♠8♥ last K♣\ufe0f → Bob. Last 4♦, calls ♥ 5♥",
        "[3S, 8H, last, KC, to Bob, last card, 4D, hearts, 5H]",
        "[3S, 8H, KC (last) (gift), give P2, 4D last, picks hearts, 5H]",
        "[3S, 8H, draws KC as the last card, chooses Bob, calls 4D, calls hearts, 5H]",
        "[3S, 8H, last KC, chooses to give 3 cards to Bob (2), last 4D, name H, 5H]",
        "[draw3S, 8hearts, lastKC, gift, Bob gets the row, last 4D, summon, name H, 5H]",
        "\n- Ann: 3S, 8H, last KC, Bob\n- {player: Bob, last: 4D}\n- {name: Bob, move: H 5H}",
        "[draw: 3S, draw: 8H, last: KC, give: Bob, last: 4D, name: H, draw: 5H]",
        "[Ann: 3S, 8H, last KC, give two, Bob: last 4D, name H, 5H]",
        "\n- {Ann: 3S, 8H, last KC, give 2}\n- {Bob: last 4D, name H, 5H}",
        "\n- [Ann, 3S, 8H, last KC, give 2]\n- [Bob, last 4D, name H, 5H]",
        "\n- Ann: [3S, 8H, last KC, give 2]\n-\n- Bob:\n  - last 4D\n  - name H\n  - 5H",
        "\n  Ann: 3S\n  ann: 8H, last KC, give 2\n  Bob: last 4D, name H\n  Bob: 5H",
        "\n  Ann 3S 8H last KC give 2\n  Bob - last 4D name H 5H",
        "\n- {player: Ann, moves: 3S 8H last KC give 2}\n- {moves: last 4D H 5H, seat: 2}",
        "\n- 1: 3S 8H last KC give 2\n- Player 2: last 4D name H 5H",
        "\n- Turn 1: 3S 8H last KC give 2\n- 2. Bob's turn: last 4D name H 5H",
        "|\n  # a note\n  - Ann:3S, 8H,\n    last KC, give 2  # oh\n\n  2) BOB: last 4D/name H/5H",
        ">\n  Ann: 3S, 8H, last KC, give 2\n  Bob: last 4D, name H, draw five of\n  hearts",
        '"Ann: 3S, 8H, last KC, give 2\\nlast 4D, name H, 5H"',
        "|\n  Ann drew the three of spades and an eight of hearts, then said THE LAST CARD and\n"
        "  drew the King of Clubs. She gave the row to Bob.\n"
        "  Bob calls last card! Draws a 4 of diamonds, summons hearts and gets 5 hearts.",
    ],
)
def test_a_way_of_writing_gives_the_same_moves(write, moves):
    path = write(moves)
    assert (moves_of(path), warnings_of(path)) == (CLEAN, [])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("the Ace", "draw AD"),
        ("draws the Ace and busts", "draw AD"),
        ("last ace of spades", "last AS"),
        ("draws A of clubs", "draw AC"),
        ("3s as last 4h", "draw 3S, draw AS, last 4H"),
        ("3♠ as the 4 of clubs", "draw 3S, draw AS, draw 4C"),
        ("3S 8S BJ, continues as clubs", "draw 3S, draw 8S, draw BJ, continue"),
        ("spades ten", "draw 10S"),
        ("red joker, joker (black)", "draw RJ, draw BJ"),
        ("3S 8S BJ, plays on", "draw 3S, draw 8S, draw BJ, continue"),
        ("3S 8S BJ, stop", "draw 3S, draw 8S, draw BJ, stop S"),
        ("last BJ as spades", "last BJ, stop S"),
        ("last RJ, calls hearts", "last RJ, stop H"),
        ("last RJ, stops with diamonds, calls clubs", "last RJ, stop D, name C"),
    ],
)
def test_cards_and_jokers(write, typed, meant):
    assert moves_of(write(typed, heading="first: 1\nrules: {jokers: true}")) == meant


AWKWARD_NAMES = [
    "Mary Jane", "O'Neil", "Зоя", "李", "😀", "Dr. No", "Ann Lee", "Drew", "Last", "Give", "Ace",
    "Jack", "King", "Red", "Joker", "3S", "007", "To", "And", "A", "Player 1", "Queen of Hearts",
]  # fmt: skip


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_any_name_works_everywhere_and_is_checked(write, name):
    players, first = ("Ann", name, "Cat"), f'first: "{name.upper()}"'
    lines = (
        f"|\n  {name}: last 2H\n  Cat: last KC, gives to {name}\n  Ann: last JH\n  {name} draws 4S"
    )
    meant = "last 2H, last KC, give 2, last JH, draw 4S"
    assert moves_of(write(lines, players, first)) == meant
    assert error_of(write(lines.replace("last JH", "JH"), players, first)).move == 5


def test_a_name_that_looks_like_a_move_leaves_the_move_alone(write):
    players = ("Drew", "Last", "Jack", "Ace")
    moves = "\n- Drew drew 3S, drew last card Jack of hearts\n- Last 4H\n- Jack: Ace"
    assert moves_of(write(moves, players)) == "draw 3S, last JH, last 4H, draw AD"
    assert "the player or the card" in error_of(write("[Ace 3S]", players)).why


def test_a_suit_at_the_end_of_a_line_does_not_join_the_next_lines_name(write):
    moves = "|\n  Ann: last BJ picks clubs\n  Jack: 4H"
    path = write(moves, ("Ann", "Jack"), "first: 1\nrules: {jokers: true}")
    assert moves_of(path) == "last BJ, stop C, draw 4H"


def test_a_number_after_give_or_first_is_a_seat_even_if_it_is_a_name(write):
    path = write("\n- 3: last KC, give 3", players=("3", "1", "2"))
    assert (read_record(path).first, moves_of(path)) == (1, "last KC, give 3")


def test_first_may_end_in_punctuation_but_names_only_one_player(write):
    assert read_record(write("[]", heading="first: Bob.")).first == 2
    with pytest.raises(Refusal, match="line 3: first: "):
        read_record(write("[]", heading="first: Bob, Cat"))


@pytest.mark.parametrize(
    "moves", ["\nAnn: 3S, last 8H\nBob: 4C", "\n- Ann: 3S\nann: [8H]", "\nAnn: 3S\nAnn: 8H"]
)
def test_a_turn_that_is_not_indented_is_not_left_out(write, moves):
    with pytest.raises(Refusal, match=r"line [56]: .nn: .*indent it"):
        read_record(write(moves))


def test_a_note_about_a_player_is_no_turn(write):
    assert moves_of(write("[3S]\nAnn: 23\nBob: took the Ace badly\nCat: hearts")) == "draw 3S"


def test_namesakes_are_refused_only_where_the_game_cannot_tell_them_apart(write):
    players = ("Sam", "Sam", "Cat")
    moves = "\n- Sam: last KC, give Sam\n- Sam (2): last 2H\n- Cat: last QC"
    assert moves_of(write(moves, players)) == "last KC, give 2, last 2H, last QC"
    assert "write 'give 1' or 'give 2'" in error_of(write(f"{moves}, give Sam", players)).why
    with pytest.raises(Refusal, match=r"line 3: first: .*write the seat: 1 or 2"):
        read_record(write(moves, players, "first: sam"))


@pytest.mark.parametrize(
    ("moves", "move", "line", "advice"),
    [
        ("\n- Ann: 3S, 8H\n- Bob: 4C", 3, 6, "write 'last 8H'"),
        ("|\n  Ann: 3S, 8H\n\n  Bob: 4C", 3, 7, "write 'last 8H'"),
        (">\n  Ann: 3S, 8H\n  Bob: 4C", 3, 6, "write 'last 8H'"),
        ("\n  Ann 3S, 8H\n  Bob 4C", 3, 6, "write 'last 8H'"),
        ("[Ann: 3S, 8H,\n  Bob: 4C]", 3, 5, "write 'last 8H'"),
        ("\n- Ann: last 3H, 8H", 2, 5, "Ann's turn ended with 'last 3H'"),
        ("\n- Bob: 3S", 1, 5, "correct the name, or 'first'"),
        ("\n- Ann: last 3H\n- Cat: 4C", 2, 6, "add Bob's turn"),
        ("\n- Ann: last 3C\n- Bob: 4C", 2, 6, "'give 2' or 'give 3'"),
        ("\n- Ann: 2H, last 3S\n- Bob: 4C\n- Cat: 5C", 4, 7, "DEATH is not over"),
        ("\n- Anne: 3S", 1, 5, "did you mean Ann?"),
        ("\n- #1 Ann: 3S", 1, 5, "makes the whole line a comment"),
        ("\n- 4: 3S", 1, 5, "no seat 4"),
        ("[3S, KC, give 2]", 3, 4, "write 'last KC'"),
        ("[3S, continue]", 2, 4, "remove 'continue'"),
        ("[last KC, give Zed]", 2, 4, "write Ann, Bob or Cat"),
        ("[last KC, give -2]", 2, 4, "not one of the players"),
        ("[last 4D, name cups]", 2, 4, "not a suit"),
        ("\n- draw 3S, draw 8X, last KC", 2, 5, "'8X' is not a card"),
        ("\n- draw 3S, darw 8H, last KC", 2, 5, "did you mean draw?"),
        ("[3S, joker]", 2, 4, "red joker or black joker"),
        ("[3S, draws a spade]", 2, 4, "no rank"),
        ("[3S, draws an ace]", 2, 4, "no suit"),
        ("|\n  Ann: last KC, give\n  Bob: 4H", 2, 5, "must name who gets the gift"),
        ("[last KC, Bob]", 2, 4, "'give' before the name"),
        ("[hearts]", 1, 4, "add the rank"),
        ("[3S, last]", 2, 4, "must name the card"),
        ("\n- Ann: 3S, last\n- Bob: 4H", 2, 5, "must name the card"),
        ("3S (last) 4H", 1, 4, "the card before it or the one after"),
    ],
)
def test_a_slip_gets_its_own_advice(write, moves, move, line, advice):
    error = error_of(write(moves))
    assert (error.move, error.line) == (move, line)
    assert advice in error.why
    assert "comma" not in error.why


@pytest.mark.parametrize(
    ("moves", "first"),
    [("[3S, last 8H]", 1), ("\n- Bob: 3S, 8H", 2), ("[3D, 8H, 4C, last KC, give 1, 3S]", 2)],
)
def test_a_record_without_an_opening_draw_is_told_to_add_first(write, moves, first):
    assert f"'first: {first}'" in error_of(write(moves, heading="")).why


def test_a_real_opening_draw_is_not_blamed(write):
    moves = "\n- opening draw: 3D, 8H, 4C\n- Ann: 3D, 8H\n- Bob: 4C"
    assert "first" not in error_of(write(moves, heading="")).why


def test_read_records_checks_names_but_leaves_the_rules_to_the_record(write):
    (record,) = read_records(write("3S, 3S, last 8H"))
    assert list(map(str, record.moves)) == ["draw 3S", "draw 3S", "last 8H"]
    with pytest.raises(IllegalRecord, match="Ann's move"):
        list(read_records(write("\n- Ann: 3S\n- Bob: 8H")))


@pytest.mark.parametrize(
    ("line", "warns"),
    [
        ("winner: ann", False),
        ("winner: 1", False),
        ("winners: [Ann]", False),
        ("winner: Ann, with 2 cards", False),
        ("winner:", False),
        ("winner: Bob", True),
        ("Winner: 2", True),
        ("winners: [Ann, Bob]", True),
        ("winner: tie", True),
        ("winner: Zed", True),
        ("options: {jokers: true}", True),
        ("game: {setup: {rules: {decks: 2}}}", True),
        ("table: {hearts: gift}", True),
        ("use jokers: yes", True),
        ("variant: with jokers", True),
        ("notes: we had no jokers", False),
        ("deck: my old one", False),
        ("ranking: [Ann, Bob]", False),
    ],
)
def test_a_doubtful_key_gets_a_warning_and_changes_nothing(write, line, warns):
    moves, players = "[last 2H, AD, AD]", ("Ann", "Bob")
    plain = read_record(write(moves, players))
    path = write(moves, players, f"first: 1\n{line}")
    assert read_record(path) == plain
    assert ["line 4" in warning for warning in warnings_of(path)] == ([True] if warns else [])


def test_a_lone_survivors_slip_gets_a_warning(write):
    moves = "\n- Ann: AD\n- Bob: 2C, last 2H\n- Bob: 3C, last 3H\n- Bob: 4S, last 4H"
    assert warnings_of(write(moves, ("Ann", "Bob"))) == []
    (warning,) = warnings_of(write(moves.replace("last 3H", "3H"), ("Ann", "Bob")))
    assert "line 7" in warning and "'last 3H'" in warning


def test_the_moves_have_a_limit_in_words(write):
    assert "over the limit of 50,000 words" in error_of(write("the " * 50_001)).why
