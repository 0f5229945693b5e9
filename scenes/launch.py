"""Sets the stage for a command that has a picture."""

from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from game.commands.arguments import Arguments
from game.commands.console import complain, results
from game.disk.places import ASSETS
from game.phones.kiosk_door import KioskDoor
from game.play import Record
from game.play.processes.own_bots import load_bots
from game.refusal import Refusal
from game.room.seating import default_seats, named_seats
from game.settings.preferences import Preferences
from game.storage.folder import DataFolder
from game.storage.records import read_record
from game.storage.store import Store
from game.text.catalogue import IN_ENGLISH

from .directory import game_scene
from .host import Host, style_for
from .input.inputs import Inputs
from .kit import art
from .kit.context import Context
from .kit.text import fonts, language, words
from .launch_checks import check_language, first_theme
from .phones import PhoneLink
from .speech.narrator import Narrator
from .stage import routes
from .stage.audio import Audio
from .stage.loop import Stage
from .stage.routes import Route
from .stage.system_libraries import SOUND, missing
from .stage.window import Window

SNAPSHOT_SIZE = (1280, 720)


def set_stage(arguments: Arguments, folder: DataFolder, resources: ExitStack) -> Stage:
    """Open the window and all that the scenes need. Closing `resources` closes them again."""
    kiosk, snapshot = arguments.command == "kiosk", arguments.command == "snapshot"
    shows_kiosk = kiosk or bool(arguments.screen)
    options = {**arguments.options, "fullscreen": False} if snapshot else arguments.options
    preferences = Preferences(folder.places, arguments.config, options, folder=folder)
    own_bots = load_bots(arguments.seats)
    record = read_record(arguments.files[0], warn=complain) if arguments.files else None
    theme = first_theme(preferences, kiosk)
    settings, store = preferences.settings, Store(folder.places, folder)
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
    if shows_kiosk:
        context.phones.kiosk_door = KioskDoor()
    if arguments.command == "party":
        _invite_phones(context)
    elif settings.phones.enabled and record is None and not snapshot:
        context.switch_phones_on()
    host: Host
    if shows_kiosk:
        # Imported here, so that the ordinary game starts sooner.
        from .kiosk.host import KioskHost
        from .launch_kiosk import kiosk_scene, report_sponsor

        host = resources.enter_context(closing(KioskHost(context, window, folder, fullscreen)))
        report_sponsor(host.sponsor, is_unattended=kiosk)
        build = partial(kiosk_scene, host)
    else:
        context.keep_room()
        host, build = Host(context, window), partial(game_scene, context)
    first = _first_route(arguments, context, record)
    stage = Stage(window, inputs, host, build, first)
    stage.phones = PhoneLink(context, in_kiosk=shows_kiosk)
    if not snapshot:
        narrator = Narrator(context, host.draw_over, in_kiosk=kiosk)
        stage.narrator = resources.enter_context(closing(narrator))
    return stage


def photograph(stage: Stage, screen: str | None, out: Path) -> None:
    """Save the first frame or, if one is named, that screen of the kiosk."""
    if screen:
        from .kiosk.previews import show_screen  # as above, only for the kiosk

        show_screen(stage, screen)
    stage.frame(0)
    if fonts.finish_search():  # a name is in a script that our own fonts lack
        stage.frame(0)
    stage.window.photograph(out)


def _invite_phones(context: Context) -> None:
    """Switch phones on, and print the address at which they join."""
    phones = context.phones
    context.switch_phones_on()
    phones.wait()
    if phones.trouble:
        fix = "check the network, and that phones.address is auto or this computer's own address"
        raise Refusal(f"party: phones cannot connect on {phones.trouble}; {fix}")
    with results():
        print(phones.link, flush=True)


def _first_route(arguments: Arguments, context: Context, record: Record | None) -> Route:
    command = arguments.command
    if record:
        return routes.ToReplay(record) if command == "replay" else routes.ToStill(record)
    if command == "daily":
        return routes.ToDaily(arguments.day)
    if command == "descent":
        return routes.ToDescent(at_once=True)
    if command == "play" and arguments.seats:
        return routes.ToTable(context.new_match(named_seats(arguments.seats)))
    if command == "party":
        return routes.ToLobby(None)
    if command == "play":
        seats = default_seats(context.settings.players, context.settings.bots)
        return routes.ToTable(context.new_match(seats))
    return routes.ToHome()
