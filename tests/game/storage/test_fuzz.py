"""Whatever is done to a file, it is read or refused in one line. FUZZ_RUNS searches longer."""

import os
from random import Random

import pytest

from game.disk.places import CONFIG, Places
from game.play import Match, Seat
from game.refusal import Refusal
from game.rules import Rules
from game.settings.layers import read_layer, shipped_layer, stack
from game.settings.preferences import Preferences
from game.settings.remembered import memory_file
from game.settings.schema import settings_of
from game.storage.folder import DataFolder
from game.storage.records import read_record, to_yaml

RUNS = int(os.environ.get("FUZZ_RUNS", "150"))
SCRAPS = [
    *(bytes([byte]) for byte in b"\0\t\n\r :,-[]{}\"'\\#&*!|>%@`?~.09\x85\xa0\xff"),
    *(
        text.encode()
        for text in ("\u2028", "\x85", "\xa0", "\ufeff", "²", "٣", "ß", "♥", "😀", "9" * 5000)
    ),
    *(
        b"\n---\n",
        b"\n...\n",
        b"--- ",
        b"&a ",
        b"*a",
        b"<<: ",
        b"? ",
        b"!!",
        b"!%ff ",
        b"!<%c0%80> ",
        b"%TAG ! x\n",
    ),
    *(
        b'"\\ud800"',
        b'"\\0"',
        b'"\\UFFFFFFFF"',
        b"!%ed%a0%80 ",
        b"\xff\xfe",
        b"null",
        b"[]",
        b"{}",
        b"x.tmx",
    ),
]


def mutants(sample, path):
    rng = Random(1)
    for _ in range(RUNS):
        data = bytearray(sample)
        for _ in range(rng.choice((1, 1, 2, 5))):
            start, source = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
            if rng.random() < 0.4:
                start = data.find(b": ", start) + 2
            scrap = rng.choice(
                (b"", data[source : source + 20], rng.choice(SCRAPS), rng.choice(SCRAPS))
            )
            data[start : start + rng.choice((0, 0, 1, 3, 20))] = scrap
        path.write_bytes(data)
        yield path


def assert_plain(refusal, path):
    assert path.name in str(refusal)
    assert str(refusal).isprintable()
    assert len(str(refusal)) < 700


def test_records(tmp_path):
    match = Match.begin(
        [Seat("Ada"), Seat("No", 1, "steady")], Rules(jokers=True), rounds=3, seed=1
    )
    for _ in range(12):
        match.play(match.bot_move())
    copy = tmp_path / "copy.yaml"
    for path in mutants(to_yaml(match.record).encode(), tmp_path / "mutant.yaml"):
        try:
            record = read_record(path)
        except Refusal as refusal:
            assert_plain(refusal, path)
        else:
            copy.write_text(to_yaml(record), encoding="utf-8")
            assert read_record(copy, strict=True) == record


@pytest.mark.parametrize("name", ["settings", "controls", "kiosk"])
def test_settings(tmp_path, name):
    lines = (CONFIG / f"{name}.yaml").read_bytes().splitlines()
    sample, shipped = (
        b"\n".join(line.partition(b"#")[0].rstrip() for line in lines),
        shipped_layer(),
    )
    for path in mutants(sample, tmp_path / "mutant.yaml"):
        try:
            settings = settings_of(
                {key: entry.value for key, entry in stack([shipped, read_layer(path)]).items()}
            )
        except Refusal as refusal:
            assert_plain(refusal, path)
        else:
            assert 0 <= settings.bots <= settings.players <= 12


def test_remembered_choices_never_stop_the_game(tmp_path):
    places = Places(tmp_path)
    game = Preferences(places, None, {})
    game.choose(speed=2, theme="mine.tmx", decks=None)
    lineup = Seat("Ada", 2, device="pad"), Seat("Bo", 1, "steady")
    earlier = memory_file(DataFolder(places, background=False))
    earlier.change(lambda memory: memory._replace(lineup=lineup))
    for _ in mutants(places.remembered.read_bytes(), places.remembered):
        game = Preferences(places, None, {}, DataFolder(places, background=False, writable=False))
        assert len(game.lineup) in (0, *range(2, 13))
