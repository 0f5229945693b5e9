"""Opens the sound device, and notices when it has gone.

pygame cannot tell whether a device is still there, and it stops every Python thread while it looks
for one, which can take seconds. So both questions go straight to SDL, through ctypes.
"""

import ctypes
import os
import re
import struct
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from typing import Any

import pygame

from .catalogue import RATE

BUFFER_FRAMES = 1024  # 23 ms: the mixer waits for Python's lock each time that a sound ends
DRIVER_NOISE = re.compile(rb"^(ALSA lib |ALSA: |error: XDG_RUNTIME_DIR).*\n?", re.MULTILINE)

# From SDL_audio.h. The SDL_AudioSpec asks for 16-bit stereo, a short buffer and no callback.
SDL_AUDIO_S16 = 0x8010
SDL_AUDIO_STOPPED = 0
SDL_DEVICE_IDS = range(1, 17)
TRIAL_SPEC = struct.pack("iHBBHHIPP", RATE, SDL_AUDIO_S16, 2, 0, 256, 0, 0, 0, 0)


@contextmanager
def opened() -> Iterator[None]:
    """Keep the mixer open on the default device. Raises pygame.error if there is none."""
    with _without_driver_noise():
        if not pygame.mixer.get_init():
            _try_device()
        pygame.mixer.init(RATE, -16, 2, BUFFER_FRAMES, allowedchanges=0)
    try:
        yield
    finally:
        pygame.mixer.stop()  # a sound that ends while the mixer quits can crash pygame
        pygame.mixer.quit()


def check() -> None:
    """Raise pygame.error if the open device has been unplugged or has failed."""
    sdl = _sdl()
    if sdl and all(sdl.SDL_GetAudioDeviceStatus(n) == SDL_AUDIO_STOPPED for n in SDL_DEVICE_IDS):
        raise pygame.error("the sound device was lost")


def _try_device() -> None:
    """Open and close the device while the game runs on, and raise pygame.error if that fails."""
    sdl = _sdl()
    if sdl is None:
        return
    try:
        if sdl.SDL_AudioInit(None) < 0:
            raise pygame.error(pygame.get_error())
        # Asked to open a device when there is none, SDL on Windows keeps trying for 8 seconds.
        # Other systems may have a default device that they do not list.
        if sys.platform == "win32" and sdl.SDL_GetNumAudioDevices(0) == 0:
            raise pygame.error("there is no sound device")
        if not sdl.SDL_OpenAudioDevice(None, 0, TRIAL_SPEC, None, 0):
            raise pygame.error(pygame.get_error())
    finally:
        sdl.SDL_AudioQuit()


@cache
def _sdl() -> Any:
    """The SDL library that pygame has loaded, or None if it cannot be reached."""
    # Outside Windows, a library also answers for the libraries that it links to.
    name = "SDL2.dll" if sys.platform == "win32" else pygame.mixer.__file__
    try:
        library = ctypes.CDLL(name)
    except OSError:
        return None
    return library if hasattr(library, "SDL_AudioInit") else None


@contextmanager
def _without_driver_noise() -> Iterator[None]:
    """Hold standard error back, then pass on all but the complaints that the drivers print."""
    with ExitStack() as stack:
        with suppress(OSError):  # a windowed build has no standard error
            real = stack.enter_context(os.fdopen(os.dup(2), "wb", buffering=0))
            held = stack.enter_context(tempfile.TemporaryFile(buffering=0))

            @stack.callback
            def release() -> None:
                os.dup2(real.fileno(), 2)
                held.seek(0)
                with suppress(OSError):
                    real.write(DRIVER_NOISE.sub(b"", held.read()))

            os.dup2(held.fileno(), 2)
        yield
