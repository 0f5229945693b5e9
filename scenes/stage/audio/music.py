"""Plays a tune piece by piece, so that only a few seconds of it are ever in memory.

Each stem has a channel. While one piece plays, the next is decoded and queued behind it, and the
mixer goes from one to the other without a gap.
"""

from __future__ import annotations  # without a mixer, pygame has no Sound

from time import monotonic, perf_counter

import pygame

from .catalogue import FRAME_BYTES, MARGIN, PIECES, TABLE_STEMS, TUNES, piece_file
from .loader import Load, Loader

MUSIC_CHANNELS = len(TABLE_STEMS)
BLEND_SAMPLES = 256  # 3 ms of both speakers, over which one piece turns into the next
SKIP_SECONDS = 1.0  # the pause after a file that failed, before the next one is tried
TOGETHER_SECONDS = 0.0005  # stems that start within this time nearly always start in step
LEAD = 2.5  # seconds of the first piece that are left when the second is decoded
START_TRIES = 10


class Music:
    """Keeps the music's channels supplied with the pieces of one tune."""

    def __init__(self, loader: Loader) -> None:
        self._loader = loader
        self._tune: str | None = None
        self._channels: list[pygame.Channel] = []
        # The stems of the playing piece and of the queued one. Holding them here also keeps the
        # mixer's own thread from freeing them, which pygame does not do safely.
        self._pieces: list[list[pygame.Sound]] = []
        self._next_piece = 0
        self._load: Load | None = None
        self._resume_at = 0.0
        self._overhangs: dict[int, list[int]] = {}  # by stem, the samples after its last piece

    def update(self, tune: str | None, volumes: list[float]) -> None:
        """Play `tune` with these volumes for its stems. Call it several times a second."""
        if tune != self._tune:
            self.close()
            self._tune = tune
            self._channels = [pygame.Channel(stem) for stem in range(len(volumes))]
        if tune is None:
            return
        if self._load and self._load.done:
            load, self._load = self._load, None
            self._append(self._split(load, len(TUNES[tune])), volumes)
        if self._wants_piece():
            del self._pieces[:-1]
            self._load = self._loader.load(piece_file(tune, self._next_piece))
            self._next_piece = (self._next_piece + 1) % PIECES
        # The sounds carry the volume, because starting a channel resets the channel's own.
        for stems in self._pieces:
            _set_volumes(stems, volumes)

    def close(self) -> None:
        for channel in self._channels:
            channel.stop()  # this starts the queued piece
            channel.stop()
        self._pieces.clear()
        self._overhangs.clear()
        self._next_piece, self._load, self._resume_at = 0, None, 0.0

    def _wants_piece(self) -> bool:
        queued = any(channel.get_queue() for channel in self._channels)
        return not queued and self._load is None and monotonic() >= self._resume_at

    def _split(self, load: Load, count: int) -> list[pygame.Sound]:
        """Cut a decoded piece into its `count` stems. A file that failed gives none."""
        if load.sound is None:
            return []
        data = memoryview(load.sound).cast("B")  # type: ignore[arg-type]
        size, margin = len(data) // FRAME_BYTES // count * FRAME_BYTES, MARGIN * FRAME_BYTES
        if size < 3 * margin:
            self._loader.report(load.file, "it is too short")
            return []
        stems = []
        for stem in range(count):
            start, end = stem * size + margin, (stem + 1) * size - margin
            if stem in self._overhangs:
                _blend(self._overhangs[stem], data[start:end].cast("h"))
            self._overhangs[stem] = data[end:].cast("h")[:BLEND_SAMPLES].tolist()
            stems.append(pygame.mixer.Sound(buffer=data[start:end]))
        return stems

    def _append(self, stems: list[pygame.Sound], volumes: list[float]) -> None:
        """Queue a piece behind the one that is playing, or start it if none is."""
        if not stems:
            self._resume_at = monotonic() + SKIP_SECONDS
            return
        _set_volumes(stems, volumes)
        self._pieces.append(stems)
        if all(channel.get_busy() for channel in self._channels):
            for channel, sound in zip(self._channels, stems, strict=True):
                channel.queue(sound)
            return
        # A tune starts with a new scene, which is busy enough.
        self._resume_at = monotonic() + stems[0].get_length() - LEAD
        # If the mixer runs between two of these starts, the stems stay a buffer apart for good.
        for _ in range(START_TRIES):
            began = perf_counter()
            for channel, sound in zip(self._channels, stems, strict=True):
                channel.play(sound)
            if perf_counter() - began < TOGETHER_SECONDS:
                return


def _set_volumes(stems: list[pygame.Sound], volumes: list[float]) -> None:
    for sound, volume in zip(stems, volumes, strict=True):
        sound.set_volume(volume)


def _blend(overhang: list[int], samples: memoryview) -> None:
    """Fade from `overhang` into the start of `samples`.

    Both hold the same moment, but compression changed each a little, and a plain cut would click.
    """
    for index, old in enumerate(overhang):
        samples[index] = old + (samples[index] - old) * index // len(overhang)
