"""The examples on the settings, commands and records pages are true."""

import re
from pathlib import Path

from game.commands import run
from game.commands.arguments import parse
from game.commands.options import OPTIONS
from game.settings.layers import read_layer, shipped_layer
from game.storage.records import read_record

DOCS = Path(__file__).parents[3] / "docs"
SETTINGS, COMMANDS, RECORDS = (
    (DOCS / f"{name}.md").read_text(encoding="utf-8")
    for name in ("settings", "commands", "records")
)


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def test_the_settings_page_has_a_working_example_and_the_shipped_defaults(tmp_path):
    path = tmp_path / "page.yaml"
    path.write_text(examples(SETTINGS, "yaml")[0])
    assert read_layer(path)["kiosk.pin"].value == "0420"

    shipped = {key: entry.value for key, entry in shipped_layer().items()}
    groups = {
        key.split(".")[1]: key.split(".")[0]
        for key in shipped
        if key.startswith(("kiosk.", "controls."))
    }
    documented = {}
    for key, default in re.findall(r"(?m)^\| `(\w+)` \| `([^`]+)` \| (?!arrows)", SETTINGS):
        path.write_text(
            f"{groups[key]}: {{{key}: {default}}}" if key in groups else f"{key}: {default}"
        )
        documented |= {key: entry.value for key, entry in read_layer(path).items()}
    assert len(documented) > 20
    assert documented == {key: shipped[key] for key in documented}


def test_the_commands_and_records_pages_have_working_examples_and_every_option(tmp_path, capsys):
    path = tmp_path / "page.yaml"
    game, by_hand, additions = examples(RECORDS, "yaml")
    path.write_text(by_hand)
    typed = read_record(path)
    path.write_text(game + additions)
    assert read_record(path).moves == typed.moves
    assert read_record(path, strict=True).match.round == 2
    assert run(parse(["referee", str(path)])) == 0
    assert [capsys.readouterr().out] == examples(COMMANDS, "json")
    assert [option for option in OPTIONS if option not in COMMANDS] == []
