"""A screen reader, or the voice of Windows or macOS, through prismatoid."""

from typing import Any

from .accents import best_accent, same_language


class PrismVoice:
    """One of prismatoid's backends. Each can do different things, and says which."""

    def __init__(self, backend: Any) -> None:
        self._backend, self._can = backend, backend.features
        self._own: int | None = None  # the number of the user's voice, while another is in use

    def is_speaking(self) -> bool | None:
        """Return whether something is being said, or None if this backend cannot tell."""
        return bool(self._backend.speaking) if self._can.supports_is_speaking else None

    def say(self, text: str) -> None:
        """Speak, and write on a braille display where there is one."""
        self._backend.output(text)

    def stop(self) -> None:
        """Silence what is being said, and what waits behind it."""
        if self._can.supports_stop:
            self._backend.stop()

    def use_language(self, language: str) -> None:
        """Take the user's own voice, unless only another one speaks this language."""
        from prism import PrismError  # an optional dependency

        backend = self._backend
        try:
            if self._own is not None:
                backend.voice, self._own = self._own, None
            own = backend.voice
            if same_language(backend.get_voice_language(own), language):
                return
            codes = [backend.get_voice_language(number) for number in range(backend.voices_count)]
            if accent := best_accent(codes, language):
                backend.voice, self._own = codes.index(accent), own
        except PrismError:
            pass  # a screen reader chooses its own voice
