"""Shliff Shloff: arguments and wiring.

pygame and the scenes are imported late, so that the commands with no window start quickly.
"""

import sys

# First, because an older Python would fail on the annotations below.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Shliff Shloff needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
        "Install a newer one, and start the game with that."
    )


def _is_ctrl_c(error: BaseException | None) -> bool:
    """Python wraps it in another error when it arrives while a class is being made."""
    if error is None:
        return False
    return isinstance(error, KeyboardInterrupt) or _is_ctrl_c(error.__context__)


def _report_uncaught(kind: type[BaseException], error: BaseException, trace: object) -> None:
    if not _is_ctrl_c(error):
        sys.__excepthook__(kind, error, error.__traceback__)


def _report_unraisable(report: "sys.UnraisableHookArgs") -> None:
    if _is_ctrl_c(report.exc_value):  # it came during a clean-up, where Python would ignore it
        import os

        os._exit(130)
    sys.__unraisablehook__(report)


# Before any other import, so that Ctrl+C prints no traceback however early it comes.
if sys.excepthook is sys.__excepthook__:
    sys.excepthook = _report_uncaught
if sys.unraisablehook is sys.__unraisablehook__:
    sys.unraisablehook = _report_unraisable

import gc

gc.disable()  # what these imports make is there to stay, so searching it for garbage is wasted

import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if __package__:
    # `pip install -e` runs the checkout itself, whose imports tools/wheel.py has not rewritten.
    import_module(".game.import_names", __package__).answer_to_both_names()
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game import commands
from game.commands.arguments import Arguments, parse
from game.commands.console import complain, results
from game.disk.log import start_log
from game.disk.places import ASSETS, IS_DOWNLOAD, Places
from game.refusal import Refusal
from game.storage.folder import DataFolder
from game.storage.records import IllegalRecord, read_record

if TYPE_CHECKING:
    from game.play import Record
    from scenes.kit.context import Context
    from scenes.stage.loop import Stage
    from scenes.stage.routes import Route

gc.freeze()
gc.enable()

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
        _alert(refusal)
        return 1 if isinstance(refusal, IllegalRecord) else 2
    except KeyboardInterrupt:
        return 130


def _alert(message: object) -> None:
    """Say what went wrong as the program ends, in a box too if there is no terminal to read."""
    from scenes.stage import message_box

    complain(message)
    if message_box.is_needed():
        message_box.show(str(message))


def _show(arguments: Arguments) -> int:
    folder = _data_folder(arguments)
    log_file = start_log(folder.places, folder.worker)
    try:
        if arguments.out:
            with open_stage(arguments, folder) as stage:
                if arguments.screen:
                    from scenes.kiosk.previews import show_screen

                    show_screen(stage, arguments.screen)
                _photograph(stage, arguments.out)
        else:
            from scenes.stage.stop_signals import StopSignals

            signals = StopSignals()
            with open_stage(arguments, folder) as stage:
                signals.run(stage)
    except Refusal:
        raise
    except Exception as error:
        log.exception("Unexpected error")
        raise Refusal(
            f"stopped by an unexpected error ({error!r}). A game in progress is saved: "
            f"start again and choose Continue. The details are in {log_file}"
        ) from error
    finally:
        if not folder.close():
            _alert(
                f"{folder.places.data}: some files could not be read or written, so the latest "
                f"play may not be saved; check the disk, and close other copies of the game"
            )
    return 0


def _photograph(stage: "Stage", out: Path) -> None:
    from scenes.kit import fonts

    stage.frame(0)
    if fonts.finish_search():  # a name is in a script that our own fonts lack
        stage.frame(0)
    stage.window.photograph(out)


def _data_folder(arguments: Arguments) -> DataFolder:
    return DataFolder(Places(arguments.data_dir), writable=arguments.command != "snapshot")


@contextmanager
def open_stage(arguments: Arguments, folder: DataFolder | None = None) -> Iterator["Stage"]:
    """Everything that a command with a picture needs, ready for its first frame.

    A caller that passes the `folder` closes it too.
    """
    with ExitStack() as resources:
        gc.disable()  # nearly all that launching makes is there to stay
        try:
            stage = _set_stage(arguments, folder, resources)
            _spare_from_garbage_collection()
        finally:
            gc.enable()
        yield stage


@cache  # once only, or a process that opens many stages could never free them
def _spare_from_garbage_collection() -> None:
    gc.freeze()
    # A frame makes and frees hundreds of objects, which at the usual 700 starts needless searches.
    gc.set_threshold(10_000)


