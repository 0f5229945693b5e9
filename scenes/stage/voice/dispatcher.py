"""speech-dispatcher, which is the voice of Linux, through its own C library.

prismatoid can speak through it too, but cannot tell when it has finished, cannot empty its queue,
and does not know which voice is the user's.
"""

import ctypes
import time
from ctypes import POINTER, c_char_p, c_int, c_size_t
from itertools import takewhile

from .accents import best_accent, same_language
from .kana import KanaReader

ESPEAK = ("espeak", "espeak-ng", "espeak-ng-mbrola")  # modules that speak a hundred languages
# A module that runs a program misses a cancel that comes while it is starting that program.
STARTING_SECONDS = 0.1

# From libspeechd.h.
THREADED_MODE = 1  # in which the library calls back
MESSAGE_PRIORITY = 2  # such a message waits its turn, and other programs' chatter does not cut it
Callback = ctypes.CFUNCTYPE(None, c_size_t, c_size_t, c_int)  # message, client and event


class Connection(ctypes.Structure):
    """The first fields of an SPDConnection."""

    _fields_ = (("on_begin", Callback), ("on_end", Callback), ("on_cancel", Callback))


class ListedVoice(ctypes.Structure):
    """The first fields of an SPDVoice."""

    _fields_ = (("name", c_char_p), ("language", c_char_p))


class Dispatcher:
    """A connection to the user's speech-dispatcher. Any call raises OSError once that has gone."""

    def __init__(self) -> None:
        self._library = library = ctypes.CDLL("libspeechd.so.2")
        library.spd_open.restype = POINTER(Connection)
        library.spd_get_language.restype = library.spd_get_output_module.restype = c_char_p
        library.spd_list_modules.restype = POINTER(c_char_p)
        library.spd_list_synthesis_voices.restype = POINTER(POINTER(ListedVoice))
        self._last_sent = self._last_ended = 0  # the dispatcher numbers its messages from 1
        self._sent_at = 0.0
        self._on_end = Callback(self._note_end)
        self._kana: KanaReader | None = None  # while espeak is speaking Japanese
        self._connect()

    def is_speaking(self) -> bool:
        if self._last_ended >= self._last_sent:
            return False
        self._command("GET RATE")  # a dispatcher that has died reports no end, but fails this
        return True

    def say(self, text: str) -> None:
        """Speak this after whatever is being said."""
        if self._kana:
            text = self._kana.read(text)
        message = self._library.spd_say(self._connection, MESSAGE_PRIORITY, text.encode())
        if message < 0:
            raise OSError("speech-dispatcher took no message")
        self._last_sent, self._sent_at = message, time.monotonic()

    def stop(self) -> None:
        """Silence all our messages, and nobody else's."""
        if self._last_ended < self._last_sent:
            time.sleep(max(0, self._sent_at + STARTING_SECONDS - time.monotonic()))
            self._command("CANCEL self")
            self._last_sent = 0

    def use_language(self, language: str) -> None:
        """Take the user's own voice, unless only another one speaks this language."""
        self._restore_users_voice()
        if not same_language(self._library.spd_get_language(self._connection).decode(), language):
            self._find_voice(language.replace("_", "-"))
        needs_kana = same_language(language, "ja") and self._module().startswith("espeak")
        self._kana = KanaReader() if needs_kana else None

    def _connect(self) -> None:
        self._connection = self._library.spd_open(b"shliff-shloff", b"main", None, THREADED_MODE)
        if not self._connection:
            raise OSError("speech-dispatcher does not answer")
        self._connection.contents.on_end = self._connection.contents.on_cancel = self._on_end
        self._command("SET self NOTIFICATION end on")
        self._command("SET self NOTIFICATION cancel on")

    def _restore_users_voice(self) -> None:
        """Connect afresh, as each connection starts with the user's settings."""
        self.stop()  # the old connection's messages would be out of reach
        self._library.spd_close(self._connection)
        self._connect()

    def _note_end(self, message: int, _client: int, _event: int) -> None:
        self._last_ended = max(self._last_ended, message)

    def _find_voice(self, language: str) -> None:
        """Look in the user's module, which is a synthesiser, and then in the other modules."""
        # The user may have given this language a module of its own, which this selects.
        self._command(f"SET self LANGUAGE {language}")
        own = self._module()
        names = self._library.spd_list_modules(self._connection)
        modules = [name.decode() for name in takewhile(bool, names)]
        for module in sorted(modules, key=lambda name: name != own):
            self._command(f"SET self OUTPUT_MODULE {module}")
            # espeak chooses its accents well, and takes seconds to list its thousands of voices.
            offered = [language] if module in ESPEAK else self._languages_of_module()
            if accent := best_accent(offered, language):
                self._command(f"SET self LANGUAGE {accent}")
                self._command(f"SET self OUTPUT_MODULE {module}")  # the language may change it
                return
        self._restore_users_voice()

    def _languages_of_module(self) -> list[str]:
        voices = self._library.spd_list_synthesis_voices(self._connection)
        if not voices:
            return []
        codes = [(voice.contents.language or b"").decode() for voice in takewhile(bool, voices)]
        self._library.free_spd_voices(voices)
        return codes

    def _module(self) -> str:
        return (self._library.spd_get_output_module(self._connection) or b"").decode()

    def _command(self, command: str) -> None:
        if self._library.spd_execute_command(self._connection, command.encode()) != 0:
            raise OSError(f"speech-dispatcher refused {command}")
