"""The signs with which the characters guess, and how a guess is paid off."""

from collections.abc import Mapping, Sequence

from game.play import Seat
from game.play.keep_or_lose.scores import Scoreboard

from ...kit.text.words import say
from ...kit.timeline import Clock, Tween, overshoot
from .cues import Cues
from .shown import Shown, Sign, SignFace

RAISE_SECONDS = 0.22
BOT_DELAY = 0.06  # seconds for each seat, so that the bots' signs go up in a wave
STREAK_FROM = 3  # right guesses in a row, from which a sign burns
BOAST_SECONDS = 1.5


class Signs:
    """Keeps the signs that are shown in step with a scoreboard. It never holds the game up."""

    def __init__(self, seats: Sequence[Seat], shown: Shown, clock: Clock, cues: Cues) -> None:
        self._shown, self._clock, self._cues = shown, clock, cues
        self._people = {number for number, seat in enumerate(seats, 1) if seat.people}

    def follow(self, scoreboard: Scoreboard, results: Mapping[int, bool] | None) -> None:
        """Show who was right while there are `results`, and otherwise this turn's guesses."""
        if results is None:
            answers, yes, no = dict(scoreboard.standing), SignFace.KEEP, SignFace.LOSE
        else:
            answers, yes, no = dict(results), SignFace.RIGHT, SignFace.WRONG
        signs, changed = {}, []
        for seat, answer in answers.items():
            face, sign = yes if answer else no, self._shown.signs.get(seat)
            if sign is None or sign.face is not face:
                score = scoreboard.scores[seat]
                raising = self._raising(seat, is_new=sign is None or not sign.face.is_guess)
                sign = Sign(face, score.streak >= STREAK_FROM, raising)
                changed.append(seat)
            signs[seat] = sign
        self._shown.signs = signs
        people = [seat for seat in changed if seat in self._people]
        if people and results is None:
            self._cues.sound("guess", people[0])
        elif right := [seat for seat in people if answers[seat]]:
            self._celebrate(right, scoreboard)

    def _raising(self, seat: int, is_new: bool) -> Tween:
        if not self._cues.lively:
            return Tween()
        delay = seat * BOT_DELAY if is_new and seat not in self._people else 0
        return self._clock.tween(RAISE_SECONDS, overshoot, delay)

    def _celebrate(self, right: Sequence[int], scoreboard: Scoreboard) -> None:
        """Let the longest streak boast, and chime once, but never over somebody's disaster."""
        best = max(right, key=lambda seat: scoreboard.scores[seat].streak)
        streak = scoreboard.scores[best].streak
        if not scoreboard.ended_badly:
            self._cues.sound("right", best)
        if streak >= STREAK_FROM and self._cues.readable:
            self._cues.bubble(best, say("guess.streak", n=streak), BOAST_SECONDS)
