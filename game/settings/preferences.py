"""The settings in force, from all their layers, and the choices that change them on screen."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from os.path import isfile
from pathlib import Path

from ..disk.files import Notice
from ..disk.places import Places
from ..play import Seat
from ..reading.node import Node
from ..reading.text_files import Missing
from ..reading.wording import printable
from ..refusal import Refusal
from ..rules import MAX_PLAYERS, MIN_PLAYERS
from ..storage.folder import DataFolder
from .layers import (
    Assignment,
    Conflict,
    SettingsLayer,
    fewer_bots,
    layer_of,
    read_layer,
    shipped_layer,
    stack,
)
from .remembered import Choice, Memory, memory_file
from .schema import settings_of
from .settings import Settings
from .values import is_map_file

# Names that settings.yaml is given by mistake. Notepad adds .txt, and Explorer hides it.
_WRONG_NAMES = ("settings.yml", "settings.yaml.txt", "settings.txt", "Settings.yaml")
QUICK_SEATS = 3  # with fewer bots to wait for, a newcomer plays more


class Preferences:
    """Holds the settings in force, and remembers what is chosen on screen.

    The later layer wins: the shipped files, the user's files, remembered choices, the `config`
    file, the command line's `options`, and this run's choices. With the game's `folder`, its
    thread does the writing; without one, each change waits for the disk.
    """

    def __init__(
        self,
        places: Places,
        config: Path | None,
        options: Mapping[str, object],
        folder: DataFolder | None = None,
    ) -> None:
        self._places, self._config = places, config
        self._shipped = shipped_layer()
        self._own = _read_own_files(places.settings)
        config_layer = read_layer(config) if config else {}
        self._command_line = [config_layer, layer_of(options, on_screen=False)]
        self._folder = folder or DataFolder(places, background=False)
        self._file = memory_file(self._folder)
        self._remembered: SettingsLayer = {}
        self._chosen: SettingsLayer = {}
        self.lineup: tuple[Seat, ...] = ()  # the one from before room.json, if it still fits
        self.has_recalled = False
        self._file.read_at_launch()
        self.catch_up()
        self._apply(self._chosen)

    def catch_up(self) -> None:
        """Put the remembered choices in force, if the disk has only now handed them over."""
        if self.has_recalled or not self._file.loaded:
            return
        self.has_recalled = True
        memory = self._file.value
        for key, choice in memory.choices.items():
            # A choice lapses when its key is edited in a file.
            if choice == self._choice(key, choice.value):
                node = Node(None, str(self._places.remembered), key=key)
                self._remembered[key] = Assignment(choice.value, node, on_screen=True)
        # A choice that conflicts with the user's files is forgotten for good. One that conflicts
        # with the command line or this run's choices is left out of this run only.
        self._drop_conflicting_choices(above=[])
        outdated = {key: old for key, old in memory.choices.items() if key not in self._remembered}
        self._drop_conflicting_choices(above=[*self._command_line, self._chosen])
        self._apply(self._chosen)
        if _is_missing_map(self.settings.theme):
            self.skip_remembered_theme()
        if self._still_fits(memory.lineup):
            self.lineup = memory.lineup
        if outdated:
            self._file.change(partial(_without_choices, outdated))

    def skip_remembered_theme(self) -> bool:
        """Go without the theme in force for this run, with a notice, if it was only remembered.

        Returns whether it was. It stays in the file, because its drive may be back next time.
        """
        if self._in_force["theme"] is not self._remembered.get("theme"):
            return False
        self._folder.tell(Notice("theme", Path(self._remembered.pop("theme").value)))
        self._apply(self._chosen)
        return True

    @property
    def shipped(self) -> Settings:
        """The settings as the game comes, without the user's files and choices."""
        return _settings_in(self._shipped)

    def choose(self, **changes: object) -> None:
        """Change fields of `Settings` at once, and remember the change."""
        # Of a group such as the controls, only the keys that differ count as chosen.
        layer = {
            key: new
            for key, new in layer_of(changes, on_screen=True).items()
            if key in changes or new.value != self._in_force[key].value
        }
        if "players" in layer or "bots" in layer:
            now = self.settings
            seats = layer["players"].value if "players" in layer else now.players
            if "bots" in layer:
                bots = min(layer["bots"].value, seats)
            else:
                bots = fewer_bots(now.bots, now.players, seats)
            layer |= layer_of({"players": seats, "bots": bots}, on_screen=True)
        self._apply(self._chosen | layer)
        choices = {key: self._choice(key, new.value) for key, new in layer.items()}
        self._file.change(lambda memory: memory._replace(choices=memory.choices | choices))

    @property
    def written_table(self) -> tuple[int, int]:
        """`players` and `bots`, without what has been chosen on screen for a quick game."""
        if not self._in_force["players"].on_screen:
            return self.settings.players, self.settings.bots
        written = self._shipped | self._own
        for layer in self._command_line:
            written |= layer
        players, bots = written["players"].value, written["bots"].value
        return players, min(bots, players)

    @property
    def quick_players(self) -> int:
        """The seats of a quick game: `players`, once anybody has set that, or named more rivals."""
        players, usual = self._in_force["players"], Settings().players
        is_set = players is not self._shipped["players"] or players.value != usual
        if is_set or len(self.settings.solo.rivals) >= QUICK_SEATS:
            return self.settings.players
        return QUICK_SEATS

    def read_block_list(self) -> tuple[str, ...]:
        """Read the kiosk's block list from the files again. It waits, and may raise `Refusal`."""
        layer = shipped_layer() | _read_own_files(self._places.settings)
        config_layer, _ = self._command_line
        if self._config and isfile(self._config):  # noqa: PTH113 (a pipe can be read only once)
            config_layer = read_layer(self._config)
        return _settings_in(layer | config_layer).kiosk.block_list

    @property
    def seen(self) -> frozenset[str]:
        """The names of the once-only tips and offers that have been shown."""
        return self._file.value.seen

    def mark_seen(self, name: str) -> None:
        if name not in self.seen:
            self._file.change(lambda memory: memory._replace(seen=memory.seen | {name}))

    def take_notices(self) -> list[Notice]:
        return self._folder.take_notices()

    def require_theme_file(self) -> None:
        """Refuse a theme whose map file is missing, at the line that names it."""
        theme = self._in_force["theme"]
        if _is_missing_map(theme.value):
            fix = "check the path"
            if theme.node.line:
                fix += ", which starts from the folder of the file that names it"
            raise theme.node.refusal(f"there is no file {printable(theme.value, 1000)}; {fix}")

    def _still_fits(self, lineup: Sequence[Seat]) -> bool:
        """Whether no file or option asks for other seats or bots than a remembered line-up has."""
        has = {"players": len(lineup), "bots": sum(seat.bot is not None for seat in lineup)}
        in_force = self._in_force
        fits = all(in_force[key].on_screen or in_force[key].value == has[key] for key in has)
        return fits and MIN_PLAYERS <= len(lineup) <= MAX_PLAYERS

    def _apply(self, chosen: SettingsLayer) -> None:
        """Work out the settings with these choices on top. A `Conflict` changes nothing."""
        layers = [self._shipped, self._own, self._remembered, *self._command_line, chosen]
        self._in_force = stack(layers)
        self._chosen = chosen
        self.settings = _settings_in(self._in_force)

    def _choice(self, key: str, value: object) -> Choice:
        """Pair a chosen value with what the files say about its key now."""
        in_files = self._own.get(key, self._shipped[key])
        return Choice(value, over=in_files.value, own_file=key in self._own)

    def _drop_conflicting_choices(self, above: Sequence[SettingsLayer]) -> None:
        """Drop remembered choices until none conflicts with what a person wrote."""
        try:
            stack([self._shipped, self._own, self._remembered, *above])
        except Conflict as conflict:
            in_the_way = [key for key in conflict.keys if key in self._remembered]
            for key in in_the_way:
                del self._remembered[key]
            if in_the_way:
                self._drop_conflicting_choices(above)


def _read_own_files(path: Path) -> SettingsLayer:
    """Read the user's settings.yaml, over any controls.yaml and kiosk.yaml beside it."""
    layer: SettingsLayer = {}
    for name in ("controls.yaml", "kiosk.yaml"):
        with suppress(Missing):
            layer |= read_layer(path.with_name(name))
    with suppress(Missing):
        return layer | read_layer(path)
    for name in _WRONG_NAMES:
        misnamed = path.with_name(name)
        if isfile(misnamed):  # noqa: PTH113 (pathlib's raises on some paths)
            raise Refusal(f"{misnamed}: the game reads only {path.name}; rename the file")
    return layer


def _settings_in(layer: SettingsLayer) -> Settings:
    return settings_of({key: assignment.value for key, assignment in layer.items()})


def _is_missing_map(theme: str) -> bool:
    return is_map_file(theme) and not isfile(theme)  # noqa: PTH113 (pathlib's raises on some paths)


def _without_choices(outdated: dict[str, Choice], memory: Memory) -> Memory:
    """Another running copy may just have chosen again, and then its choice stays."""
    kept = {key: choice for key, choice in memory.choices.items() if choice != outdated.get(key)}
    return memory._replace(choices=kept)
