"""The settings in force."""

from dataclasses import dataclass, field

from ..rules import Influences, Ranking, Rules
from .controls import Controls


@dataclass(frozen=True, slots=True)
class KioskSettings:
    seats: int
    idle_seconds: int  # a screen's time-out
    countdown_seconds: int  # the visible last part of it
    join_seconds: int
    attract_volume: int
    operator_hold_seconds: int
    pin: str = field(repr=False)  # digits; empty for none
    blocked_initials: tuple[str, ...]  # in capitals


@dataclass(frozen=True, slots=True)
class Settings:
    players: int
    bots: int
    jokers: bool
    decks: int | None  # None is `auto`
    ranking: Ranking
    influences: Influences
    rounds: int
    turn_timer: int  # seconds; 0 is off
    theme: str  # a built-in theme's name, or the absolute path of a .tmx file
    fullscreen: bool
    speed: float
    music_volume: int
    effects_volume: int
    reduced_motion: bool
    high_contrast: bool
    larger_text: bool
    odds: bool
    rumble: bool
    controls: Controls
    kiosk: KioskSettings

    @property
    def rules(self) -> Rules:
        return Rules(self.jokers, self.decks, self.ranking, self.influences)
