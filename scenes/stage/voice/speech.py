"""What is waiting to be said, and whether the game should wait for it."""

import unicodedata

from .link import Voice

# For a voice that cannot tell when it has finished. These suit espeak-ng at its usual rate.
LETTER_SECONDS, PAUSE_SECONDS = 0.055, 0.3
LONG_LETTER = 4  # a digit, or a Japanese character, takes as long as so many letters
ARABIC_LETTER = 1.9  # its vowels are spoken but not written
START_SECONDS = 0.3  # a voice that can tell is not believed until it has had time to begin
# Such a voice is taken to be stuck after so many seconds, plus so many times the estimate.
# That is far longer than espeak-ng takes at its slowest.
STUCK_SECONDS, STUCK_FACTOR = 30, 10
REPEATED = 2  # how many of the latest utterances are repeated: a card, and the question after it


def seconds_to_say(text: str) -> float:
    pauses = sum(map(text.count, ".,:!?。、،؟"))
    return sum(map(_length, text)) * LETTER_SECONDS + pauses * PAUSE_SECONDS


def _length(char: str) -> float:
    if char.isdigit() or unicodedata.east_asian_width(char) == "W":
        return LONG_LETTER
    return ARABIC_LETTER if unicodedata.bidirectional(char) == "AL" else 1


class Speech:
    """Gives the voice one utterance at a time, so that a press can drop all the rest."""

    def __init__(self) -> None:
        self.voice: Voice | None = None  # None unless speech is on and a voice has answered
        self.follows_play = False  # the table is to announce its cards
        # Something is being said, or waits to be. It stays true for the rest of the frame in which
        # a press interrupts, so that this press does not also answer a question not yet heard.
        self.is_busy = False
        self._waiting: list[str] = []
        self._latest: list[str] = []  # the utterances that `repeat` says again
        self._is_new_subject = False  # there has been a press since the latest utterance
        self._estimate = self._elapsed = 0.0  # seconds, of the utterance that is being said

    def say(self, text: str) -> None:
        """Say this after everything before it. With no voice, nothing happens."""
        if self.voice and text:
            self._waiting.append(text)
            self.is_busy = True

    def interrupt(self) -> None:
        """Stop speaking, and drop what was waiting. `repeat` can still bring that back."""
        if self.voice and self._estimate:
            self.voice.stop()
        if self._waiting:
            self._remember(" ".join(self._waiting))
        self._waiting, self._estimate, self._elapsed = [], 0.0, 0.0
        self._is_new_subject = True

    def repeat(self) -> None:
        self.interrupt()
        self.say(" ".join(self._latest))

    def update(self, dt: float, language: str) -> None:
        """Let time pass and, if the voice is free, give it all that is waiting."""
        self._elapsed += dt
        is_speaking = self._is_speaking()
        if self.voice and self._waiting and not is_speaking:
            text, self._waiting = " ".join(self._waiting), []
            self.voice.speak(text, language)
            self._remember(text)
            self._estimate, self._elapsed, is_speaking = seconds_to_say(text), 0.0, True
        self.is_busy = is_speaking

    def _remember(self, text: str) -> None:
        earlier = [] if self._is_new_subject else self._latest
        self._latest, self._is_new_subject = [*earlier, text][-REPEATED:], False

    def _is_speaking(self) -> bool:
        if self.voice is None or not self._estimate:
            return False
        if self.voice.speaking is None:
            return self._elapsed < self._estimate
        is_stuck = self._elapsed > STUCK_SECONDS + STUCK_FACTOR * self._estimate
        return self._elapsed < START_SECONDS or (self.voice.speaking and not is_stuck)
