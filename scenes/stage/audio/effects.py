"""Plays effects on the mixer's channels, after those that the music uses."""

import pygame

from .catalogue import EFFECTS
from .loader import Loader
from .music import MUSIC_CHANNELS

VOICES = 12  # effects that sound at once
FULL_VOICES = 4  # beyond this many, each new one is quieter, because a pile-up would clip
CROWDING = 0.6  # how steeply: at 1, twice as many effects would each be half as loud


class Effects:
    """Keeps every effect decoded, and finds each one a channel."""

    def __init__(self, loader: Loader) -> None:
        pygame.mixer.set_num_channels(MUSIC_CHANNELS + VOICES)
        self._loader = loader
        self._loads = {name: loader.load(f"{name}.ogg") for name in EFFECTS}
        # The channel that has gone unused for longest comes first.
        self._channels = [pygame.Channel(MUSIC_CHANNELS + voice) for voice in range(VOICES)]
        self._volume = 1.0

    def set_volume(self, volume: float) -> None:
        """Set the volume of all effects, also of those that are sounding."""
        if volume != self._volume:
            self._volume = volume
            for load in self._loads.values():
                if load.sound:
                    load.sound.set_volume(volume)

    def play(self, name: str, left: float, right: float) -> None:
        """Play an effect if it is loaded. If its file had failed, try the file again."""
        load = self._loads[name]
        if load.sound is None:
            if load.done:
                self._loads[name] = self._loader.load(load.file)
            return
        idle = [channel for channel in self._channels if not channel.get_busy()]
        channel = (idle or self._channels)[0]
        self._channels.remove(channel)
        self._channels.append(channel)
        sounding = VOICES - len(idle) + 1
        share = min(1, FULL_VOICES / sounding) ** CROWDING
        load.sound.set_volume(self._volume)
        channel.play(load.sound)
        channel.set_volume(share * left, share * right)