def _set_stage(arguments: Arguments, folder: DataFolder | None, resources: ExitStack) -> "Stage":
    kiosk, snapshot = arguments.command == "kiosk", arguments.command == "snapshot"
    shows_kiosk = kiosk or bool(arguments.screen)
    if snapshot:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    _require_pygame_ce()

    from concurrent.futures import ThreadPoolExecutor

    from game.play.own_bots import load_bots
    from game.settings.preferences import Preferences
    from scenes.launch_checks import check_language, first_theme, report_sponsor

    folder = folder or resources.enter_context(closing(_data_folder(arguments)))
    options = {**arguments.options, "fullscreen": False} if snapshot else arguments.options
    preferences = Preferences(folder.places, arguments.config, options, folder=folder)
    own_bots = load_bots(arguments.seats)
    record = read_record(arguments.files[0], warn=complain) if arguments.files else None
    with ThreadPoolExecutor(1) as meanwhile:  # Python imports while the theme's picture is unpacked
        loading = meanwhile.submit(first_theme, preferences, kiosk)
        from game.storage.store import Store
        from game.text.catalogue import IN_ENGLISH
        from scenes.directory import game_scene, import_ahead, kiosk_scene
        from scenes.host import Host, style_for
        from scenes.input.inputs import Inputs
        from scenes.kit import art, language, words
        from scenes.kit.context import Context
        from scenes.phones.link import PhoneLink
        from scenes.speech.narrator import Narrator
        from scenes.stage.audio import Audio
        from scenes.stage.loop import Stage
        from scenes.stage.system_libraries import SOUND, missing
        from scenes.stage.window import Window

    theme, settings, store = loading.result(), preferences.settings, Store(folder.places, folder)
    check_language(settings.language, kiosk)
    resources.callback(language.use, IN_ENGLISH)  # for whatever this process does next
    if arguments.command in (None, "party"):
        store.look_for_save()  # while the window opens, so that the first frame has Continue

    size = arguments.size or (SNAPSHOT_SIZE if snapshot else None)
    fullscreen = (size is None or "fullscreen" in options) if kiosk else settings.fullscreen
    if kiosk and (lack := missing(SOUND)):
        complain(f"The kiosk may be silent, as {lack}")
    window = Window(words.say("common.title"), size, fullscreen, arguments.display)
    resources.callback(window.close)
    window.set_icon(art.picture("icon", 128, 128))
    audio = resources.enter_context(closing(Audio(ASSETS / "sounds")))
    inputs = Inputs(settings.controls)
    style = style_for(window.size, theme, settings)
    context = Context(preferences, store, audio, inputs, theme, style, arguments.seed, own_bots)
    resources.callback(context.phones.close)
    if arguments.command == "party":
        _invite_phones(context)
    elif settings.phones.enabled and record is None and not snapshot:
        context.switch_phones_on()
    host: Host
    if shows_kiosk:
        from scenes.kiosk.host import KioskHost

        host = resources.enter_context(closing(KioskHost(context, window, folder, fullscreen)))
        report_sponsor(host.sponsor, is_unattended=kiosk)
        build = partial(kiosk_scene, host)
    else:
        host, build = Host(context, window), partial(game_scene, context)
    first = _first_route(arguments, context, record)
    stage = Stage(window, inputs, host, build, first, import_ahead())
    stage.phones = PhoneLink(context)
    if not snapshot:
        narrator = Narrator(context, host.draw_over, in_kiosk=kiosk)
        stage.narrator = resources.enter_context(closing(narrator))
    return stage


def _invite_phones(context: "Context") -> None:
    """Switch phones on, and print the address at which they join."""
    phones = context.phones
    context.switch_phones_on()
    phones.wait()
    if phones.trouble:
        fix = "check the network, and that phones.address is auto or this computer's own address"
        raise Refusal(f"party: phones cannot connect on {phones.trouble}; {fix}")
    with results():
        print(phones.link, flush=True)


def _require_pygame_ce() -> None:
    pip = f"{sys.executable} -m pip"
    fix = f"{pip} uninstall -y pygame pygame-ce, then {pip} install pygame-ce"
    try:
        import pygame
    except ImportError as error:
        raise Refusal(f"pygame-ce cannot be loaded ({error}); run {fix}") from error
    if not getattr(pygame, "IS_CE", False):
        raise Refusal(f"plain pygame is installed over pygame-ce, which the game needs; run {fix}")


def _first_route(arguments: Arguments, context: "Context", record: "Record | None") -> "Route":
    from scenes.kit.seating import default_seats, named_seats
    from scenes.stage import routes

    command = arguments.command
    if record:
        return routes.ToReplay(record) if command == "replay" else routes.ToStill(record)
    if command == "daily":
        return routes.ToDaily(arguments.day)
    if command == "play" and arguments.seats:
        return routes.ToTable(context.new_match(named_seats(arguments.seats)))
    if command == "party":
        return routes.ToLobby(None)
    if command == "play":
        seats = default_seats(context.settings.players, context.settings.bots)
        return routes.ToTable(context.new_match(seats))
    return routes.ToHome()


if __name__ == "__main__":
    if IS_DOWNLOAD:
        import multiprocessing

        # The processes for `simulate` and for speech are this same program, and branch off here.
        multiprocessing.freeze_support()
    sys.exit(main())
