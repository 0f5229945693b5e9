from pathlib import Path

import pytest

from game import __version__
from game.commands.arguments import Arguments, parse
from game.commands.options import COMMANDS
from game.refusal import Refusal


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", Arguments()),
        ("--fullscreen --size=480X640", Arguments(size=(480, 640), options={"fullscreen": True})),
        (
            "play --players 5 --bots 2 --jokers --no-jokers --seed 0 --speed 0.25",
            Arguments(
                "play", seed=0, options={"players": 5, "bots": 2, "jokers": False, "speed": 0.25}
            ),
        ),
        (
            "--data-dir d config --config ~/c",
            Arguments("config", data_dir=Path("d"), config=Path.home() / "c"),
        ),
        ("review a --config c b", Arguments("review", (Path("a"), Path("b")), config=Path("c"))),
        ("kiosk --players 6", Arguments("kiosk", options={"kiosk.seats": 6})),
        (
            "referee a play -- --help",
            Arguments("referee", (Path("a"), Path("play"), Path("--help"))),
        ),
        (
            "snapshot --out a.png g --theme t.tmx",
            Arguments(
                "snapshot",
                (Path("g"),),
                Path("a.png"),
                options={"theme": str(Path.cwd() / "t.tmx")},
            ),
        ),
        (
            "simulate --games 9 --seats Steady,random --json --records r",
            Arguments(
                "simulate", games=9, seats=("steady", "random"), json=True, records=Path("r")
            ),
        ),
    ],
)
def test_a_usable_line(line, expected):
    assert parse(line.split()) == expected


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("paly", r"not a command; did you mean play\?"),
        ("play --joker", r"--joker: unknown option; did you mean --jokers\?"),
        ("play --play 3", r"--play: unknown option; did you mean --players\?"),
        ("play --no-joker", r"did you mean --no-jokers\?"),
        ("play -x", "-x: unknown option"),
        ("play --config=", "--config: the value is missing"),
        ("play --players", "--players: the value is missing"),
        ("play --config --jokers", "--config: the value is missing"),
        ("play --players 13", "--players: .*2 to 12"),
        ("play --bots -1", "--bots: .*0 to 12"),
        ("play --jokers=no", "--no-jokers: this option takes no value"),
        ("play --speed inf", "--speed: .*0.25 to 100"),
        ("play --seed x", "--seed: .*whole number"),
        ("play --size 639x480", "--size: .*640x480"),
        ("play --size 7681x480", "--size: .*7680"),
        ("play --size big", "--size: .*1280x720"),
        ("play --theme no-such-table", "--theme: .*.tmx"),
        (f"play --data-dir {Path(__file__).name}", "--data-dir: .*name a folder"),
        ("play 4", "'4' was not expected"),
        ("replay", "FILE is missing"),
        ("replay a b", "'b' was not expected"),
        ("referee a --jokers", "--jokers: this has no effect on referee"),
        ("snapshot a", "--out is missing"),
        ("simulate --games 1", "--seats is missing"),
        ("simulate --games 0 --seats steady,steady", "--games: .*from 1"),
        ("simulate --games 1 --seats steady", "--seats: .*2 to 12 bots"),
        ("simulate --games 1 --seats steady,stedy", r"--seats: .*did you mean steady\?"),
    ],
)
def test_an_unusable_line_gets_its_fix(line, message, monkeypatch):
    monkeypatch.chdir(Path(__file__).parent)
    with pytest.raises(Refusal, match=message):
        parse(line.split())


@pytest.mark.parametrize("command", COMMANDS)
def test_help_and_version_work_everywhere(command, capsys):
    answers = []
    for question in ("--help", "--version"):
        with pytest.raises(SystemExit) as done:
            parse([*filter(None, [command]), "--nonsense", question])
        assert done.value.code == 0
        answers.append(capsys.readouterr().out)
    assert all(option in answers[0] for option in COMMANDS[command].options)
    assert answers[1] == f"shliff-shloff {__version__}\n"


@pytest.mark.parametrize(
    ("words", "names"),
    [
        (["referee", "old [1]/*.yaml"], ["a.yaml", "bb.yaml"]),
        (["review", "old [1]/??.yaml", "old [1]/a.yaml"], ["bb.yaml", "a.yaml"]),
        (["replay", "old [1]/b*"], ["bb.yaml"]),
    ],
)
def test_wildcards_that_the_shell_left_are_expanded(tmp_path, monkeypatch, words, names):
    monkeypatch.chdir(tmp_path)
    folder = Path("old [1]")
    folder.mkdir()
    for name in ("bb.yaml", "a.yaml", "notes.txt"):
        (folder / name).touch()
    assert parse(words).files == tuple(folder / name for name in names)


def test_a_wildcard_that_matches_nothing_is_refused(tmp_path):
    with pytest.raises(Refusal, match=r"\*\.yaml: no file matches"):
        parse(["referee", str(tmp_path / "*.yaml")])
