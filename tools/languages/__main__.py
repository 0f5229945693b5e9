"""The translators' tool. Run `python -m tools.languages --help`."""

import argparse
import sys
from pathlib import Path

from game.refusal import Refusal
from game.text.catalogue import catalogue_for, po_file, shipped
from game.text.languages import ENGLISH, LANGUAGES

from . import files

CODES = [code for code in LANGUAGES if code != ENGLISH]
MOST_LISTED = 40  # faults of one language


def update(arguments: argparse.Namespace) -> int:
    """Write the template from the English, merge it into every .po file, and check them."""
    from .looks import measure_rooms

    files.write_template(measure_rooms())
    for code in _translated():
        files.save(files.merged(code), po_file(code))
    print(f"Wrote {files.template_file()}")
    return max((_report(code, files.faults(code)) for code in _translated()), default=0)


def todo(arguments: argparse.Namespace) -> int:
    """Write a YAML file to fill in, with the messages that a language lacks."""
    if arguments.file.exists():
        raise Refusal(f"{arguments.file} exists and may hold your work; name a new file")
    lines = files.worksheet(arguments.code, arguments.all)
    arguments.file.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return 0


def import_(arguments: argparse.Namespace) -> int:
    """Put the translations of a `key: text` YAML file into a language's .po file."""
    taken, problems = files.import_yaml(arguments.code, arguments.file)
    print(*problems, f"Took {taken} messages into {po_file(arguments.code)}", sep="\n")
    return 1 if problems else 0


def check(arguments: argparse.Namespace) -> int:
    """List the messages that are missing or fuzzy, or have wrong placeholders."""
    codes = [arguments.code] if arguments.code else _translated()
    return max((_report(code, files.faults(code)) for code in codes), default=0)


def look(arguments: argparse.Namespace) -> int:
    """Check a language's messages and every screen in it, and save pictures in a folder."""
    from . import looks

    code = arguments.code
    found = files.faults(code) + looks.undrawable(catalogue_for(code))
    found += looks.layout_faults(code, looks.TIGHTEST) + looks.layout_faults(code, looks.UPRIGHT)
    print(*looks.save_pictures(code, arguments.folder), sep="\n")
    return _report(code, found)


def pseudo(arguments: argparse.Namespace) -> int:
    """Write a made-up translation in a language's letters, to try with --language FILE.po."""
    from .pseudo import pseudo_translation

    files.save(pseudo_translation(arguments.code), arguments.file)
    return 0


def main(argv: list[str]) -> int:
    """Run the command that the arguments name, and return its exit status."""
    parser = argparse.ArgumentParser(prog="python -m tools.languages")
    commands = parser.add_subparsers(required=True)
    for run in (update, todo, import_, check, look, pseudo):
        command = commands.add_parser(run.__name__.rstrip("_"), help=run.__doc__)
        command.set_defaults(run=run)
        if run is not update:
            command.add_argument("code", choices=CODES, nargs="?" if run is check else None)
        if run in (todo, import_, pseudo):
            command.add_argument("file", type=Path)
        if run is todo:
            command.add_argument("--all", action="store_true", help="translated messages too")
        if run is look:
            command.add_argument("folder", type=Path)
    arguments = parser.parse_args(argv)
    try:
        return arguments.run(arguments)
    except (Refusal, OSError) as error:
        print(error, file=sys.stderr)
        return 2


def _translated() -> list[str]:
    return [code for code in shipped() if code != ENGLISH]


def _report(code: str, faults: list[str]) -> int:
    print(*faults[:MOST_LISTED], f"{code}: {len(faults)} to fix", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="backslashreplace")  # its reports quote every script
    sys.exit(main(sys.argv[1:]))
