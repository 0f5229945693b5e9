"""The settings in force, from all their layers, and the choices that change them on screen."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from os.path import isfile
from pathlib import Path

from ..disk.files import Notice
from ..disk.places import Places
from ..play import Seat
from ..reading.node import Node
from ..reading.pages import Missing
from ..reading.wording import printable
from ..refusal import Refusal
from ..rules import MIN_PLAYERS
from .layers import (
    Conflict,
    Entry,
    Layer,
    fewer_bots,
    given_layer,
    read_layer,
    shipped_layer,
    stack,
)
from .remembered import Change, Choice, Memory, MemoryFile
from .schema import is_map_file, settings_of
from .settings import Settings

_MISNAMED = (
    "settings.yml",
    "settings.yaml.txt",
    "settings.txt",
    "Settings.yaml",
)  # Notepad adds .txt, and Explorer hides it


class Preferences:
    """Later wins: the shipped files, the user's, remembered choices, `config`, `options`, this run's choices.

    Without `remember`, what was remembered still counts, but nothing is ever written.
    """

    def __init__(
        self,
        places: Places,
        config: Path | None,
        options: Mapping[str, object],
        remember: bool = True,
    ) -> None:
        self._shipped = shipped_layer()
        self._own = _own_layer(places.settings)
        self._this_run = [
            read_layer(config) if config else {},
            given_layer(options, on_screen=False),
        ]
        self._chosen: Layer = {}
        self._file = MemoryFile(places.remembered, writable=remember)
        memory = self._file.load()
        self._lineup, self._seen = memory.lineup, memory.seen

        self._remembered = {
            key: Entry(choice.value, Node(None, str(places.remembered), key=key), on_screen=True)
            for key, choice in memory.choices.items()
            if choice == self._choice(key, choice.value)
            and not (key == "theme" and _is_lost(choice.value))
        }
        self._forget_conflicts(above=[])
        outdated = {
            key: choice for key, choice in memory.choices.items() if key not in self._remembered
        }
        self._forget_conflicts(above=self._this_run)
        self._settle(self._chosen)
        if outdated:
            self._file.save(
                {key: partial(_forget, key, choice) for key, choice in outdated.items()}
            )

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def shipped(self) -> Settings:
        return settings_of({key: entry.value for key, entry in self._shipped.items()})

    def choose(self, **changes: object) -> None:
        """Change fields of `Settings` at once, and remember it."""
        self._file.save(self._choose(changes))

    @property
    def lineup(self) -> tuple[Seat, ...]:
        """The last line-up, if it still has the seats and bots that the settings ask for."""
        fits = _table_of(self._lineup) == {
            "players": self.settings.players,
            "bots": self.settings.bots,
        }
        return self._lineup if fits else ()

    def remember_lineup(self, seats: Sequence[Seat]) -> None:
        if len(seats) < MIN_PLAYERS:
            return
        changes = self._choose(_table_of(seats))
        self._lineup = lineup = tuple(replace(seat, away=False) for seat in seats)
        self._file.save(changes | {"lineup": lambda memory: setattr(memory, "lineup", lineup)})

    @property
    def seen(self) -> frozenset[str]:
        """What the player is shown only once, and has been: tips, the tutorial's offer."""
        return self._seen

    def mark_seen(self, name: str) -> None:
        if name not in self._seen:
            self._seen |= {name}
            self._file.save(
                {"seen": lambda memory: setattr(memory, "seen", memory.seen | self._seen)}
            )

    def take_notices(self) -> list[Notice]:
        notices, self._file.notices = self._file.notices, []
        return notices

    def require_theme_file(self) -> None:
        """Refuse a map that is not there, at the line that names it. The kiosk falls back instead of asking."""
        theme = self._in_force["theme"]
        if _is_lost(theme.value):
            fix = "check the path, which starts from the folder of the file that names it"
            raise theme.node.refusal(
                f"there is no file {printable(theme.value, 1000)}; {fix if theme.node.line else 'check the path'}"
            )

    def _choose(self, changes: Mapping[str, object]) -> dict[str, Change]:
        # Of a group such as the controls, only what differs was chosen.
        layer = {
            key: entry
            for key, entry in given_layer(changes, on_screen=True).items()
            if key in changes or entry.value != self._in_force[key].value
        }
        if "players" in layer or "bots" in layer:
            now = self.settings
            seats = layer["players"].value if "players" in layer else now.players
            bots = (
                min(layer["bots"].value, seats)
                if "bots" in layer
                else fewer_bots(now.bots, now.players, seats)
            )
            layer |= given_layer({"players": seats, "bots": bots}, on_screen=True)
        self._settle(self._chosen | layer)
        return {
            key: partial(_keep, key, self._choice(key, entry.value)) for key, entry in layer.items()
        }

    def _settle(self, chosen: Layer) -> None:
        self._in_force = stack(
            [self._shipped, self._own, self._remembered, *self._this_run, chosen]
        )
        self._chosen = chosen
        self._settings = settings_of({key: entry.value for key, entry in self._in_force.items()})

    def _choice(self, key: str, value: object) -> Choice:
        return Choice(value, (self._own.get(key) or self._shipped[key]).value, key in self._own)

    def _forget_conflicts(self, above: Iterable[Layer]) -> None:
        """What a person wrote always beats a remembered choice that stands in its way."""
        try:
            stack([self._shipped, self._own, self._remembered, *above])
        except Conflict as conflict:
            if [self._remembered.pop(key) for key in conflict.keys if key in self._remembered]:
                self._forget_conflicts(above)


def _own_layer(path: Path) -> Layer:
    """The user's folder may have the same three files as `config/`."""
    layer: Layer = {}
    for file in (path.with_name("controls.yaml"), path.with_name("kiosk.yaml")):
        with suppress(Missing):
            layer |= read_layer(file)
    with suppress(Missing):
        return layer | read_layer(path)
    for name in _MISNAMED:
        if isfile(path.with_name(name)):  # noqa: PTH113
            raise Refusal(
                f"{path.with_name(name)}: the game reads only {path.name}; rename the file"
            )
    return layer


def _is_lost(theme: str) -> bool:
    return is_map_file(theme) and not isfile(theme)  # noqa: PTH113 (pathlib's raises on some paths)


def _table_of(seats: Sequence[Seat]) -> dict[str, int]:
    return {"players": len(seats), "bots": sum(seat.bot is not None for seat in seats)}


def _keep(key: str, choice: Choice, memory: Memory) -> None:
    memory.choices[key] = choice


def _forget(key: str, choice: Choice, memory: Memory) -> None:
    if memory.choices.get(key) == choice:  # unless another copy has just chosen anew
        del memory.choices[key]
