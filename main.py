"""Shliff Shloff: arguments and wiring.

pygame and the scenes are imported late, so that the commands with no window start quickly.
"""

from __future__ import annotations

import logging
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

_FOLDER = Path(__file__).resolve().parent
if __package__ and (_FOLDER / "pyproject.toml").exists():
    # `pip install -e` runs the checkout itself, whose imports tools/wheel.py has not rewritten.
    sys.path.insert(0, str(_FOLDER))
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game import commands
from game.commands.arguments import Arguments, parse
from game.commands.console import complain
from game.disk.log import start_log
from game.disk.places import ASSETS, Places
from game.refusal import Refusal
from game.storage.records import IllegalRecord, read_record

if TYPE_CHECKING:
    from game.play import Record
    from scenes.kit.context import Context
    from scenes.stage.loop import Stage
    from scenes.stage.routes import Route

SNAPSHOT_SIZE = (1280, 720)
log = logging.getLogger("shliff_shloff")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command that the arguments name, and return its exit status."""
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        if arguments.command in commands.HEADLESS:
            return commands.run(arguments)
        return _show(arguments)
    except Refusal as refusal:
        complain(refusal)
        return 1 if isinstance(refusal, IllegalRecord) else 2
    except KeyboardInterrupt:
        return 130


def _show(arguments: Arguments) -> int:
    log_file = start_log(Places(arguments.data_dir))
    try:
        with open_stage(arguments) as stage:
            if arguments.out:
                for _ in range(2):  # the scenery comes with the second
                    stage.frame(0)
                stage.window.photograph(arguments.out)
                return 0
            for stop in (signal.SIGTERM, signal.SIGINT):
                signal.signal(stop, lambda *_: stage.stop())
            stage.run()
    except Refusal:
        raise
    except Exception as error:
        log.exception("Unexpected error")
        raise Refusal(
            f"stopped by an unexpected error ({error!r}). A game in progress is saved: "
            f"start again and choose Continue. The details are in {log_file}"
        ) from error
    return 0


@contextmanager
def open_stage(arguments: Arguments) -> Iterator[Stage]:
    """Everything that a command with a picture needs, ready for its first frame."""
    kiosk, snapshot = arguments.command == "kiosk", arguments.command == "snapshot"
    if snapshot:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    _require_pygame_ce()

    from game.settings.preferences import Preferences
    from game.storage.store import Store
    from scenes.directory import game_scene, kiosk_scene
    from scenes.host import Host, style_for
    from scenes.input.inputs import Inputs
    from scenes.kit import art, words
    from scenes.kit.context import Context
    from scenes.stage.audio import Audio
    from scenes.stage.loop import Stage
    from scenes.stage.window import Window
    from scenes.themes import ThemeError, builtin_themes, load_theme

    places = Places(arguments.data_dir)
    options = {**arguments.options, "fullscreen": False} if snapshot else arguments.options
    preferences = Preferences(places, arguments.config, options, remember=not snapshot)
    settings = preferences.settings
    record = read_record(arguments.files[0]) if arguments.files else None
    try:
        preferences.require_theme_file()
        theme = load_theme(settings.theme)
    except (Refusal, ThemeError) as error:
        if not kiosk:
            raise Refusal(str(error)) from error
        log.warning("Using the built-in theme: %s", error)
        complain(f"{error} The kiosk uses the built-in theme meanwhile.")
        theme = load_theme(builtin_themes()[0])

    size = arguments.size or (SNAPSHOT_SIZE if snapshot else None)
    fullscreen = (size is None or "fullscreen" in options) if kiosk else settings.fullscreen
    with ExitStack() as resources:
        window = resources.enter_context(
            closing(Window(words.say("common.title"), size, fullscreen))
        )
        window.set_icon(art.picture("icon", 128, 128))
        store = resources.enter_context(closing(Store(places)))
        audio = resources.enter_context(closing(Audio(ASSETS / "sounds")))
        inputs = Inputs(settings.controls)
        style = style_for(window.size, theme, settings)
        context = Context(preferences, store, audio, inputs, theme, style, arguments.seed)
        if kiosk:
            from game.storage.scores import Scores
            from scenes.kiosk.host import KioskHost

            scores = resources.enter_context(closing(Scores(places)))
            host: Host = KioskHost(context, window, scores, fullscreen)
            build = partial(kiosk_scene, context, scores)
        else:
            host, build = Host(context, window), partial(game_scene, context)
        yield Stage(window, inputs, host, build, _first_route(arguments.command, context, record))


def _require_pygame_ce() -> None:
    pip = f"{sys.executable} -m pip"
    fix = f"{pip} uninstall -y pygame pygame-ce, then {pip} install pygame-ce"
    try:
        import pygame
    except ImportError as error:
        raise Refusal(f"pygame-ce cannot be loaded ({error}); run {fix}") from error
    if not getattr(pygame, "IS_CE", False):
        raise Refusal(f"plain pygame is installed over pygame-ce, which the game needs; run {fix}")


def _first_route(command: str | None, context: Context, record: Record | None) -> Route:
    from scenes.kit.seating import default_seats
    from scenes.stage import routes

    if record:
        return routes.ToReplay(record) if command == "replay" else routes.ToStill(record)
    if command == "play":
        seats = default_seats(context.settings.players, context.settings.bots)
        return routes.ToTable(context.new_match(seats))
    return routes.ToHome()


if __name__ == "__main__":
    sys.exit(main())
