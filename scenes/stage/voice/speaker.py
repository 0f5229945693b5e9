"""The process that talks to the system's screen reader or voice, which prismatoid finds.

As a process, it cannot hold up the game's frames, it can be killed when it hangs, and prismatoid
gets a main thread to itself, which macOS requires.
"""

import os
import signal
from contextlib import suppress
from enum import StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from .dispatcher import Dispatcher
from .prism_voice import PrismVoice

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

STANDARD_ERROR = 2  # its file descriptor


class Trouble(StrEnum):
    """Why nothing can be said."""

    NO_LIBRARY = auto()  # prismatoid is not installed
    NO_VOICE = auto()  # it found nothing to speak with, or that has stopped answering


class Request(NamedTuple):
    """What the game asks for. An empty one only asks whether the voice is still speaking."""

    text: str = ""
    language: str = ""  # the text's code, such as pt_BR
    stop: bool = False  # silence what is being said, and all that waits


def serve(game: "Connection") -> None:
    """Answer once when ready, and once after each request, until the game goes away.

    An answer is a `Trouble`, or whether the voice is speaking, or None if it cannot tell.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game, which then ends this
    os.dup2(os.open(os.devnull, os.O_WRONLY), STANDARD_ERROR)  # the system's libraries chatter
    with suppress(OSError):  # the game has gone
        try:
            _speak_for(game)
        except ImportError:
            game.send(Trouble.NO_LIBRARY)
        except Exception:  # each system's voice fails in its own way
            game.send(Trouble.NO_VOICE)


def _speak_for(game: "Connection") -> None:
    import prism  # an optional dependency

    context = prism.Context()
    backend = context.create_best()
    voice = Dispatcher() if backend.name == "Speech Dispatcher" else PrismVoice(backend)
    language = ""
    while True:
        game.send(voice.is_speaking())
        request: Request = game.recv()
        if request.stop:
            voice.stop()
        if request.text:
            if request.language != language:
                language = request.language
                voice.use_language(language)
            voice.say(request.text)
