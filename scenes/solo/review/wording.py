"""A review's figures, put into words."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play import Record
from game.play.playback import Playback
from game.rules import ACE, Move
from game.solo.accuracy import Decision
from game.solo.review import Review
from game.text.message import Message
from game.text.narration import with_name

from ...kit.cast import Mood
from ...kit.colours import GOLD, RED_ON_DARK, SAFE, Rgb
from ...kit.text.words import in_words, say

# A point is one percentage point of a player's chance to win.
LUCKY, VERY_LUCKY = 5, 30  # points that the cards added, or took away
MOODS = {
    "very_lucky": Mood.CHEERING,
    "lucky": Mood.HAPPY,
    "even": Mood.CALM,
    "unlucky": Mood.DOUBTING,
    "very_unlucky": Mood.SHOCKED,
}


class Grade(NamedTuple):
    """A band of accuracies."""

    lowest: int
    word: str  # its key in review.yaml
    colour: Rgb


GRADES = (
    Grade(100, "flawless", SAFE),
    Grade(90, "sharp", SAFE),
    Grade(75, "solid", GOLD),
    Grade(55, "shaky", GOLD),
    Grade(0, "costly", RED_ON_DARK),
)


class Rating(NamedTuple):
    """A player's choices, or their luck."""

    word: str
    sentence: str


class Bar(NamedTuple):
    """A chance to win, and what it is the chance of."""

    label: str
    chance: float
    percent: str


class Moment(NamedTuple):
    """A move that is worth seeing again. If the game had none of this kind, the text says so."""

    kind: str  # "turning_point", "best" or "worst"
    text: str
    number: int | None = None  # of the move, counted from 1
    bars: tuple[Bar, ...] = ()

    @property
    def is_mistake(self) -> bool:
        """Whether it can be tried again."""
        return self.kind == "worst" and self.number is not None


def grade_of(accuracy: int) -> Grade:
    return next(grade for grade in GRADES if accuracy >= grade.lowest)


def headline(review: Review, seat: int) -> str:
    accuracy = review.accuracy(seat)
    if accuracy is None:
        return say("review.title")
    verdict = say(f"review.skill.{grade_of(accuracy).word}")
    return say("accuracy.headline", accuracy=accuracy, verdict=verdict)


def ratings(review: Review, seat: int) -> tuple[Rating, Rating]:
    return _choices_verdict(review, seat), _luck_verdict(review.luck[seat - 1])


def fortune(luck: float) -> str:
    """Return which of the `MOODS` keys describes this much luck."""
    points = round(100 * luck)
    if abs(points) < LUCKY:
        return "even"
    word = "lucky" if points > 0 else "unlucky"
    return f"very_{word}" if abs(points) >= VERY_LUCKY else word


def _luck_verdict(luck: float) -> Rating:
    points = round(100 * luck)
    key = "added" if points > 0 else "took"
    sentence = say(f"review.luck.{key}", n=abs(points)) if points else say("review.luck.nothing")
    return Rating(say(f"review.luck.{fortune(luck)}"), sentence)


def _choices_verdict(review: Review, seat: int) -> Rating:
    """The cost is in the headline's terms, so that few mistakes can explain a low accuracy."""
    accuracy = review.accuracy(seat)
    if accuracy is None:
        return Rating(say("review.skill.idle"), say("review.skill.no_choices"))
    mistakes = review.mistakes(seat)
    if not mistakes:
        return Rating(say("accuracy.no_mistakes"), say("accuracy.nothing_better"))
    count = say("accuracy.mistakes", n=len(mistakes))
    if len(mistakes) == 1 and grade_of(accuracy).word in ("shaky", "costly"):
        count = say("accuracy.big_mistake")
    return Rating(count, say("review.skill.cost", n=100 - accuracy))


def moments(review: Review, record: Record, seat: int, names: Sequence[str]) -> list[Moment]:
    return [
        _turning_point(review, record, seat, names),
        _decision_moment("best", review.best(seat), names),
        _decision_moment("worst", next(iter(review.mistakes(seat)), None), names),
    ]


def _turning_point(review: Review, record: Record, seat: int, names: Sequence[str]) -> Moment:
    """Say which move changed this player's chance most, and by how much."""
    number = review.turning_point_of(seat)
    step = Playback(record).seek(number) if number else None
    if number is None or step is None:
        return Moment("turning_point", say("review.turning_point.unfinished"))
    name, card = names[step.before.player - 1], step.move.card
    if card is None:
        text = say("review.turning_point.choice", name=name)
    elif card == ACE:
        text = say("review.turning_point.ace", name=name)
    elif card.is_joker:
        text = say("review.turning_point.joker", name=name)
    else:
        text = in_words(Message("review.turning_point.card", name=name, card=card))
    before, after = review.chances[number - 1][seat - 1], review.chances[number][seat - 1]
    own = names[seat - 1]
    labels = [say(f"review.turning_point.{key}", name=own) for key in ("before", "after")]
    return Moment("turning_point", text, number, _bars(labels, before, after))


def _decision_moment(kind: str, decision: Decision | None, names: Sequence[str]) -> Moment:
    """Set a player's "best" or "worst" decision beside the other move, with the Hint's reason."""
    if decision is None:
        return Moment(kind, say(f"review.{kind}.none"))
    (_, reason, figures), played, other = decision.hint, decision.move, decision.other
    labels = [
        say("review.played", move=_move_name(played, names)),
        say("review.better" if decision.cost else "review.instead", move=_move_name(other, names)),
    ]
    text = in_words(Message(f"review.why.{reason}", **with_name(figures, names)))
    bars = _bars(labels, decision.worths[played], decision.worths[other])
    return Moment(kind, text, decision.number, bars)


def _move_name(move: Move, names: Sequence[str]) -> str:
    name = names[move.seat - 1] if move.seat else ""
    return in_words(Message(f"review.move.{move.verb}", suit=move.suit or "", name=name))


def _bars(labels: Sequence[str], first: float, second: float) -> tuple[Bar, ...]:
    """Return two chances as whole percentages, or with a decimal if that would hide the gap."""
    decimals = 1 if round(100 * first) == round(100 * second) else 0
    return tuple(
        Bar(label, chance, say("common.percent", n=f"{100 * chance:.{decimals}f}"))
        for label, chance in zip(labels, (first, second), strict=True)
    )
