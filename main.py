"""Shliff Shloff: arguments and wiring.

pygame and the scenes are imported late, because the commands with no window do without them.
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
import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from importlib import import_module
from typing import TYPE_CHECKING

if __package__:
    # `pip install -e` runs the checkout itself, whose imports tools/wheel.py has not rewritten.
    import_module(".game.import_names", __package__).answer_to_both_names()
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


@contextmanager
def _importing() -> Iterator[None]:
    """Modules leave no garbage, and searching them for it would take a tenth of the launch."""
    modules = len(sys.modules)
    gc.disable()
    try:
        yield
    finally:
        if len(sys.modules) > modules:
            gc.freeze()  # later collections pass over them too
        gc.enable()


with _importing():
    from game import commands
    from game.commands.arguments import Arguments, parse
    from game.commands.console import complain
    from game.disk.log import start_log
    from game.disk.places import IS_DOWNLOAD, Places
    from game.refusal import Refusal
    from game.storage.folder import DataFolder
    from game.storage.records import IllegalRecord
    from scenes.stage import message_box
    from scenes.stage.stop_signals import StopSignals

if TYPE_CHECKING:
    from scenes.stage.loop import Stage

log = logging.getLogger("shliff_shloff")


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        if arguments.command in commands.HEADLESS:
            return commands.run(arguments, _draw_logo)
        return _show(arguments)
    except Refusal as refusal:
        _alert(refusal)
        return 1 if isinstance(refusal, IllegalRecord) else 2
    except KeyboardInterrupt:
        return 130


def _draw_logo(path: str) -> bytes:
    _require_pygame_ce()
    from scenes.kiosk.sponsor import logo_as_png

    return logo_as_png(path)


def _alert(message: object) -> None:
    """Say what went wrong as the program ends, in a box too if there is no terminal to read."""
    complain(message)
    if message_box.is_needed():
        message_box.show(str(message))


def _show(arguments: Arguments) -> int:
    folder = _data_folder(arguments)
    log_file = start_log(folder.places, folder.worker)
    try:
        if arguments.out:
            with open_stage(arguments, folder) as stage:
                from scenes.launch import photograph

                photograph(stage, arguments.screen, arguments.out)
        else:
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


def _data_folder(arguments: Arguments) -> DataFolder:
    return DataFolder(Places(arguments.data_dir), writable=arguments.command != "snapshot")


@contextmanager
def open_stage(arguments: Arguments, folder: DataFolder | None = None) -> Iterator["Stage"]:
    """Everything that a command with a picture needs, ready for its first frame.

    A caller that passes the `folder` closes it too.
    """
    if arguments.command == "snapshot":
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    _require_pygame_ce()
    with _importing():
        from scenes.launch import set_stage

    with ExitStack() as resources:
        folder = folder or resources.enter_context(closing(_data_folder(arguments)))
        yield set_stage(arguments, folder, resources)


def _require_pygame_ce() -> None:
    pip = f"{sys.executable} -m pip"
    fix = f"{pip} uninstall -y pygame pygame-ce, then {pip} install pygame-ce"
    try:
        import pygame
    except ImportError as error:
        raise Refusal(f"pygame-ce cannot be loaded ({error}); run {fix}") from error
    if not getattr(pygame, "IS_CE", False):
        raise Refusal(f"plain pygame is installed over pygame-ce, which the game needs; run {fix}")


if __name__ == "__main__":
    if IS_DOWNLOAD:
        import multiprocessing

        # The processes for `simulate` and for speech are this same program, and branch off here.
        multiprocessing.freeze_support()
    sys.exit(main())
