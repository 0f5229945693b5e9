"""The process that talks to the system's screen reader or voice, through prismatoid.

As a process, it cannot hold up the game's frames, it can be killed when it hangs, and prismatoid
gets a main thread to itself, which macOS requires.
"""

import os
import signal
from contextlib import suppress
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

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
    stop: bool = False  # cut short what is being said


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
    import prism

    context = prism.Context()
    voice = context.create_best()
    can, language = voice.features, ""
    while True:
        game.send(voice.speaking if can.supports_is_speaking else None)
        request: Request = game.recv()
        if request.stop and can.supports_stop:
            voice.stop()
        if request.text and request.language != language:
            language = request.language
            with suppress(prism.PrismError):  # a screen reader chooses its own voice
                _choose_voice(voice, language)
        if request.text:
            voice.output(request.text)  # on a braille display too, where there is one


def _choose_voice(voice: Any, language: str) -> None:
    """Keep the user's voice if it speaks the language, or else take the first one that does."""
    wanted = language.lower().replace("_", "-")

    def speaks(number: int, code: str) -> bool:
        spoken = voice.get_voice_language(number).lower().replace("_", "-")
        return f"{spoken}-".startswith(f"{code}-")

    codes = wanted, wanted.partition("-")[0]  # with the country, and then without
    if speaks(voice.voice, codes[-1]):
        return
    for code in codes:
        for number in range(voice.voices_count):
            if speaks(number, code):
                voice.voice = number
                return
