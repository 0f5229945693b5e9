"""Simulated games, written in random mixes of people's styles, read back as the same moves."""

import json
from itertools import groupby
from random import Random

import pytest

from game.play import Match, Seat
from game.rules import Phase, Rules, Verb
from game.rules.cards import RANKS
from game.storage.records import IllegalRecord, read_record, read_records

NAMES = [
    "Ada", "Bo", "Mary Jane", "Zoë", "O'Neil", "Jean-Luc", "Drew", "Jack", "Ace", "Last", "007",
    "Зоя", "KC", "Red",
]  # fmt: skip
RANK_WORDS = "ace,two,three,four,five,six,seven,eight,nine,ten,jack,queen,king"
VERBS = {
    Verb.DRAW: ["draw {}", "draws {}", "Drew {}", "takes {}", "{}", "{}"],
    Verb.LAST: ["last {}", "LAST CARD {}", "calls last card and draws {}", "declares last {}"],
    Verb.STOP: ["stop {}", "stops with {}", "stopped on {}", "picks {}"],
    Verb.CONTINUE: ["continue", "continues", "play on", "goes on", "keeps going"],
    Verb.GIVE: ["give {}", "gives to {}", "gave the row to {}", "gift {}"],
    Verb.NAME: ["name {}", "names {}", "summon {}", "calls {}"],
}


def simulated(seed):
    rng = Random(seed)
    seats = [Seat(name, look, "steady") for look, name in enumerate(rng.sample(NAMES, 6))]
    match = Match.begin(seats[: rng.randint(2, 6)], Rules(jokers=rng.random() < 0.5), seed=seed)
    while match.state.phase is not Phase.OVER:
        match.play(match.bot_move())
    return match.record


def turns_of(record):
    """Return each turn's seat and moves. Each card of the opening draw counts as a turn."""
    turns = []
    for step in record.steps():
        if not step.before.row or step.before.phase is Phase.OPENING:
            turns.append((step.before.player, []))
        turns[-1][1].append(step.move)
    return turns


def heading(record):
    players = json.dumps(record.players, ensure_ascii=False)
    return f"format: 1\nplayers: {players}\nrules: {{jokers: {record.rules.jokers}}}\nmoves:"


def spelled_card(card, rng):
    if card.is_joker:
        return rng.choice([str(card), "red joker" if card.mark == "R" else "the Black Joker"])
    suit, word = card.suits[0], RANK_WORDS.split(",")[RANKS.index(card.rank)]
    return rng.choice([
        str(card), str(card).lower(), card.mark + card.rank, suit.symbol + card.rank,
        card.rank + suit.symbol, f"the {word} of {suit.name.lower()}",
        f"{card.rank} of {suit.name}",
    ])  # fmt: skip


def spelled(move, players, rng):
    what = ""
    if move.card:
        what = spelled_card(move.card, rng)
    elif move.suit:
        what = rng.choice([move.suit.value, move.suit.symbol, move.suit.name.lower()])
    elif move.seat:
        name = players[move.seat - 1]
        what = rng.choice([str(move.seat), f"seat {move.seat}", name, name.lower()])
    return rng.choice(VERBS[move.verb]).format(what)


def typed_lines(record, rng):
    for seat, moves in turns_of(record):
        name = record.players[seat - 1]
        words = [spelled(move, record.players, rng) for move in moves]
        for line in [words] if rng.random() < 0.8 else [[word] for word in words]:
            labels = [f"{name}: ", f"{name.upper()}: ", f"seat {seat}: "]
            # Without a colon, a name that is also a card or a verb can be read in two ways.
            if not {"KC", "Ace", "Drew", "Last", "Jack", "Red"} & set(record.players):
                labels += ["", f"{name} ", f"{name} - "]
            yield rng.choice(labels), line


def typed(record, rng):
    layout = rng.choice(["list", "block", "folded", "brackets"])
    lines = []
    for label, words in typed_lines(record, rng):
        text = rng.choice([", ", "; ", " ", " then "]).join(words)
        if layout == "list":
            shapes = [label + text, f"{label}[{text}]", f'"{label}{text}"', f"[{label}{text}]"]
            lines.append(f"- {rng.choice(shapes)}")
        else:
            lines.append(label + text + ("," if layout == "brackets" else ""))
    start, end = {"block": (" |", ""), "folded": (" >", ""), "brackets": (" [", "]")}.get(
        layout, ("", "")
    )
    return heading(record) + start + "".join(f"\n  {line}" for line in lines) + end


@pytest.mark.parametrize("seed", range(40))
def test_any_mix_of_styles_reads_back_the_same_moves(tmp_path, seed):
    record, path = simulated(seed), tmp_path / "game.yaml"
    path.write_text(typed(record, Random(seed)), encoding="utf-8")
    assert [read.moves for read in read_records(path)] == [record.moves]


def with_one_slip(record, rng):
    """Return the game with a name on each turn and one `last` as `draw`, and that turn's line."""
    lines = heading(record).split("\n")
    for seat, moves in turns_of(record):
        lines.append(f'- "{record.players[seat - 1]}": {", ".join(map(str, moves))}')
    index = rng.choice([index for index, line in enumerate(lines) if "last " in line])
    lines[index] = lines[index].replace("last ", "draw ")
    return "\n".join(lines), index + 1


def test_a_last_typed_as_draw_is_caught_by_the_next_line_unless_it_changes_nothing(tmp_path):
    path, caught = tmp_path / "game.yaml", 0
    for seed in range(30):
        record = simulated(seed)
        declared = [step for step in record.steps() if step.move.verb is Verb.LAST]
        if not declared:
            continue
        text, line = with_one_slip(record, Random(seed))
        path.write_text(text, encoding="utf-8")
        seats = [seat for seat, _ in turns_of(record)][line - heading(record).count("\n") - 2 :]
        if len(list(groupby(seats))) == 1:
            continue  # one player has all the remaining lines, so no name can give it away
        try:
            assert read_record(path).state() == record.state()
        except IllegalRecord as error:
            assert error.line in (line, line + 1)
            caught += 1
    assert caught > 15
